/** The two levels that need no odds. */

import type { Square } from "../../machines/events.ts";
import { pickShot, unshotSquares, type Observation } from "../analysis/observation.ts";
import { positionOf, squaresMarked, UNSHOT } from "../analysis/position.ts";
import { neighbours, squareAt, squareIndex } from "../rules/square.ts";

export function easyShot(seen: Observation, seed: string): Square {
  return pickShot(seen, seed, unshotSquares(seen));
}

export function mediumShot(seen: Observation, seed: string): Square {
  const queued = queuedSquare(seen);
  if (queued) return queued;
  return squareAt(seen.size, pickShot(seen, seed, squaresMarked(positionOf(seen), UNSHOT)));
}

/**
 * Each hit queues its neighbours, and the first open square on the queue is next. Whatever has left
 * the queue has been shot or must be water, so the queue can be worked out from the shots alone.
 */
export function queuedSquare(seen: Observation): Square | undefined {
  const { size, marks } = positionOf(seen);
  return seen.shots
    .filter(({ result }) => result !== "miss")
    .flatMap(({ square }) => neighbours(size, square))
    .find((square) => marks[squareIndex(size, square)] === UNSHOT);
}
