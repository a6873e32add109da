import type { Square } from "../../machines/events.ts";
import { pick, seededRandom } from "../rules/random.ts";
import { squareAt } from "../rules/square.ts";
import type { Observation } from "./observation.ts";

/** Scores that differ only by rounding are a tie. */
const TIE = 1e-9;

/** The square with the highest score. The seed settles a tie, so an opening cannot be learnt. */
export function bestSquare(
  seen: Observation,
  seed: string,
  squares: readonly number[],
  scoreOf: (square: number) => number,
): Square {
  const scores = squares.map(scoreOf);
  const highest = Math.max(...scores);
  const best = squares.filter((_, index) => (scores[index] ?? 0) >= highest - TIE);
  const random = seededRandom(seed, "shot", seen.player, seen.shots.length);
  return squareAt(seen.size, pick(random, best));
}
