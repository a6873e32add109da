import { otherPlayer, type GameState, type Player } from "../../engine/browser.ts";
import { narrateStatus, shortName } from "../game/narrate.ts";

/** What matters most just now, to a player or (`me` null) a watcher. */
export function headline(game: GameState, me: Player | null): string {
  if (me === null) return narrateStatus(game);
  if (game.outcome?.winner === null) return "A draw";
  if (game.outcome) return game.outcome.winner === me ? "You win!" : "You lose";
  const other = shortName(game.players[otherPlayer(me)]);
  if (game.turn !== null) return game.turn === me ? "Your turn" : `${other} is aiming…`;
  return game.boards[me].ships ? `${other} is placing ships…` : "Place your ships";
}
