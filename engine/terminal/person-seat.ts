import type { Player, View } from "../../machines/events.ts";
import { Failure } from "../failure.ts";
import { plural } from "../formats/text.ts";
import type { Seat } from "../game/loop.ts";
import { nextRound, type Dialogue } from "./dialogues/dialogue.ts";

/** Someone at stdin, or a script redirected there. */
export function personSeat(dialogue: Dialogue, player: Player): Seat {
  return {
    async move(view) {
      const move = await dialogue.ask(player, view);
      if (move) return move;
      throw inputEnded(view, player);
    },
  };
}

export function inputEnded(view: View, player: Player): Failure {
  const round = nextRound(view, player);
  if (process.stdin.isTTY) return new Failure("input-ended", `Stopped in round ${round}.`);
  // A refused move is the usual reason why a script runs short, and its stdout may go unread.
  const refused = view.filter(({ type }) => type === "move.refused").length;
  const hint = refused > 0 ? `, with ${plural(refused, "move")} refused` : "";
  return new Failure("input-ended", `Input ended in round ${round}${hint}.`);
}
