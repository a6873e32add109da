/** Which of a picture's marks are water, and which are ships. */

import type { Square } from "../../machines/events.ts";
import { UNREADABLE } from "../text/encoding.ts";
import { commonest } from "./fleet-cells.ts";
import type { Row } from "./fleet-grid.ts";

export interface Marked extends Square {
  readonly mark: string;
}

const SHIP = /^[s*#]$/i;
const WATER = /^[o.~-]?$/;
/** As the dialogues print them. */
const SHOT = /^[XxOHM]$/;

export const isUsualShip = ({ mark }: Marked): boolean => SHIP.test(mark);

export const isBeside = (a: Square, b: Square): boolean =>
  Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;

/** The squares that are not water, in row order. */
export function shipSquaresIn(rows: readonly Row[]): Marked[] {
  const all = rows.flatMap(({ cells }, row) => cells.map((mark, col) => ({ row, col, mark })));
  const marks = all.map(({ mark }) => mark);
  // Beside other water a capital O is a hit or a ship, and as water it would shorten one.
  const capitalIsWater = !marks.some((mark) => /^[.~-]$/.test(mark));
  const isUsualWater = (mark: string) => WATER.test(mark) || (capitalIsWater && mark === "O");

  const dry = all.filter(({ mark }) => !isUsualWater(mark));
  const hasWater = dry.length < all.length || new Set(marks).size === 1;
  if (hasWater && dry.length > 0 && dry.every(isUsualShip)) return dry;

  const water = commonest(marks);
  const ships = dry.filter(({ mark }) => mark !== water);
  // Ships may be drawn with what is usually water, if nothing else is there to be a ship.
  return ships.length > 0 ? ships : all.filter(({ mark }) => mark !== water);
}

/**
 * The first mark that is a shot or a slip. Beside the usual marks of a ship, others are ships too
 * only if most of their squares lie beside one of their own kind.
 */
export function findStray(squares: readonly Marked[]): Marked | undefined {
  const unreadable = squares.find(({ mark }) => UNREADABLE.test(mark));
  if (unreadable || !squares.some(isUsualShip)) return unreadable;
  const others = squares.filter((square) => !isUsualShip(square));
  const strays = others.filter(
    (square) =>
      SHOT.test(square.mark) ||
      !others.some((other) => other.mark === square.mark && isBeside(square, other)),
  );
  return strays.length > others.length / 2 ? strays[0] : undefined;
}
