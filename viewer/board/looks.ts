import { sights, type Sight } from "../../engine/game/grids.ts";
import type { Board } from "../../engine/rules/board.ts";
import { shipSquares } from "../../engine/rules/ship.ts";
import { squareIndex } from "../../engine/rules/square.ts";
import type { Ship } from "../../machines/events.ts";

/** The word that ends a square's label. */
export type Look = Sight | "sunk" | "unknown";

/** In row order. */
export function looksOf(board: Board, wrecks: readonly Ship[], hidden: boolean): Look[] {
  const looks = sights(board)
    .flat()
    .map((sight): Look => (hidden && sight === "water" ? "unknown" : sight));
  for (const square of wrecks.flatMap(shipSquares)) looks[squareIndex(board.size, square)] = "sunk";
  return looks;
}
