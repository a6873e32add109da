import { countFew, FEW } from "./count-few.ts";
import { frameWork } from "./frames.ts";
import { clearOf, type Choices } from "./placements.ts";

/** A ship with no more choices than this is quicker tried in each than counted by formula. */
const HANDFUL = 3;

/**
 * The ways to give each ship one of its choices with no two overlapping. Each placement's tally
 * grows by `weight` for every way that uses it.
 */
export function countApart(size: number, ships: readonly Choices[], weight: number): number {
  const [tightest, ...others] = tightestFirst(ships);
  if (!tightest) return 1;
  if (ships.length <= FEW && tightest.length > HANDFUL && others.length > 0) {
    return countFew(size, ships, weight);
  }
  let total = 0;
  for (const placement of tightest) {
    const ways = others.length > 0 ? countApart(size, clearOf(placement, others), weight) : 1;
    placement.layouts += ways * weight;
    total += ways;
  }
  return total;
}

/** Roughly how many placements `countApart` will handle. */
export function workOf(size: number, ships: readonly Choices[]): number {
  const sorted = tightestFirst(ships);
  const counted = sorted.slice(-FEW).filter((choices) => choices.length > HANDFUL);
  const tries = sorted
    .slice(0, sorted.length - counted.length)
    .reduce((product, choices) => product * choices.length, 1);
  const placements = counted.reduce((sum, choices) => sum + choices.length, 1);
  const frames = counted.length === FEW ? frameWork(size, counted) : 0;
  return tries * (placements / 2 ** (FEW - counted.length) + frames);
}

export function tightestFirst(ships: readonly Choices[]): Choices[] {
  return ships.toSorted((a, b) => a.length - b.length);
}
