import type { Ship, ShotFired, Square } from "../../machines/events.ts";
import { covers, shipSquares } from "./ship.ts";
import { squareIndex } from "./square.ts";

export type Mark = "miss" | "hit";

/** One player's own waters. */
export interface Board {
  readonly size: number;
  /** Longest first; empty until the fleet is placed. */
  readonly lengths: readonly number[];
  /** Null until the fleet is placed, and in a view that may not see it. */
  readonly ships: readonly Ship[] | null;
  /** In row order; null where no shot has fallen. */
  readonly marks: readonly (Mark | null)[];
  /** The lengths of the ships known to have sunk, in order. */
  readonly sunk: readonly number[];
  /** Only where ships may not touch: the indexes of the squares that the hits show to be water. */
  readonly water?: readonly number[];
}

export type ShotOutcome = Pick<ShotFired, "result" | "length" | "repeat">;

export function emptyBoard(size: number): Board {
  const marks = new Array<null>(size * size).fill(null);
  return { size, lengths: [], ships: null, marks, sunk: [] };
}

/** The board as its enemy tracks it. */
export function withoutShips(board: Board): Board {
  return { ...board, ships: null };
}

export function markAt(board: Board, square: Square): Mark | null {
  return board.marks[squareIndex(board.size, square)] ?? null;
}

export function shipAt(board: Board, square: Square): Ship | undefined {
  return board.ships?.find((ship) => covers(ship, square));
}

/** A repeated shot wastes the turn: it is a miss even where a ship lies. */
export function resolveShot(board: Board, square: Square): ShotOutcome {
  if (markAt(board, square)) return { result: "miss", repeat: true };
  const ship = shipAt(board, square);
  if (!ship) return { result: "miss" };
  const squares = shipSquares(ship);
  const unhit = squares.filter((part) => !markAt(board, part));
  return unhit.length === 1 ? { result: "sunk", length: squares.length } : { result: "hit" };
}

/** The lengths of the ships not known to have sunk, longest first. */
export function lengthsAfloat({ lengths, sunk }: Pick<Board, "lengths" | "sunk">): number[] {
  const afloat = [...lengths];
  for (const length of sunk) afloat.splice(afloat.indexOf(length), 1);
  return afloat;
}
