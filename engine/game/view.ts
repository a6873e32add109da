import type { GameEvent, Player, RuleSet, ViewEvent } from "../../machines/events.ts";

/** A player, or null for a watcher. */
export type Viewer = Player | null;

/**
 * The one gate through which a game reaches a player. Each event is built from the fields that may
 * be seen, so a field added to the log stays secret until it is listed here.
 */
export function viewEvent(event: GameEvent, viewer: Viewer, rules: RuleSet): ViewEvent {
  const { seq, at } = event;
  switch (event.type) {
    case "game.created": {
      const { type, format, id, first, players } = event;
      return { seq, type, at, format, id, first, rules, players };
    }
    case "fleet.placed": {
      const { type, player, lengths, ships } = event;
      return { seq, type, at, player, lengths, ...(player === viewer && { ships }) };
    }
    case "shot.fired": {
      const { type, player, square, result, length, repeat } = event;
      if (result !== "sunk")
        return { seq, type, at, player, square, result, ...(repeat && { repeat }) };
      return rules.announceSinking
        ? { seq, type, at, player, square, result, length }
        : { seq, type, at, player, square, result: "hit" };
    }
    case "move.refused":
      return { seq, type: event.type, at, player: event.player, reason: event.reason };
    case "player.forfeited":
      return { seq, type: event.type, at, player: event.player, reason: event.reason };
    case "game.ended": {
      const { type, winner, reason, rounds } = event;
      return { seq, type, at, winner, reason, rounds };
    }
  }
}

/** A whole log as one player, or a watcher, was told it. */
export function viewOf(events: readonly GameEvent[], viewer: Viewer): ViewEvent[] {
  const [created] = events;
  if (created?.type !== "game.created") return [];
  return events.map((event) => viewEvent(event, viewer, created.rules));
}
