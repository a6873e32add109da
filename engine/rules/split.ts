/** From the squares of a picture, in row order, to ships. */

import type { Ship, Square } from "../../machines/events.ts";
import { covers, shipFrom, shipLength } from "./ship.ts";
import { isSameSquare } from "./square.ts";

function has(squares: readonly Square[], row: number, col: number): boolean {
  return squares.some((square) => isSameSquare(square, { row, col }));
}

/** Three squares that turn a corner, which no single ship does. */
export function findTouching(squares: readonly Square[]): Square[] | null {
  for (const square of squares) {
    const { row, col } = square;
    const beside = squares.find((other) => other.row === row && Math.abs(other.col - col) === 1);
    const inLine = squares.find((other) => other.col === col && Math.abs(other.row - row) === 1);
    if (beside && inLine) return [square, beside, inLine];
  }
  return null;
}

/** The longest ship that runs right, or down, from `start`. */
function run(squares: readonly Square[], start: Square, across: boolean): Ship {
  let length = 1;
  while (has(squares, start.row + (across ? 0 : length), start.col + (across ? length : 0)))
    length++;
  return shipFrom(start, length, across);
}

function without(squares: readonly Square[], ship: Ship): Square[] {
  return squares.filter((square) => !covers(ship, square));
}

/** Five ships need under 4,000 tries. A large fleet of one's own could need billions. */
const MAX_TRIES = 20_000;

/** The first way to make exactly these lengths, trying them in order, across before down. */
export function splitInto(squares: readonly Square[], lengths: readonly number[]): Ship[] | null {
  let tries = 0;
  function search(squares: readonly Square[], lengths: readonly number[]): Ship[] | null {
    const [start] = squares;
    if (!start) return [];
    for (const length of new Set(lengths)) {
      for (const across of [true, false]) {
        if (++tries > MAX_TRIES) return null;
        if (shipLength(run(squares, start, across)) < length) continue;
        const ship = shipFrom(start, length, across);
        const rest = search(without(squares, ship), lengths.toSpliced(lengths.indexOf(length), 1));
        if (rest) return [ship, ...rest];
      }
    }
    return null;
  }
  const total = lengths.reduce((sum, length) => sum + length, 0);
  return squares.length === total ? search(squares, lengths) : null;
}

/** The first square left takes its longer run, across on a tie, until none is left. */
export function splitByRuns(squares: readonly Square[]): Ship[] {
  const [start] = squares;
  if (!start) return [];
  const [across, down] = [run(squares, start, true), run(squares, start, false)];
  const ship = shipLength(across) >= shipLength(down) ? across : down;
  return [ship, ...splitByRuns(without(squares, ship))];
}
