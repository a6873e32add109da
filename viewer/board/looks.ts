import {
  shipSquares,
  sights,
  squareIndex,
  type Board,
  type Ship,
  type Sight,
} from "../../engine/browser.ts";

/** The word that ends a square's label, but that `clear` is said as `must be water`. */
export type Look = Sight | "sunk" | "unknown";

/** In row order. */
export function looksOf(board: Board, wrecks: readonly Ship[], hidden: boolean): Look[] {
  const looks = sights(board)
    .flat()
    .map((sight): Look => (hidden && sight === "water" ? "unknown" : sight));
  for (const square of wrecks.flatMap(shipSquares)) looks[squareIndex(board.size, square)] = "sunk";
  return looks;
}
