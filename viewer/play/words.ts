import {
  LIMITS,
  otherPlayer,
  type GameState,
  type Player,
  type RuleSet,
} from "../../engine/browser.ts";
import { narrateStatus, shortName } from "../game/narrate.ts";

/** What a rule set means for a player, in a line. */
export function describeRules({ size, announceSinking, maxRounds }: RuleSet): string {
  const limit = maxRounds < LIMITS.rounds ? `, ${maxRounds} rounds` : "";
  return `${size}×${size}, sinkings ${announceSinking ? "announced" : "kept secret"}${limit}`;
}

/** What matters most just now, to a player or (`me` null) a watcher. */
export function headline(game: GameState, me: Player | null): string {
  if (me === null) return narrateStatus(game);
  if (game.outcome?.winner === null) return "A draw";
  if (game.outcome) return game.outcome.winner === me ? "You win!" : "You lose";
  const other = shortName(game.players[otherPlayer(me)]);
  if (game.turn !== null) return game.turn === me ? "Your turn" : `${other} is aiming…`;
  return game.boards[me].ships ? `${other} is placing ships…` : "Place your ships";
}
