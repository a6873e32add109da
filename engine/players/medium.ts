import type { Square } from "../../machines/events.ts";
import type { Observation } from "../analysis/observation.ts";
import { neighbours, squareIndex } from "../rules/square.ts";
import { easyShot } from "./easy.ts";

/**
 * Each hit queues its neighbours, and the first unshot square on the queue is next. Whatever has
 * left the queue has been shot, so the queue can be worked out from the shots alone.
 */
export function mediumShot(seen: Observation, seed: string): Square {
  const { size, shots } = seen;
  const shot = new Set(shots.map(({ square }) => squareIndex(size, square)));
  const queue = shots
    .filter(({ result }) => result !== "miss")
    .flatMap(({ square }) => neighbours(size, square));
  return queue.find((square) => !shot.has(squareIndex(size, square))) ?? easyShot(seen, seed);
}
