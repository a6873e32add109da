import { shipFrom, shipLength, type Ship, type Square } from "../../engine/browser.ts";

function isAcross({ start, end }: Ship): boolean {
  return start.row === end.row;
}

/** The ship with its top or left end as near to `start` as the board's edges allow. */
export function moveShip(size: number, ship: Ship, start: Square, across = isAcross(ship)): Ship {
  const length = shipLength(ship);
  const fit = (at: number, span: number): number => Math.max(0, Math.min(size - span, at));
  const [row, col] = [fit(start.row, across ? 1 : length), fit(start.col, across ? length : 1)];
  return shipFrom({ row, col }, length, across);
}

export function turnShip(size: number, ship: Ship): Ship {
  return moveShip(size, ship, ship.start, !isAcross(ship));
}
