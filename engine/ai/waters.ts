import { squareIndex } from "../rules/square.ts";
import type { Observation } from "./observation.ts";

export const UNSHOT = 0;
export const MISS = 1;
export const HIT = 2;

/** An observation laid out for counting. Here a square is its index in row order. */
export interface Waters {
  readonly size: number;
  readonly announceSinking: boolean;
  /** Longest first, sunk ships included. */
  readonly lengths: readonly number[];
  /** `UNSHOT`, `MISS` or `HIT` for each square. */
  readonly marks: Uint8Array;
  /** Which shot, counted from 1, fell on each square. */
  readonly order: Uint16Array;
  /** The length of the ship that the shot on each square was said to sink, or 0. */
  readonly sank: Uint8Array;
}

/** One place where a ship could lie, if it were alone. */
export interface Placement {
  /** From the top or left end. */
  readonly squares: readonly number[];
  readonly hits: number;
}

export function watersOf({ size, announceSinking, lengths, shots }: Observation): Waters {
  const marks = new Uint8Array(size * size);
  const order = new Uint16Array(size * size);
  const sank = new Uint8Array(size * size);
  shots.forEach(({ square, result, length = 0 }, index) => {
    const at = squareIndex(size, square);
    marks[at] = result === "miss" ? MISS : HIT;
    order[at] = index + 1;
    sank[at] = length;
  });
  return { size, announceSinking, lengths, marks, order, sank };
}

export function squaresMarked({ marks }: Waters, mark: number): number[] {
  const squares: number[] = [];
  for (let square = 0; square < marks.length; square++) {
    if (marks[square] === mark) squares.push(square);
  }
  return squares;
}

/** The lengths that have not been announced as sunk, longest first. */
export function lengthsAfloat({ lengths, sank }: Waters): number[] {
  const afloat = [...lengths];
  for (const length of sank) {
    if (afloat.includes(length)) afloat.splice(afloat.indexOf(length), 1);
  }
  return afloat;
}

/** Every placement of one ship that agrees with all that was told of its own squares. */
export function placementsOf(waters: Waters, length: number): Placement[] {
  const { size, marks } = waters;
  const placements: Placement[] = [];
  // A ship of one square is the same across as down.
  for (const along of length === 1 ? [1] : [1, size]) {
    for (let line = 0; line < size; line++) {
      let clear = 0;
      for (let offset = 0; offset < size; offset++) {
        const end = offset * along + line * (size + 1 - along);
        clear = marks[end] === MISS ? 0 : clear + 1;
        if (clear < length) continue;
        const squares: number[] = [];
        let hits = 0;
        for (let square = end - (length - 1) * along; square <= end; square += along) {
          squares.push(square);
          if (marks[square] === HIT) hits++;
        }
        const placement = { squares, hits };
        if (hits === 0 || fitsSinkings(waters, placement)) placements.push(placement);
      }
    }
  }
  return placements;
}

/** A ship is announced as sunk, with its length, by the shot that finishes it and by no other. */
function fitsSinkings(waters: Waters, { squares, hits }: Placement): boolean {
  const { announceSinking, order, sank } = waters;
  if (!announceSinking) return true;
  const last = hits === squares.length ? Math.max(...squares.map((at) => order[at] ?? 0)) : -1;
  return squares.every((at) => sank[at] === (order[at] === last ? squares.length : 0));
}
