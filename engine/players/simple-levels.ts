/** The two levels that need no odds. */

import type { Square } from "../../machines/events.ts";
import { pickShot, unshotSquares, type Observation } from "../analysis/observation.ts";
import { positionOf, squaresMarked, UNSHOT } from "../analysis/position.ts";
import { neighbours, squareAt, squareIndex } from "../rules/square.ts";

export function easyShot(seen: Observation, seed: string): Square {
  return pickShot(seen, seed, unshotSquares(seen));
}

export function mediumShot(seen: Observation, seed: string): Square {
  const position = positionOf(seen);
  const queued = queuedSquare(seen, position);
  if (queued) return queued;
  return squareAt(seen.size, pickShot(seen, seed, squaresMarked(position, UNSHOT)));
}

/**
 * Each hit queues its neighbours, and the first open square on the queue is next. Whatever has left
 * the queue has been shot or must be water, so the queue can be worked out from the shots alone.
 */
export function queuedSquare(seen: Observation, position = positionOf(seen)): Square | undefined {
  const { size, marks } = position;
  return seen.shots
    .filter(({ result }) => result !== "miss")
    .flatMap(({ square }) => neighbours(size, square))
    .find((square) => marks[squareIndex(size, square)] === UNSHOT);
}
