import type { RuleSet, Ship, Square } from "../../machines/events.ts";
import { formatSquare } from "./square.ts";

const NAMES: Record<number, string> = {
  1: "Patrol Boat",
  2: "Destroyer",
  3: "Submarine",
  4: "Battleship",
  5: "Carrier",
};

export function shipName(length: number): string {
  return NAMES[length] ?? `ship of length ${length}`;
}

export function isStraight({ start, end }: Ship): boolean {
  return start.row === end.row || start.col === end.col;
}

export function shipLength({ start, end }: Ship): number {
  return Math.abs(end.row - start.row) + Math.abs(end.col - start.col) + 1;
}

/** The ship that runs right, or down, from `start`. */
export function shipFrom(start: Square, length: number, across: boolean): Ship {
  const end = across
    ? { row: start.row, col: start.col + length - 1 }
    : { row: start.row + length - 1, col: start.col };
  return { start, end };
}

export function isReversed({ start, end }: Ship): boolean {
  return start.row + start.col > end.row + end.col;
}

export function reversed({ start, end }: Ship): Ship {
  return { start: end, end: start };
}

/** The same ship, starting at its top or left end. */
export function forward(ship: Ship): Ship {
  return isReversed(ship) ? reversed(ship) : ship;
}

/** From the top or left end. */
export function shipSquares(ship: Ship): Square[] {
  const { start, end } = ship;
  const row = Math.min(start.row, end.row);
  const col = Math.min(start.col, end.col);
  const squares: Square[] = [];
  for (let along = 0; along < shipLength(ship); along++) {
    squares.push(start.row === end.row ? { row, col: col + along } : { row: row + along, col });
  }
  return squares;
}

export function covers({ start, end }: Ship, { row, col }: Square): boolean {
  return (row - start.row) * (row - end.row) <= 0 && (col - start.col) * (col - end.col) <= 0;
}

export function formatShip(rules: Pick<RuleSet, "labels">, { start, end }: Ship): string {
  return `${formatSquare(rules, start)}-${formatSquare(rules, end)}`;
}
