import type { Square, View } from "../../../../machines/events.ts";
import { observeAs } from "../../../analysis/observation.ts";
import type { Move, Seat } from "../../../game/loop.ts";
import { easyShot } from "../../../players/easy.ts";
import { queuedSquare } from "../../../players/medium.ts";

/**
 * Plays the moves that a program's computer was seen to make. With `followsQueue`, a square that
 * is due goes first. Where the moves run out it shoots at random, so the reference shows a shot.
 */
export function standIn(moves: readonly (Square | string)[], followsQueue = false): Seat {
  let made = 0;
  return {
    move(view: View): Move {
      const move = moves[made++];
      const due = followsQueue ? queuedSquare(observeAs(view, 1)) : undefined;
      return { type: "fire", square: due ?? move ?? randomSquare(view) };
    },
  };
}

function randomSquare(view: View): Square {
  return easyShot(observeAs(view, 1), "stand-in");
}
