/** Squares as tests write them under any rule set: the row's letter, then the column from 1. */

export const square = (name) => ({ row: name.charCodeAt(0) - 65, col: Number(name.slice(1)) - 1 });

export const squares = (names) => names.split(" ").filter(Boolean).map(square);

/** `"A1-A3"`. */
export function ship(ends) {
  const [start, end] = ends.split("-").map(square);
  return { start, end };
}

/** `"A1-A3 C1-D1"`. */
export const fleet = (ships) => ships.split(" ").filter(Boolean).map(ship);

/** Legal under all three rule sets, and no two ships touch. */
export const STANDARD_FLEET = "A1-A5 C1-C4 E1-E3 G1-G3 A8-B8";
