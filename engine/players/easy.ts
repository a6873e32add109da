import type { Square } from "../../machines/events.ts";
import { unshotSquares, type Observation } from "../analysis/observation.ts";
import { pick, seededRandom } from "../rules/random.ts";

export function easyShot(seen: Observation, seed: string): Square {
  return randomShot(seen, seed, unshotSquares(seen));
}

/** A seed's shots are promised to stay the same, so the stream must not change. */
export function randomShot(seen: Observation, seed: string, squares: readonly Square[]): Square {
  return pick(seededRandom(seed, "shot", seen.player, seen.shots.length), squares);
}
