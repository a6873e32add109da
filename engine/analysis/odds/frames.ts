/**
 * A frame is four ships round a rectangle, each overlapping the next at a corner. It is the only
 * loop that four straight ships can form without a short cut, and inclusion and exclusion counts
 * each frame once more than the chain in count-few.ts allows for.
 */

import type { Choices, Placement } from "./placements.ts";

/**
 * One ship's tables, with an entry for each stretch of two or more squares that it could cover.
 * `stretchAt` says where.
 */
interface Side {
  readonly length: number;
  /** How many of its placements cover the stretch. */
  readonly covering: Int32Array;
  /** The ways in which the other three ships close a frame that has the stretch as a side. */
  readonly closing: Int32Array;
}

/** Two ships lie across and two down. These are the three ways to pair four ships off. */
const PAIRINGS = [
  [0, 1, 2, 3],
  [0, 2, 1, 3],
  [0, 3, 1, 2],
] as const;

/** Tables are kept from one count to the next: allocating them would take longer than the count. */
const room: Int32Array[] = [];

function emptyTable(slot: number, entries: number): Int32Array {
  const table = room[slot];
  if (table && table.length >= entries) return table.fill(0, 0, entries);
  return (room[slot] = new Int32Array(entries));
}

/** Rows are lines 0 to size - 1, and columns the next `size`. `reach` is 1 for two squares. */
function stretchAt(size: number, line: number, from: number, reach: number): number {
  return ((reach - 1) * 2 * size + line) * size + from;
}

function lineOf(size: number, { across, line }: Placement): number {
  return across ? line : size + line;
}

/** For each of four ships, the table that `addFrames` reads. It lasts until the next call. */
export function findFrames(size: number, fleet: readonly Choices[]): Int32Array[] {
  const sides = fleet.map((choices, ship) => sideOf(size, choices, ship));
  for (const pairing of PAIRINGS) {
    const [a, b, c, d] = pairing.map((ship) => sides[ship]);
    if (!a || !b || !c || !d) break;
    closeRectangles(size, a, b, c, d);
    closeRectangles(size, c, d, a, b);
  }
  return sides.map(({ closing }) => closing);
}

function sideOf(size: number, choices: Choices, ship: number): Side {
  const length = choices[0]?.length ?? 1;
  const entries = stretchAt(size, 0, 0, length);
  const covering = emptyTable(2 * ship, entries);
  for (const placement of choices) {
    for (let reach = 1; reach < length; reach++) {
      const first = stretchAt(size, lineOf(size, placement), placement.offset, reach);
      for (let at = first; at < first + length - reach; at++)
        covering[at] = (covering[at] ?? 0) + 1;
    }
  }
  return { length, covering, closing: emptyTable(2 * ship + 1, entries) };
}

/** Every rectangle, with `a` and `b` as its top and bottom, and `c` and `d` as its sides. */
function closeRectangles(size: number, a: Side, b: Side, c: Side, d: Side): void {
  for (let width = Math.min(a.length, b.length) - 1; width > 0; width--) {
    for (let height = Math.min(c.length, d.length) - 1; height > 0; height--) {
      for (let row = 0; row + height < size; row++) {
        for (let col = 0; col + width < size; col++) {
          const top = stretchAt(size, row, col, width);
          const bottom = top + height * size;
          const acrossWays = waysFacing(a, b, top, bottom);
          if (acrossWays === 0) continue;
          const left = stretchAt(size, size + col, row, height);
          const right = left + width * size;
          const downWays = waysFacing(c, d, left, right);
          if (downWays === 0) continue;
          credit(a, b, top, bottom, downWays);
          credit(c, d, left, right, acrossWays);
        }
      }
    }
  }
}

/** The ways for two ships to cover two opposite sides, either way round. */
function waysFacing(
  { covering: a }: Side,
  { covering: b }: Side,
  near: number,
  far: number,
): number {
  return (a[near] ?? 0) * (b[far] ?? 0) + (b[near] ?? 0) * (a[far] ?? 0);
}

function credit(a: Side, b: Side, near: number, far: number, ends: number): void {
  a.closing[near] = (a.closing[near] ?? 0) + ends * (b.covering[far] ?? 0);
  a.closing[far] = (a.closing[far] ?? 0) + ends * (b.covering[near] ?? 0);
  b.closing[near] = (b.closing[near] ?? 0) + ends * (a.covering[far] ?? 0);
  b.closing[far] = (b.closing[far] ?? 0) + ends * (a.covering[near] ?? 0);
}

/** Adds to each placement's entry in `target` the frames closed on any stretch of it. */
export function addFrames(
  size: number,
  choices: Choices,
  closing: Int32Array,
  target: Float64Array,
): void {
  let index = 0;
  for (const placement of choices) {
    const { length, offset } = placement;
    let frames = target[index] ?? 0;
    for (let reach = 1; reach < length; reach++) {
      const first = stretchAt(size, lineOf(size, placement), offset, reach);
      for (let at = first; at < first + length - reach; at++) frames += closing[at] ?? 0;
    }
    target[index++] = frames;
  }
}

/** Roughly what the frames of these four ships cost, in the units of `workOf`. */
export function frameWork(size: number, fleet: readonly Choices[]): number {
  const [shortest = 0, , third = 0] = fleet.map(([one]) => one?.length ?? 0).sort((a, b) => a - b);
  return (size * size * shortest * third) / 4;
}
