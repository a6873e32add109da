import type { Player } from "../../machines/events.ts";
import { Failure } from "../failure.ts";
import type { Seat } from "../game/loop.ts";
import { nextRound, type Dialogue } from "./dialogues/dialogue.ts";

/** Someone at stdin, or a script redirected there. */
export function personSeat(dialogue: Dialogue, player: Player): Seat {
  return {
    async move(view) {
      const move = await dialogue.ask(player, view);
      if (move) return move;
      throw new Failure("input-ended", `Input ended in round ${nextRound(view, player)}.`);
    },
  };
}
