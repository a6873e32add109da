import { missing } from "../numbers.ts";
import { overlap, type Choices, type Placement } from "./placements.ts";

/** The last index made for each length, since share after share has the same list of choices. */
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
export function countAround(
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

  /** Says how many choices were free until now. */
  function block({ squares }: Placement): number {
    let lost = 0;
    for (const square of squares) {
      for (const choice of through[square] ?? NONE) {
        if ((blockers[choice] = (blockers[choice] ?? missing()) + 1) === 1) lost++;
      }
    }
    return lost;
  }

  /** A choice is credited with every arrangement at the end, so it gives back those it missed. */
  function unblock({ squares }: Placement, arrangements: number): void {
    for (const square of squares) {
      for (const choice of through[square] ?? NONE) {
        const freed =
          (blockers[choice] = (blockers[choice] ?? missing()) - 1) === 0 && last[choice];
        if (freed) freed.layouts -= arrangements * weight;
      }
    }
  }

  const arrangements = arrange(last.length);
  for (const placement of last) placement.layouts += arrangements * weight;
  return ways;
}
