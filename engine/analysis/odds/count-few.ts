/**
 * Counts up to four ships without trying their placements against each other.
 *
 * Call a ship's squares and the joints between them its points. Two straight ships that overlap
 * share one more square than joints, and ships that overlap pairwise all share a point. So what
 * happens along a placement is a chain, and the chance that other ships leave it clear is
 *
 *     the product of (1 - crowd) over its squares / the product of (1 - crowd) over its joints
 *
 * where a point's crowd is the chance that a ship lies on it. That fails only where other ships
 * leave the placement and come back to it round a loop. The shortest loop takes three of them,
 * and frames.ts corrects for it.
 *
 * To turn chances into counts, each quantity is a polynomial with a variable for each ship, in
 * which no variable is squared, since no ship is placed twice. A set of ships (a bit mask) names
 * a term. Every coefficient is a whole number, and needs only those of smaller sets, so they are
 * worked out in order.
 */

import { addFrames, findFrames } from "./frames.ts";
import type { Choices } from "../placements.ts";

export const FEW = 4;
const TERMS = 2 ** FEW;

/** Squares and joints lie on a grid twice as fine as the board, with the joints at odd indexes. */
const MAX_POINTS = (2 * 26 - 1) ** 2;
const MAX_CHOICES = 2 * 26 * 26;

/** A polynomial for each point, or each placement: `[set][index]` is one coefficient. */
type Polynomials = readonly Float64Array[];

function newPolynomials(entries: number): Polynomials {
  return Array.from({ length: TERMS }, () => new Float64Array(entries));
}

/** Made once, since allocating them would take longer than the count. */
let buffers: ReturnType<typeof newBuffers> | undefined;

function newBuffers() {
  return {
    crowd: newPolynomials(MAX_POINTS),
    /** The logarithm of 1 - crowd, which turns the products into sums. */
    logEmpty: newPolynomials(MAX_POINTS),
    ships: Array.from({ length: FEW }, () => ({
      count: 0,
      /** A placement's points run from `first` to `first + span * stride`. */
      first: new Int32Array(MAX_CHOICES),
      stride: new Int32Array(MAX_CHOICES),
      span: 0,
      /** The chance that the other ships leave a placement clear, and its logarithm. */
      clear: newPolynomials(MAX_CHOICES),
      logClear: newPolynomials(MAX_CHOICES),
    })),
    ways: new Float64Array(MAX_CHOICES),
  };
}

type ShipBuffers = ReturnType<typeof newBuffers>["ships"][number];

/** As `countApart`, for two to four ships. */
export function countFew(size: number, fleet: readonly Choices[], weight: number): number {
  buffers ??= newBuffers();
  const { crowd, logEmpty, ways } = buffers;
  const width = 2 * size - 1;
  const points = width * width;
  const ships = buffers.ships.slice(0, fleet.length);
  const all = 2 ** ships.length - 1;
  ships.forEach((ship, index) => layOut(ship, fleet[index]!, width));
  const frames = ships.length === FEW ? findFrames(size, fleet) : [];

  for (let set = 1; set < all; set++) {
    crowd[set]!.fill(0, 0, points);
    ships.forEach((ship, index) => {
      if (set & (1 << index)) spread(ship, ship.clear[set ^ (1 << index)]!, crowd[set]!);
    });
    logOfOneMinus(crowd, logEmpty, set, points);
    ships.forEach((ship, index) => {
      if (set & (1 << index)) return;
      gather(ship, logEmpty[set]!, ship.logClear[set]!);
      const closing = (set | (1 << index)) === all && frames[index];
      if (closing) addFrames(size, fleet[index]!, closing, ship.logClear[set]!);
      exponential(ship.logClear, ship.clear, set, ship.count);
    });
  }

  // The ways to place a set of ships: put its first one everywhere, and the rest around it.
  const totals = [1];
  for (let set = 1; set <= all; set++) {
    const index = 31 - Math.clz32(set & -set);
    totals.push(waysAround(ships[index]!, set ^ (1 << index), totals, ways));
  }
  ships.forEach((ship, index) => {
    waysAround(ship, all ^ (1 << index), totals, ways);
    fleet[index]!.forEach((placement, i) => (placement.layouts += weight * ways[i]!));
  });
  return totals[all]!;
}

function layOut(ship: ShipBuffers, choices: Choices, width: number): void {
  let i = 0;
  for (const { across, line, offset, length } of choices) {
    ship.first[i] = 2 * (across ? line * width + offset : offset * width + line);
    ship.stride[i++] = across ? 1 : width;
    ship.span = 2 * (length - 1);
  }
  ship.count = choices.length;
  // With no other ship, every placement is clear.
  ship.clear[0]!.fill(1, 0, ship.count);
}

/** A ship lies on a point as often as its placements through that point are clear. */
function spread(ship: ShipBuffers, clear: Float64Array, crowd: Float64Array): void {
  const { count, first, stride, span } = ship;
  for (let i = 0; i < count; i++) {
    const value = clear[i]!;
    const step = stride[i]!;
    for (let left = span, point = first[i]!; left >= 0; left--, point += step) {
      crowd[point]! += value;
    }
  }
}

/** For each placement, the sum over its squares less the sum over its joints. */
function gather(ship: ShipBuffers, logEmpty: Float64Array, logClear: Float64Array): void {
  const { count, first, stride, span } = ship;
  for (let i = 0; i < count; i++) {
    const step = stride[i]!;
    let point = first[i]!;
    let sum = logEmpty[point]!;
    for (let left = span; left > 0; left -= 2, point += 2 * step) {
      sum += logEmpty[point + 2 * step]! - logEmpty[point + step]!;
    }
    logClear[i] = sum;
  }
}

/**
 * One term of exp(log). It is a sum over the ways to split the set into parts, so take each part
 * that holds the set's first ship, times the term, already known, of what is left.
 */
function exponential(log: Polynomials, result: Polynomials, set: number, count: number): void {
  const target = result[set]!.fill(0, 0, count);
  for (let part = set; part > 0; part = (part - 1) & set) {
    if (part & set & -set) addProducts(target, log[part]!, result[set ^ part]!, count);
  }
}

/** One term of log(1 - value): the sum in `exponential`, solved for its largest part. */
function logOfOneMinus(value: Polynomials, log: Polynomials, set: number, count: number): void {
  const target = log[set]!;
  const whole = value[set]!;
  for (let i = 0; i < count; i++) target[i] = -whole[i]!;
  for (let part = (set - 1) & set; part > 0; part = (part - 1) & set) {
    if (part & set & -set) addProducts(target, log[part]!, value[set ^ part]!, count);
  }
}

function addProducts(target: Float64Array, a: Float64Array, b: Float64Array, count: number): void {
  for (let i = 0; i < count; i++) target[i]! += a[i]! * b[i]!;
}

/**
 * For each placement, the ways to place `others` clear of it: the chance that it is clear, times
 * all the ways to place them. Returns their sum.
 */
function waysAround(
  ship: ShipBuffers,
  others: number,
  totals: number[],
  ways: Float64Array,
): number {
  ways.fill(totals[others]!, 0, ship.count);
  for (let part = others; part > 0; part = (part - 1) & others) {
    const clear = ship.clear[part]!;
    const rest = totals[others ^ part]!;
    for (let i = 0; i < ship.count; i++) ways[i]! += rest * clear[i]!;
  }
  let sum = 0;
  for (let i = 0; i < ship.count; i++) sum += ways[i]!;
  return sum;
}
