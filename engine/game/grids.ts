import type { Board } from "../rules/board.ts";
import { shipSquares } from "../rules/ship.ts";
import { squareIndex } from "../rules/square.ts";

export type Sight = "water" | "ship" | "miss" | "hit";

export const SYMBOLS: Readonly<Record<Sight, string>> = {
  water: "-",
  ship: "*",
  miss: "X",
  hit: "O",
};

/** What is seen on each square, row by row. */
export function sights({ size, ships, marks }: Board): Sight[][] {
  const seen = marks.map((mark): Sight => mark ?? "water");
  for (const square of (ships ?? []).flatMap(shipSquares)) {
    const index = squareIndex(size, square);
    seen[index] = marks[index] ?? "ship";
  }
  return Array.from({ length: size }, (_, row) => seen.slice(row * size, (row + 1) * size));
}

/** A board as `replay --json` gives it: one string for each row. */
export function gridRows(board: Board): string[] {
  return sights(board).map((row) => row.map((sight) => SYMBOLS[sight]).join(""));
}
