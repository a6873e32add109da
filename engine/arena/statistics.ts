import type { Pair } from "../../machines/events.ts";
import { takeOutLuck, type Estimate } from "../analysis/luck.ts";

/** The standard errors to either side of an estimate that cover 95%. */
export const Z_95 = 1.959964;
/** Fewer games than this may agree by chance, and would then outweigh all the others. */
const FEWEST_TO_WEIGH = 30;

/** Wilson's 95% interval, which stays within 0 to 1 and is honest about a clean sweep. */
export function winInterval(wins: number, games: number): Pair<number> {
  const centre = (wins + Z_95 ** 2 / 2) / (games + Z_95 ** 2);
  const reach =
    (Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4)) / (games + Z_95 ** 2);
  return [wins === 0 ? 0 : centre - reach, wins === games ? 1 : centre + reach];
}

export function plainMean(shots: readonly number[]): Estimate {
  return takeOutLuck(shots.map((shots) => ({ shots, terms: [] })));
}

export interface Adjusted extends Estimate {
  /** How many games had their luck taken out. */
  readonly games: number;
}

/**
 * The games whose luck is known give one estimate of the mean, and the rest give another. The two are
 * independent, so each is weighted by the other's variance.
 */
export function adjustedMean(
  games: readonly { shots: number; luck: readonly number[] | null }[],
): Adjusted {
  const priced = games.flatMap(({ shots, luck }) => (luck ? [{ shots, terms: luck }] : []));
  const rest = games.filter(({ luck }) => !luck).map(({ shots }) => shots);
  if (rest.length === 0) return { ...takeOutLuck(priced), games: priced.length };
  const plain = plainMean(games.map(({ shots }) => shots));
  if (priced.length < FEWEST_TO_WEIGH || !plain.standardError) return { ...plain, games: 0 };

  const sharp = takeOutLuck(priced);
  const sharpVariance = (sharp.standardError ?? 0) ** 2;
  // The spread of all the games, since the rest may be too few to show their own.
  const restVariance = (plain.standardError ** 2 * games.length) / rest.length;
  const weight = restVariance / (sharpVariance + restVariance);
  return {
    meanShots: weight * sharp.meanShots + (1 - weight) * plainMean(rest).meanShots,
    standardError: Math.sqrt(weight * sharpVariance),
    games: priced.length,
  };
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
