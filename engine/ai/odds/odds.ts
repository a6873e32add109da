import type { Observation } from "../observation.ts";
import { countApart, workOf } from "./count-apart.ts";
import { groupsOf, type Group } from "./groups.ts";
import { forEachShare } from "./share-hits.ts";
import { UNSHOT, watersOf, type Waters } from "./waters.ts";

/** Five ships have at most 1,300 placements each, and 1,300⁵ is below 2⁵³: doubles are exact. */
const MAX_SHIPS = 5;
/** In the units of `workOf`. The standard fleet on an empty 26×26 board takes about 11 million. */
const MAX_WORK = 20_000_000;
/** Positions remembered, times their squares. At about 150 bytes a square, this is 12 MB. */
const REMEMBERED_SQUARES = 80_000;

/** Counts of the layouts that fit all that a player has been told. Treat them as frozen. */
export interface Odds {
  readonly layouts: number;
  /** For each square, the layouts with a ship on it. */
  readonly cover: Float64Array;
  /** For each length that may be afloat, longest first. */
  readonly afloat: readonly LengthOdds[];
}

export interface LengthOdds {
  readonly length: number;
  /** For each square, the layouts in which a ship of this length with no hit lies on it. */
  readonly unfound: Float64Array;
  /** For each square, the layouts in which a shot there finishes a ship of this length. */
  readonly finishing: Float64Array;
}

/** The least recently used comes first. */
const remembered = new Map<string, Odds | null>();

/** Null if the position is too much work to count, or no layout fits it. */
export function exactOdds(seen: Observation): Odds | null {
  const { size, announceSinking, lengths, shots } = seen;
  if (lengths.length > MAX_SHIPS) return null;
  const told = shots.map(({ square, result, length = 0 }) =>
    String.fromCharCode(square.row * size + square.col, result === "miss" ? 0 : 1 + length),
  );
  const key = [size, announceSinking, lengths, told.join("")].join(" ");
  const known = remembered.get(key);
  const odds = known === undefined ? count(watersOf(seen)) : known;
  remembered.delete(key);
  remembered.set(key, odds);
  for (const oldest of remembered.keys()) {
    if (remembered.size * size * size <= REMEMBERED_SQUARES) break;
    remembered.delete(oldest);
  }
  return odds;
}

/** Counts as if equal ships had names, and divides by the ways to name them at the end. */
function count(waters: Waters): Odds | null {
  const groups = groupsOf(waters);
  let named = 0;
  let work = 0;
  const finished = forEachShare(waters, groups, ({ ships, namings }) => {
    work += workOf(waters.size, ships);
    if (work > MAX_WORK) return false;
    named += namings * countApart(waters.size, ships, namings);
    return true;
  });
  if (!finished || named === 0) return null;
  const namings = groups.reduce((product, { ships }) => product * factorial(ships), 1);
  return { layouts: named / namings, ...spreadToSquares(waters, groups, namings) };
}

function factorial(count: number): number {
  return count <= 1 ? 1 : count * factorial(count - 1);
}

/** Ships never overlap, so a square's layouts are the sum of its placements'. */
function spreadToSquares(
  { marks }: Waters,
  groups: readonly Group[],
  namings: number,
): Omit<Odds, "layouts"> {
  const cover = new Float64Array(marks.length);
  const afloat: LengthOdds[] = [];
  for (const { length, sunk, placements } of groups) {
    const unfound = new Float64Array(sunk ? 0 : marks.length);
    const finishing = new Float64Array(sunk ? 0 : marks.length);
    if (!sunk) afloat.push({ length, unfound, finishing });
    for (const { squares, hits, layouts: named } of placements) {
      const layouts = named / namings;
      for (const square of squares) {
        cover[square] = (cover[square] ?? 0) + layouts;
        if (hits === 0) unfound[square] = (unfound[square] ?? 0) + layouts;
        if (hits === length - 1 && marks[square] === UNSHOT) {
          finishing[square] = (finishing[square] ?? 0) + layouts;
        }
      }
    }
  }
  return { cover, afloat };
}
