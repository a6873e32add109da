import {
  cut,
  describeForfeit,
  describeResult,
  describeStatus,
  explainRefusal,
  formatSquare,
  plural,
  printable,
  type GameState,
  type PlayerInfo,
  type ViewEvent,
} from "../../engine/browser.ts";

const NAME_CHARACTERS = 16;

/** For use within a sentence, which a name must not crowd out or turn right to left. */
export function shortName({ name }: PlayerInfo): string {
  const short = cut(name, NAME_CHARACTERS);
  return printable(short === name ? name : `${short.trimEnd()}…`);
}

export function narrateStatus(state: GameState): string {
  const short = (player: PlayerInfo): PlayerInfo => ({ ...player, name: shortName(player) });
  return describeStatus({ ...state, players: [short(state.players[0]), short(state.players[1])] });
}

/** An event as a sentence, for the eye and for a screen reader. `state` is the game after it. */
export function narrate(event: ViewEvent, state: GameState): string {
  const { players, rules } = state;
  if (event.type === "game.created")
    return `A new game; ${shortName(players[event.first])} moves first`;
  if (event.type === "game.ended") return narrateStatus(state);
  const name = shortName(players[event.player]);
  switch (event.type) {
    case "fleet.placed":
      return `${name} places ${plural(event.lengths.length, "ship")}`;
    case "shot.fired":
      return `${name} fires at ${formatSquare(rules, event.square)}: ${describeResult(event)}`;
    case "move.refused":
      return `${name} is refused: ${explainRefusal(state, event)}`;
    case "player.forfeited":
      return describeForfeit(name, event.reason);
  }
}
