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
  /** It plays out a position only if it has no more layouts than this. */
  layouts: 30_000,
  /** The same for layouts times squares, which holds a large board to the same memory. */
  cells: 3_000_000,
  /** The most entries in the list of layouts, times the shots played out. */
  work: 90_000,
  shots: 6,
  /** A shot is played out only if it has more than this share of the best score. */
  share: 0.6,
};

export interface Choice {
  readonly square: Square;
  /** The shots that it compared by playing each to the end. */
  readonly playedOut: readonly Square[];
}

/**
 * From the odds over whole fleets. It plays one fixed game on a board that the seed has turned, so
 * its openings repeat but cannot be told in advance.
 */
export function expertShot(seen: Observation, seed: string): Square {
  return expertChoice(seen, seed).square;
}

export function expertChoice(seen: Observation, seed: string): Choice {
  const symmetry = pick(seededRandom(seed, "symmetry", seen.player), symmetriesOf(seen.size));
  return expertChoiceOn(symmetry, seen) ?? { square: hardShot(seen, seed), playedOut: [] };
}

/** Its shot on a board that is turned this way. Undefined where it leaves the shot to `hard`. */
export function expertChoiceOn(symmetry: Uint16Array, seen: Observation): Choice | undefined {
  const own = turned(seen, symmetry);
  const odds = oddsOf(own, "rough");
  // Against a `umbc` fleet too large to count, a seed's game is promised to be that of `hard`.
  if (!odds.exact && seen.contact === "any" && !seen.announceSinking) return undefined;
  const { square, playedOut } = choose(positionOf(own), odds);
  const turnBack = (index: number): Square => squareAt(seen.size, symmetry.indexOf(index));
  if (square === undefined) return undefined;
  return { square: turnBack(square), playedOut: playedOut.map(turnBack) };
}

/** There is no square once the whole fleet is sunk. */
function choose(position: Position, odds: Odds): { square?: number; playedOut: number[] } {
  const { exact, layouts, cover } = odds;
  const { ranked, scoreOf, policy } = rankSquares(position, odds);
  const candidates = ranked
    .slice(0, SEARCH.shots)
    .filter((square) => scoreOf(square) > SEARCH.share * scoreOf(ranked[0] ?? 0));
  const canList = exact && layouts <= Math.min(SEARCH.layouts, SEARCH.cells / cover.length);
  if (!canList || candidates.length < 2) return { square: ranked[0], playedOut: [] };

  const playouts = new Playouts(position, policy);
  const playedOut = candidates.slice(0, SEARCH.work / playouts.entries);
  const misses = playedOut.map((square) =>
    sum(playouts.after(square).map((branch) => branch.misses)),
  );
  return { square: candidates[misses.indexOf(Math.min(...misses))], playedOut };
}
