/**
 * A frame is four ships round a rectangle, each overlapping the next at a corner. It is the only
 * loop that four straight ships can form without a short cut, and inclusion and exclusion counts
 * each frame once more than the chain in count-few.ts allows for.
 */

import type { Choices } from "./placements.ts";

const MAX_SIZE = 26;
/** For each of four ships, each direction and each line, a running count of its placements. */
const begun = new Int32Array(4 * 2 * MAX_SIZE * (2 * MAX_SIZE));
/** For each stretch of the ship in hand, the ways in which the other three close a frame on it. */
const closings = new Int32Array(2 * MAX_SIZE ** 3);

/** One ship's placements, arranged to say at once how many cover a stretch of a line. */
interface Side {
  readonly length: number;
  /** Where its lines begin in `begun`. */
  readonly base: number;
}

/** Adds to each placement of ship `index` the frames that it forms with the other three. */
export function addFrames(
  size: number,
  fleet: readonly Choices[],
  index: number,
  target: Float64Array,
): void {
  const choices = fleet[index] ?? [];
  const length = choices[0]?.length ?? 0;
  const others = fleet.filter((_, ship) => ship !== index);
  const [a, b, c] = others.map((other, slot) => sideOf(size, other, slot));
  if (!a || !b || !c) return;
  closings.fill(0, 0, 2 * size * size * length);
  close(size, length, a, b, c);
  close(size, length, b, c, a);
  close(size, length, c, a, b);
  let at = 0;
  for (const { across, line, offset } of choices) {
    const start = ((across ? line : size + line) * size + offset) * length;
    let frames = 0;
    for (let from = 0; from < length - 1; from++) {
      for (let width = 1; from + width < length; width++) {
        frames += closings[start + from * length + width] ?? 0;
      }
    }
    target[at] = (target[at] ?? 0) + frames;
    at++;
  }
}

/** Rows are lines 0 to size - 1, and columns the next `size`. Each has `size` zeros before it. */
function sideOf(size: number, choices: Choices, slot: number): Side {
  const entries = 4 * size * size;
  const base = slot * entries + size;
  begun.fill(0, slot * entries, (slot + 1) * entries);
  for (const { across, line, offset } of choices) {
    begun[base + (across ? line : size + line) * 2 * size + offset] = 1;
  }
  for (let line = 0; line < 2 * size; line++) {
    const start = base + line * 2 * size;
    for (let at = start + 1; at < start + size; at++) {
      begun[at] = (begun[at] ?? 0) + (begun[at - 1] ?? 0);
    }
  }
  return { length: choices[0]?.length ?? 0, base };
}

/** Those that begin by `from`, less those that begin too early to reach `to`. */
function covering(size: number, side: Side, line: number, from: number, to: number): number {
  const start = side.base + line * 2 * size;
  return (begun[start + from] ?? 0) - (begun[start + to - side.length] ?? 0);
}

/** Counts the rectangles with `opposite` facing the ship in hand, and `a` and `b` at their ends. */
function close(size: number, length: number, opposite: Side, a: Side, b: Side): void {
  const widths = Math.min(length, opposite.length);
  const depths = Math.min(a.length, b.length);
  for (let lines = 0; lines <= size; lines += size) {
    const crossing = size - lines;
    for (let far = 0; far < size; far++) {
      for (let from = 0; from < size; from++) {
        for (let to = from + 1; to < size && to - from < widths; to++) {
          const facing = covering(size, opposite, lines + far, from, to);
          if (facing === 0) break;
          for (
            let near = Math.max(0, far - depths + 1);
            near < size && near < far + depths;
            near++
          ) {
            if (near === far) continue;
            const low = Math.min(near, far);
            const high = Math.max(near, far);
            const ends =
              covering(size, a, crossing + from, low, high) *
                covering(size, b, crossing + to, low, high) +
              covering(size, b, crossing + from, low, high) *
                covering(size, a, crossing + to, low, high);
            const stretch = ((lines + near) * size + from) * length + to - from;
            closings[stretch] = (closings[stretch] ?? 0) + facing * ends;
          }
        }
      }
    }
  }
}

/** Roughly what the frames of these four ships cost, in the units of `workOf`. */
export function frameWork(size: number, fleet: readonly Choices[]): number {
  const [shortest = 0, , third = 0] = fleet.map(([one]) => one?.length ?? 0).sort((a, b) => a - b);
  const placements = fleet.reduce((sum, choices) => sum + choices.length, 0);
  return Math.min(placements / 4, size * size) * shortest * third;
}
