import type { Board } from "../rules/board.ts";
import { shipSquares } from "../rules/ship.ts";
import { squareIndex } from "../rules/square.ts";

/** `clear` is unshot, but known to be water since ships may not touch. */
export type Sight = "water" | "clear" | "ship" | "miss" | "hit";

export const SYMBOLS: Readonly<Record<Sight, string>> = {
  water: "-",
  clear: ".",
  ship: "*",
  miss: "X",
  hit: "O",
};

/** What is seen on each square, row by row. */
export function sights({ size, ships, marks, water = [] }: Board): Sight[][] {
  const seen = marks.map((mark): Sight => mark ?? "water");
  for (const index of water) seen[index] = marks[index] ?? "clear";
  for (const square of (ships ?? []).flatMap(shipSquares)) {
    const index = squareIndex(size, square);
    seen[index] = marks[index] ?? "ship";
  }
  return Array.from({ length: size }, (_, row) => seen.slice(row * size, (row + 1) * size));
}

/** One string for each row. */
export function gridRows(board: Board): string[] {
  return sights(board).map((row) => row.map((sight) => SYMBOLS[sight]).join(""));
}
