import type { Square } from "../../machines/events.ts";
import { pick, seededRandom } from "../rules/random.ts";
import { squareAt } from "../rules/square.ts";
import { Playouts } from "./expert/playout.ts";
import { scoreSquares } from "./expert/score.ts";
import { hardShot } from "./hard.ts";
import { at, sum } from "./numbers.ts";
import type { Observation } from "./observation.ts";
import type { Odds } from "./odds/count.ts";
import { oddsOf } from "./odds/odds.ts";
import { squaresMarked, UNSHOT, positionOf, type Position } from "./odds/position.ts";
import { symmetriesOf, turned } from "./symmetry.ts";

/** The search is bounded by counts, never by the clock, so a seed always gives the same game. */
const SEARCH = {
  layouts: 30_000,
  /** Layouts times squares, which holds a large board to the same memory. */
  cells: 3_000_000,
  /** Entries in the list, times the shots played out. */
  work: 90_000,
  shots: 6,
  /** A shot is played out only if it has more than this share of the best score. */
  share: 0.6,
};
/** Scores are compared in steps of this, so that no JavaScript engine's rounding breaks a tie. */
const STEP = 2 ** -24;

/**
 * From the exact odds over whole fleets, or as `hard` where they cannot be had. It plays one fixed
 * game on a board that the seed has turned, so its openings repeat but cannot be told in advance.
 */
export function expertShot(seen: Observation, seed: string): Square {
  const { size, player } = seen;
  const symmetry = pick(seededRandom(seed, "symmetry", player), symmetriesOf(size));
  const own = turned(seen, symmetry);
  const odds = oddsOf(own);
  const square = odds.exact ? choose(positionOf(own), odds) : undefined;
  return square === undefined ? hardShot(seen, seed) : squareAt(size, symmetry.indexOf(square));
}

/** Undefined once the whole fleet is sunk. */
function choose(position: Position, odds: Odds): number | undefined {
  const { layouts, cover } = odds;
  const possible = squaresMarked(position, UNSHOT).filter((square) => cover[square]);
  // A certain hit must be fired some time, and costs nothing now.
  const certain = possible.find((square) => cover[square] === layouts);
  if (certain !== undefined) return certain;

  const { scores, policy } = scoreSquares(position, odds);
  const scoreOf = (square = 0): number => Math.round(at(scores, square) / STEP);
  const ranked = possible.sort((a, b) => scoreOf(b) - scoreOf(a));
  const candidates = ranked
    .slice(0, SEARCH.shots)
    .filter((square) => scoreOf(square) > SEARCH.share * scoreOf(ranked[0]));
  const canList = layouts <= Math.min(SEARCH.layouts, SEARCH.cells / cover.length);
  if (!canList || candidates.length < 2) return ranked[0];

  const playouts = new Playouts(position, policy);
  const misses = candidates
    .slice(0, SEARCH.work / playouts.entries)
    .map((square) => sum(playouts.after(square).map((branch) => branch.misses)));
  return candidates[misses.indexOf(Math.min(...misses))];
}
