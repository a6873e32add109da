/**
 * A frame is four ships round a rectangle, each overlapping the next at a corner. It is the only
 * loop that four straight ships can form without a short cut. The formula in count-few.ts assumes
 * no loop, so it comes out short by one for each frame, and these tables make that up.
 */

import type { Choices, Placement } from "../placements.ts";

/**
 * One ship's tables, with an entry for each stretch of two or more squares that it could cover.
 * `stretchAt` says where.
 */
interface Stretches {
  readonly length: number;
  /** How many of its placements cover the stretch. */
  readonly covering: Float64Array;
  /** The ways in which the other three ships close a frame that has the stretch as a side. */
  readonly closing: Float64Array;
}

/** Tables are kept from one count to the next: allocating them would take longer than the count. */
const buffers: Float64Array[] = [];

function emptyTable(slot: number, entries: number): Float64Array {
  const table = buffers[slot];
  if (table && table.length >= entries) return table.fill(0, 0, entries);
  return (buffers[slot] = new Float64Array(entries));
}

/** Rows are lines 0 to size - 1, and columns the next `size`. `reach` is 1 for two squares. */
function stretchAt(size: number, line: number, from: number, reach: number): number {
  return ((reach - 1) * 2 * size + line) * size + from;
}

function lineOf(size: number, { across, line }: Placement): number {
  return across ? line : size + line;
}

/** For each of four ships, the table that `addFrames` reads. It lasts until the next call. */
export function findFrames(size: number, fleet: readonly Choices[]): Float64Array[] {
  const sides = fleet.map((choices, ship) => stretchesOf(size, choices, ship));
  const [a, b, c, d] = [sides[0]!, sides[1]!, sides[2]!, sides[3]!];
  // Two ships lie across and two down, and there are six ways to choose which.
  closeRectangles(size, a, b, c, d);
  closeRectangles(size, a, c, b, d);
  closeRectangles(size, a, d, b, c);
  closeRectangles(size, b, c, a, d);
  closeRectangles(size, b, d, a, c);
  closeRectangles(size, c, d, a, b);
  return sides.map(({ closing }) => closing);
}

function stretchesOf(size: number, choices: Choices, ship: number): Stretches {
  const { length } = choices[0]!;
  const entries = stretchAt(size, 0, 0, length);
  const covering = emptyTable(2 * ship, entries);
  for (const placement of choices) {
    for (let reach = 1; reach < length; reach++) {
      const first = stretchAt(size, lineOf(size, placement), placement.offset, reach);
      for (let i = first; i < first + length - reach; i++) covering[i]! += 1;
    }
  }
  return { length, covering, closing: emptyTable(2 * ship + 1, entries) };
}

/** Every rectangle, with `a` and `b` as its top and bottom, and `c` and `d` as its sides. */
function closeRectangles(
  size: number,
  a: Stretches,
  b: Stretches,
  c: Stretches,
  d: Stretches,
): void {
  for (let width = Math.min(a.length, b.length) - 1; width > 0; width--) {
    for (let height = Math.min(c.length, d.length) - 1; height > 0; height--) {
      for (let row = 0; row + height < size; row++) {
        for (let col = 0; col + width < size; col++) {
          const top = stretchAt(size, row, col, width);
          const bottom = top + height * size;
          const acrossWays = waysFacing(a.covering, b.covering, top, bottom);
          if (acrossWays === 0) continue;
          const left = stretchAt(size, size + col, row, height);
          const right = left + width * size;
          const downWays = waysFacing(c.covering, d.covering, left, right);
          if (downWays === 0) continue;
          credit(a, b, top, bottom, downWays);
          credit(c, d, left, right, acrossWays);
        }
      }
    }
  }
}

/** The ways for two ships to cover two opposite sides, either way round. */
function waysFacing(a: Float64Array, b: Float64Array, near: number, far: number): number {
  return a[near]! * b[far]! + b[near]! * a[far]!;
}

function credit(a: Stretches, b: Stretches, near: number, far: number, ends: number): void {
  a.closing[near]! += ends * b.covering[far]!;
  a.closing[far]! += ends * b.covering[near]!;
  b.closing[near]! += ends * a.covering[far]!;
  b.closing[far]! += ends * a.covering[near]!;
}

/** Adds to each placement's entry in `target` the frames closed on any stretch of it. */
export function addFrames(
  size: number,
  choices: Choices,
  closing: Float64Array,
  target: Float64Array,
): void {
  let index = 0;
  for (const placement of choices) {
    const { length, offset } = placement;
    let frames = 0;
    for (let reach = 1; reach < length; reach++) {
      const first = stretchAt(size, lineOf(size, placement), offset, reach);
      for (let i = first; i < first + length - reach; i++) frames += closing[i]!;
    }
    target[index++]! += frames;
  }
}

/** Roughly what the frames of these four ships cost, in the units of `workOf`. */
export function frameWork(size: number, fleet: readonly Choices[]): number {
  const lengths = fleet.map((choices) => choices[0]!.length).sort((a, b) => a - b);
  return (size * size * lengths[0]! * lengths[2]!) / 4;
}
