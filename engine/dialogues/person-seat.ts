import type { View } from "../../machines/events.ts";
import type { Seat } from "../game/loop.ts";
import { Failure } from "../text/failure.ts";
import { plural } from "../text/figures.ts";
import type { Dialogue, DialogueIo } from "./dialogue.ts";

/** Someone at the keyboard, or a script in their place. */
export function personSeat(io: DialogueIo, dialogue: Dialogue): Seat {
  return {
    async move(view, awaiting) {
      const move = await dialogue.ask(view, awaiting);
      if (move) return move;
      throw inputEnded(io, view, awaiting.round);
    },
  };
}

export function inputEnded({ isKeyboard }: DialogueIo, view: View, round: number): Failure {
  if (isKeyboard) return new Failure("input-ended", `Stopped in round ${round}.`);
  // A refused move is the usual reason why a script runs short, and its stdout may go unread.
  const refused = view.filter(({ type }) => type === "move.refused").length;
  const hint = refused > 0 ? `, with ${plural(refused, "move")} refused` : "";
  return new Failure("input-ended", `Input ended in round ${round}${hint}.`);
}
