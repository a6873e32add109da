import {
  covers,
  markAt,
  shipFrom,
  shipSquares,
  type Board,
  type Player,
  type Ship,
  type Square,
  type View,
} from "../../engine/browser.ts";

export function isSunk(board: Board, ship: Ship): boolean {
  return shipSquares(ship).every((square) => markAt(board, square) === "hit");
}

/**
 * Where the owner's sunk ships lie, going only by what the other player was told. A sinking that
 * could be more than one ship gives just the squares that they all share.
 */
export function knownWrecks(view: View, owner: Player): Ship[] {
  const hits = new Set<string>();
  let sinkings: Square[][][] = [];
  for (const event of view) {
    if (event.type !== "shot.fired" || event.player === owner || event.result === "miss") continue;
    hits.add(keyOf(event.square));
    if (event.length === undefined) continue;
    const fits = placementsThrough(event.square, event.length);
    sinkings.push(fits.filter((squares) => squares.every((square) => hits.has(keyOf(square)))));
  }
  // Each pass may settle one more sinking, since ships never share a square.
  for (let pass = 0; pass < sinkings.length; pass++) {
    const settled = sinkings.map(sharedPart);
    sinkings = sinkings.map((fits, own) =>
      fits.filter((squares) =>
        settled.every((part, other) => other === own || !overlaps(part, squares)),
      ),
    );
  }
  return sinkings.map(sharedPart).filter((part) => part !== null);
}

function keyOf({ row, col }: Square): string {
  return `${row} ${col}`;
}

function overlaps(ship: Ship | null, squares: readonly Square[]): boolean {
  return ship !== null && squares.some((square) => covers(ship, square));
}

function placementsThrough({ row, col }: Square, length: number): Square[][] {
  return Array.from({ length }, (_, back) => [
    shipSquares(shipFrom({ row, col: col - back }, length, true)),
    shipSquares(shipFrom({ row: row - back, col }, length, false)),
  ]).flat();
}

function sharedPart([first = [], ...others]: readonly Square[][]): Ship | null {
  const shared = first.filter((square) =>
    others.every((squares) => squares.some((other) => keyOf(other) === keyOf(square))),
  );
  const [start, end] = [shared[0], shared.at(-1)];
  return start && end ? { start, end } : null;
}
