import type { Square } from "../../machines/events.ts";
import { unshotSquares, type Observation } from "../analysis/observation.ts";
import { knownWater } from "../rules/contact.ts";
import { neighbours, squareIndex } from "../rules/square.ts";
import { randomShot } from "./easy.ts";

/**
 * Each hit queues its neighbours, and the first open square on the queue is next. Whatever has left
 * the queue has been shot or must be water, so the queue can be worked out from the shots alone.
 */
export function queuedSquare(seen: Observation): Square | undefined {
  const { size, shots } = seen;
  const isOpen = new Set(openSquares(seen).map((square) => squareIndex(size, square)));
  const queue = shots
    .filter(({ result }) => result !== "miss")
    .flatMap(({ square }) => neighbours(size, square));
  return queue.find((square) => isOpen.has(squareIndex(size, square)));
}

export function mediumShot(seen: Observation, seed: string): Square {
  return queuedSquare(seen) ?? randomShot(seen, seed, openSquares(seen));
}

function openSquares(seen: Observation): Square[] {
  return unshotSquares(seen, knownWater(seen, seen.shots));
}
