import type { Square } from "../../machines/events.ts";
import { pick, seededRandom } from "../rules/random.ts";
import { squareAt } from "../rules/square.ts";
import { Playouts } from "./expert/playout.ts";
import { rankSquares } from "./expert/score.ts";
import { hardShot } from "./hard.ts";
import { sum } from "./numbers.ts";
import type { Observation } from "./observation.ts";
import { oddsOf, type Odds } from "./odds/odds.ts";
import { positionOf, type Position } from "./position.ts";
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

/**
 * From the odds over whole fleets. It plays one fixed game on a board that the seed has turned, so
 * its openings repeat but cannot be told in advance.
 */
export function expertShot(seen: Observation, seed: string): Square {
  const symmetry = pick(seededRandom(seed, "symmetry", seen.player), symmetriesOf(seen.size));
  return expertShotOn(symmetry, seen) ?? hardShot(seen, seed);
}

/** Its shot on a board that is turned this way. Undefined where it leaves the shot to `hard`. */
export function expertShotOn(symmetry: Uint16Array, seen: Observation): Square | undefined {
  const own = turned(seen, symmetry);
  const odds = oddsOf(own, "rough");
  // Large `umbc` fleets, where a seed's game is kept as it was before there were sampled odds.
  if (!odds.exact && seen.contact === "any" && !seen.announceSinking) return undefined;
  const square = choose(positionOf(own), odds);
  return square === undefined ? undefined : squareAt(seen.size, symmetry.indexOf(square));
}

/** Undefined once the whole fleet is sunk. */
function choose(position: Position, odds: Odds): number | undefined {
  const { exact, layouts, cover } = odds;
  const { ranked, scoreOf, policy } = rankSquares(position, odds);
  const candidates = ranked
    .slice(0, SEARCH.shots)
    .filter((square) => scoreOf(square) > SEARCH.share * scoreOf(ranked[0] ?? 0));
  const canList = exact && layouts <= Math.min(SEARCH.layouts, SEARCH.cells / cover.length);
  if (!canList || candidates.length < 2) return ranked[0];

  const playouts = new Playouts(position, policy);
  const misses = candidates
    .slice(0, SEARCH.work / playouts.entries)
    .map((square) => sum(playouts.after(square).map((branch) => branch.misses)));
  return candidates[misses.indexOf(Math.min(...misses))];
}
