import { sum } from "../numbers.ts";
import {
  clearOf,
  groupsOf,
  holdingsOf,
  tightestFirst,
  type Choices,
  type Group,
  type Holding,
  type Placement,
} from "../placements.ts";
import { HIT, squaresMarked, type Position } from "../position.ts";

/** One way to give each hit to a ship. Every layout belongs to exactly one share. */
export interface Share {
  /** Each ship's placements that cover its own hits and no others. */
  readonly ships: readonly Choices[];
  /** In how many ways the ships that have hits could be named, if equal ships had names. */
  readonly namings: number;
}

/** Far more than any position on the rule sets' boards is known to take. */
const MAX_STEPS = 3_000_000;

/**
 * Visits every share, depth first: take the first hit that no ship has, and try each holding with it.
 * Only one ship can hold that hit, so no layout is reached twice. False if `visit` said to stop,
 * or there were too many steps.
 */
export function forEachShare(
  position: Position,
  groups: readonly Group[],
  visit: (share: Share) => boolean,
): boolean {
  const hits = squaresMarked(position, HIT);
  // Hits are given out in row order, so a holding can only be taken at the first of its hits.
  const holdings: Holding[][] = [];
  for (const one of holdingsOf(position, groups)) (holdings[one.hits[0]!] ??= []).push(one);
  const untouched = groups.map(({ placements }) => placements.filter(({ hits }) => hits === 0));
  const unused = groups.map(({ ships }) => ships);
  const taken = new Uint8Array(position.marks.length);
  const chosen: Choices[] = [];
  let steps = 0;

  function finish(namings: number): boolean {
    const ships = [...chosen];
    untouched.forEach((choices, group) => {
      for (let ship = unused[group]!; ship > 0; ship--) ships.push(choices);
    });
    return ships.some((choices) => choices.length === 0) || visit({ ships, namings });
  }

  /** `spare` is how many squares of the unused ships are not needed for the hits left. */
  function extend(namings: number, spare: number): boolean {
    if (++steps > MAX_STEPS) return false;
    const hit = hits.find((square) => !taken[square]);
    if (hit === undefined) return finish(namings);
    for (const { group, hits: held, placements } of holdings[hit] ?? []) {
      const left = unused[group]!;
      const unshot = groups[group]!.length - held.length;
      if (left === 0 || unshot > spare || held.some((square) => taken[square])) continue;
      for (const square of held) taken[square] = 1;
      unused[group] = left - 1;
      chosen.push(placements);
      if (!extend(namings * left, spare - unshot)) return false;
      chosen.pop();
      unused[group] = left;
      for (const square of held) taken[square] = 0;
    }
    return true;
  }

  return extend(1, sum(position.lengths) - hits.length);
}

/** Visits every layout once: each visit is for all that differ only in the last ship's place. */
export function forEachLayout(
  position: Position,
  visit: (placed: readonly Placement[], last: Choices) => void,
): void {
  function place(
    placed: readonly Placement[],
    [choices = [], ...others]: readonly Choices[],
  ): void {
    if (others.length === 0) return visit(placed, choices);
    choices.forEach((placement, index) => {
      // Equal ships with no hit have the same choices, and take them in order.
      const later = others.map((other) =>
        other[0] === choices[0] ? other.slice(index + 1) : other,
      );
      place([...placed, placement], clearOf(placement, later));
    });
  }

  forEachShare(position, groupsOf(position), ({ ships }) => {
    place([], tightestFirst(ships));
    return true;
  });
}
