import { describeForfeit, describeResult, describeStatus } from "../../engine/formats/describe.ts";
import type { GameState } from "../../engine/game/state.ts";
import { LIMITS } from "../../engine/limits.ts";
import { formatSquare } from "../../engine/rules/square.ts";
import { otherPlayer, type Player, type RuleSet, type ViewEvent } from "../../machines/events.ts";

/** What a rule set means for a player, in a line. */
export function describeRules({ size, announceSinking, maxRounds }: RuleSet): string {
  const limit = maxRounds < LIMITS.rounds ? `, ${maxRounds} rounds` : "";
  return `${size}×${size}, sinkings ${announceSinking ? "announced" : "kept secret"}${limit}`;
}

/** What matters most just now, to a player or (`me` null) a watcher. */
export function headline(game: GameState, me: Player | null): string {
  if (me === null || game.outcome?.winner === null) return describeStatus(game);
  const other = game.players[otherPlayer(me)].name;
  if (game.outcome) return game.outcome.winner === me ? "You win!" : `${other} wins`;
  if (game.turn !== null) return game.turn === me ? "Your turn" : `${other} is aiming…`;
  return game.boards[me].ships ? `${other} is placing ships…` : "Place your ships";
}

/** Null for an event that is not worth a line. */
export function narrate({ rules, players }: GameState, event: ViewEvent): string | null {
  if (event.type === "player.forfeited")
    return describeForfeit(players[event.player].name, event.reason);
  if (event.type !== "shot.fired") return null;
  const square = formatSquare(rules, event.square);
  return `${players[event.player].name} fires at ${square}: ${describeResult(event)}`;
}
