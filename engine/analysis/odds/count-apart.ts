import { countFew, FEW } from "./count-few.ts";
import { frameWork } from "./frames.ts";
import { clearOf, overlap, tightestFirst, type Choices, type Placement } from "../placements.ts";

/** A ship with no more choices than this is quicker tried in each than counted by formula. */
const HANDFUL = 3;
/** Ships that have hits are tried together if they have no more arrangements than this. */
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

/**
 * As `countApart` for the empty board, which is the slowest to count but the same from all eight
 * sides. One ship is tried only across and in the top left quarter, where each of its placements
 * stands for all of its mirror images. The tallies then need `evenOut`.
 */
export function countInCorner(size: number, ships: readonly Choices[]): number {
  const [tightest = [], ...others] = tightestFirst(ships);
  // Of the places from 0 to `last`, one before the middle counts for 2, at it for 1, past it for 0.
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

/** The last index made for each length, since one count after another has the same choices. */
const indexes: { choices: Choices; through: number[][] }[] = [];

/** For each square, which of the choices lie on it. */
function indexOf(size: number, choices: Choices): number[][] {
  if (!choices[0]) return [];
  const { length } = choices[0];
  const known = indexes[length];
  if (known?.choices === choices) return known.through;
  const through = new Array<number[]>(size * size);
  choices.forEach(({ squares }, choice) => {
    for (const square of squares) (through[square] ??= []).push(choice);
  });
  indexes[length] = { choices, through };
  return through;
}

const NONE: readonly number[] = [];

/**
 * As `countApart`, where all ships but the `last` have few arrangements between them. It tries each
 * of those, and keeps count of the last ship's choices that they block.
 */
function countAround(
  size: number,
  pinned: readonly Choices[],
  last: Choices,
  weight: number,
): number {
  const through = indexOf(size, last);
  const blockers = new Array<number>(last.length).fill(0);
  const placed: Placement[] = [];
  let ways = 0;

  /** The arrangements of the pinned ships that are left. */
  function arrange(free: number): number {
    const choices = pinned[placed.length];
    if (!choices) {
      ways += free;
      return 1;
    }
    let all = 0;
    for (const placement of choices) {
      if (placed.some((other) => overlap(other, placement))) continue;
      const before = ways;
      placed.push(placement);
      const arrangements = arrange(free - block(placement));
      placed.pop();
      unblock(placement, arrangements);
      placement.layouts += (ways - before) * weight;
      all += arrangements;
    }
    return all;
  }

  /** Blocks the last ship's choices under a placement, and says how many of them were free. */
  function block({ squares }: Placement): number {
    let lost = 0;
    for (const square of squares) {
      for (const choice of through[square] ?? NONE) {
        if (++blockers[choice]! === 1) lost++;
      }
    }
    return lost;
  }

  /** A choice is credited with every arrangement at the end, so it gives back those it missed. */
  function unblock({ squares }: Placement, arrangements: number): void {
    for (const square of squares) {
      for (const choice of through[square] ?? NONE) {
        const freed = --blockers[choice]! === 0 && last[choice];
        if (freed) freed.layouts -= arrangements * weight;
      }
    }
  }

  const arrangements = arrange(last.length);
  for (const placement of last) placement.layouts += arrangements * weight;
  return ways;
}
