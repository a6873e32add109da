import type { Random } from "../rules/random.ts";

/** An index out of range is a bug. Read as 0, it would pass unseen and give wrong odds. */
export function at<T>(values: ArrayLike<T>, index: number): T {
  return values[index] ?? missing();
}

/** Hot loops write `values[index] ?? missing()`, since `at` serves all kinds of array and is slow. */
export function missing(): never {
  throw new RangeError("an index is out of range");
}

export function addAt(values: Float64Array, index: number, amount: number): void {
  values[index] = (values[index] ?? missing()) + amount;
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
  return latest.map((value, index) => value + (past ? decay * (past[index] ?? missing()) : 0));
}
