import type { Square } from "../../machines/events.ts";
import { bestSquare } from "./best-square.ts";
import { hardShot } from "./hard.ts";
import type { Observation } from "./observation.ts";
import { exactOdds } from "./odds/odds.ts";
import { squaresMarked, UNSHOT, watersOf } from "./odds/waters.ts";

/** From the exact odds over whole fleets, or as `hard` where they cannot be had. */
export function expertShot(seen: Observation, seed: string): Square {
  const odds = exactOdds(seen);
  if (!odds) return hardShot(seen, seed);
  const unshot = squaresMarked(watersOf(seen), UNSHOT);
  return bestSquare(seen, seed, unshot, (square) => (odds.cover[square] ?? 0) / odds.layouts);
}
