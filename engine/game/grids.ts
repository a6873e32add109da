import type { Square } from "../../machines/events.ts";
import { markAt, shipAt, type Board } from "../rules/board.ts";

export type Sight = "water" | "ship" | "miss" | "hit";

export const SYMBOLS: Readonly<Record<Sight, string>> = {
  water: "-",
  ship: "*",
  miss: "X",
  hit: "O",
};

export function sightAt(board: Board, square: Square): Sight {
  return markAt(board, square) ?? (shipAt(board, square) ? "ship" : "water");
}

/** What is seen on each square, row by row. */
export function sights(board: Board): Sight[][] {
  const line = Array.from({ length: board.size }, (_, index) => index);
  return line.map((row) => line.map((col) => sightAt(board, { row, col })));
}

/** A board as `replay --json` gives it: one string for each row. */
export function gridRows(board: Board): string[] {
  return sights(board).map((row) => row.map((sight) => SYMBOLS[sight]).join(""));
}
