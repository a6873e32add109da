import type { Random } from "../rules/random.ts";

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

export function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i]! * b[i]!;
  return total;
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
