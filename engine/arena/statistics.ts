import type { Pair } from "../../machines/events.ts";

/** The standard errors to either side of an estimate that cover 95%. */
const Z = 1.959964;

/** Wilson's 95% interval, which stays within 0 to 1 and is honest about a clean sweep. */
export function winInterval(wins: number, games: number): Pair<number> {
  const centre = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const reach = (Z * Math.sqrt((wins * (games - wins)) / games + Z ** 2 / 4)) / (games + Z ** 2);
  return [wins === 0 ? 0 : centre - reach, wins === games ? 1 : centre + reach];
}

/** How often each value occurs, by value. */
export type Histogram = Readonly<Record<number, number>>;

export function histogramOf(values: readonly number[]): Histogram {
  const counts: Record<number, number> = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

export function median(values: readonly number[]): number | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}
