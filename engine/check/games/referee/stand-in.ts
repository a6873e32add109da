import type { Square, View } from "../../../../machines/events.ts";
import { observeAs } from "../../../analysis/observation.ts";
import type { Move, Seat } from "../../../game/loop.ts";
import { easyShot } from "../../../players/simple-levels.ts";

/** Plays the moves that a program's computer was seen to make, and then at random. */
export function standIn(moves: readonly (Square | string)[]): Seat {
  let made = 0;
  return {
    move(view: View): Move {
      return { type: "fire", square: moves[made++] ?? easyShot(observeAs(view, 1), "stand-in") };
    },
  };
}
