import { squareIndex } from "../../rules/square.ts";
import type { Observation } from "../observation.ts";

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
    if (length > 0 && afloat.includes(length)) afloat.splice(afloat.indexOf(length), 1);
  }
  return afloat;
}
