/** How a placement lies to the board's outer ring of squares. */

import { squareAt } from "../rules/square.ts";
import type { Placement } from "./placements.ts";

/** How many of the board's four sides this square lies on. */
function sidesAt(size: number, square: number): number {
  const { row, col } = squareAt(size, square);
  return [row, col].filter((line) => line === 0 || line === size - 1).length;
}

export function borderSquares(size: number, { squares }: Placement): number {
  return squares.filter((square) => sidesAt(size, square) > 0).length;
}

export function alongBorder(size: number, placement: Placement): boolean {
  return borderSquares(size, placement) === placement.length;
}

export function onCorner(size: number, { squares }: Placement): boolean {
  return squares.some((square) => sidesAt(size, square) === 2);
}

/** Weights for the placements with an end on the border, along it, and on a corner; else 1. */
export type BorderWeights = readonly [end: number, along: number, corner: number];

export function borderWeight(size: number, one: Placement, weights: BorderWeights): number {
  const [end, along, corner] = weights;
  if (onCorner(size, one)) return corner;
  if (alongBorder(size, one)) return along;
  return borderSquares(size, one) > 0 ? end : 1;
}
