/** The empty board is the slowest to count, but is the same from all eight sides. */

import { at, sum } from "../numbers.ts";
import { symmetriesOf } from "../symmetry.ts";
import { countApart, tightestFirst } from "./count-apart.ts";
import { clearOf, type Choices } from "./placements.ts";

/**
 * As `countApart`, but one ship is tried only across and in the top left quarter, where each of
 * its placements stands for all of its mirror images. The tallies then need `evenOut`.
 */
export function countInCorner(size: number, ships: readonly Choices[]): number {
  const [tightest = [], ...others] = tightestFirst(ships);
  // How many places a place stands for, out of those from 0 to `last`.
  const images = (place: number, last: number): number => 1 + Math.sign(last - 2 * place);
  let total = 0;
  for (const placement of tightest) {
    const { across, line, offset, length } = placement;
    const weight = images(line, size - 1) * images(offset, size - length) * (length > 1 ? 2 : 1);
    if (!across || weight === 0) continue;
    const ways = weight * countApart(size, clearOf(placement, others), weight);
    placement.layouts += ways;
    total += ways;
  }
  return total;
}

/** Gives each square the mean count of its mirror images. */
export function evenOut(size: number, counts: Float64Array): Float64Array {
  const symmetries = symmetriesOf(size);
  const imagesOf = (square: number): number[] => symmetries.map((to) => at(counts, at(to, square)));
  return counts.map((_, square) => sum(imagesOf(square).sort()) / symmetries.length);
}
