import { countAround } from "./count-around.ts";
import { countFew, FEW } from "./count-few.ts";
import { frameWork } from "./frames.ts";
import { clearOf, type Choices } from "./placements.ts";

/** A ship with no more choices than this is quicker tried in each than counted by formula. */
const HANDFUL = 3;
/** The same for all ships but one together, if each is pinned down by a hit. */
const ARRANGEMENTS = 1000;

/**
 * The ways to give each ship one of its choices with no two overlapping. Each placement's tally
 * grows by `weight` for every way that uses it.
 */
export function countApart(size: number, ships: readonly Choices[], weight: number): number {
  const [tightest, ...others] = tightestFirst(ships);
  if (!tightest) return 1;
  const pinned = [tightest, ...others];
  const last = pinned.pop() ?? [];
  const arrangements = pinned.reduce((product, choices) => product * choices.length, 1);
  if (arrangements <= ARRANGEMENTS && pinned.every(([one]) => one?.hits !== 0)) {
    return countAround(size, pinned, last, weight);
  }
  if (ships.length <= FEW && tightest.length > HANDFUL) return countFew(size, ships, weight);
  let total = 0;
  for (const placement of tightest) {
    const ways = countApart(size, clearOf(placement, others), weight);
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
