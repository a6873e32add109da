import { groupsOf, type Group } from "../placements.ts";
import { evenOut } from "../symmetry.ts";
import { countApart, countInCorner, workOf } from "./count-apart.ts";
import { forEachShare } from "./share-hits.ts";
import { HIT, UNSHOT, type Position } from "../position.ts";

/** In the units of `workOf`. The standard fleet on a 26×26 board takes about 11 million. */
const MAX_WORK = 20_000_000;

/** Counts of the layouts that fit all that a player has been told. */
export interface Odds {
  /** An estimate has `layouts: 1`, and chances in place of counts. */
  readonly exact: boolean;
  readonly layouts: number;
  /** For each square, the layouts with a ship on it. */
  readonly cover: Float64Array;
  /** For each length that may be afloat, longest first. */
  readonly afloat: readonly LengthOdds[];
}

interface LengthOdds {
  readonly length: number;
  /** For each square, the layouts in which a ship of this length with no hit lies on it. */
  readonly unfound: Float64Array;
  /** For each square, the layouts in which a shot there finishes a ship of this length. */
  readonly finishing: Float64Array;
}

/** Changes each table of counts. `change` is also given the same table of `other`. */
export function mapCounts(
  odds: Odds,
  change: (counts: Float64Array, others: Float64Array) => Float64Array,
  other: Odds = odds,
): Odds {
  const afloat = odds.afloat.map(({ length, unfound, finishing }, index) => ({
    length,
    unfound: change(unfound, other.afloat[index]!.unfound),
    finishing: change(finishing, other.afloat[index]!.finishing),
  }));
  return { ...odds, cover: change(odds.cover, other.cover), afloat };
}

/** Null if the position is too much work to count, or no layout fits it. */
export function countOdds(position: Position): Odds | null {
  const isEmpty = position.marks.every((mark) => mark === UNSHOT);
  const odds = count(position, position, isEmpty ? countInCorner : countApart);
  return odds && isEmpty
    ? mapCounts(odds, (counts) => evenOut(position.size, counts).map(Math.round))
    : odds;
}

/**
 * The odds after a miss, from those before it, on a board with no hit. It takes off the layouts
 * that covered the square, which are quicker to count since they pin one ship down.
 */
export function countAfterMiss(position: Position, before: Odds, square: number): Odds | null {
  const pinned = { ...position, announceSinking: false, marks: position.marks.with(square, HIT) };
  const lost = count(pinned, position, countApart);
  if (!lost || lost.layouts === before.layouts) return null;
  return mapCounts(
    { ...before, layouts: before.layouts - lost.layouts },
    (counts, less) => counts.map((count, square) => count - less[square]!),
    lost,
  );
}

/**
 * The layouts that fit `assumed`, sorted into tables by the hits in `position`. It counts as if equal
 * ships had names, and divides by the ways to name them at the end.
 */
function count(assumed: Position, position: Position, countShips: typeof countApart): Odds | null {
  const groups = groupsOf(assumed);
  let named = 0;
  let work = 0;
  const finished = forEachShare(assumed, groups, ({ ships, namings }) => {
    work += workOf(position.size, ships);
    if (work > MAX_WORK) return false;
    named += namings * countShips(position.size, ships, namings);
    return true;
  });
  if (!finished || named === 0) return null;
  const namings = groups.reduce((product, { ships }) => product * factorial(ships), 1);
  return { exact: true, layouts: named / namings, ...toSquares(position, groups, namings) };
}

function factorial(count: number): number {
  return count <= 1 ? 1 : count * factorial(count - 1);
}

/** Ships never overlap, so a square's layouts are the sum of its placements'. */
export function toSquares({ marks }: Position, groups: readonly Group[], namings: number) {
  const cover = new Float64Array(marks.length);
  const afloat: LengthOdds[] = [];
  for (const { length, sunk, placements } of groups) {
    const unfound = new Float64Array(sunk ? 0 : marks.length);
    const finishing = new Float64Array(sunk ? 0 : marks.length);
    if (!sunk) afloat.push({ length, unfound, finishing });
    for (const { squares, layouts: named } of placements) {
      const layouts = named / namings;
      let unshot = 0;
      for (const square of squares) if (marks[square] === UNSHOT) unshot++;
      for (const square of squares) {
        cover[square]! += layouts;
        if (unshot === length) unfound[square]! += layouts;
        if (unshot === 1 && marks[square] === UNSHOT) finishing[square]! += layouts;
      }
    }
  }
  return { cover, afloat };
}
