import type { Random } from "../rules/random.ts";

/**
 * An index out of range is a bug, which this makes known. Hot loops write `values[index]!`, since
 * one function for all kinds of array is slow; the tests hold their sums against plain enumeration.
 */
export function at<T>(values: ArrayLike<T>, index: number): T {
  const value = values[index];
  if (value === undefined) throw new RangeError("an index is out of range");
  return value;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function dot(a: readonly number[], b: readonly number[]): number {
  return sum(a.map((value, index) => value * at(b, index)));
}

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): number {
  return random.below(2 ** 30) / 2 ** 30;
}

/** A running sum in which the past fades: `decay` times `past`, plus `latest`. */
export function blend(
  past: Float64Array | undefined,
  decay: number,
  latest: Float64Array,
): Float64Array {
  return latest.map((value, index) => value + (past ? decay * past[index]! : 0));
}
