import { expect, test } from "vitest";
import {
  emptyBoard,
  lengthsAfloat,
  markAt,
  resolveShot,
  shipAt,
  withoutShips,
} from "../../engine/rules/board.ts";
import { fleet, ship, square, squares } from "../support/notation.ts";

/** A Submarine with a Destroyer alongside. */
function boardWith({ hits = "", misses = "" } = {}) {
  const board = { ...emptyBoard(5), lengths: [3, 2], ships: fleet("A1-A3 B1-B2") };
  for (const { row, col } of squares(hits)) board.marks[row * 5 + col] = "hit";
  for (const { row, col } of squares(misses)) board.marks[row * 5 + col] = "miss";
  return board;
}

test("a new board has no fleet and no mark", () => {
  const marks = Array(25).fill(null);
  expect(emptyBoard(5)).toEqual({ size: 5, lengths: [], ships: null, marks, sunk: [] });
});

test("a shot misses water and hits a ship", () => {
  expect(resolveShot(boardWith(), square("B3"))).toEqual({ result: "miss" });
  expect(resolveShot(boardWith(), square("A2"))).toEqual({ result: "hit" });
});

test("a ship sinks at its own last square, whatever has hit its neighbour", () => {
  const board = boardWith({ hits: "A1 A3" });
  expect(resolveShot(board, square("A2"))).toEqual({ result: "sunk", length: 3 });
  expect(resolveShot(board, square("B1"))).toEqual({ result: "hit" });
});

test("a repeated shot is a miss even where a ship lies", () => {
  const board = boardWith({ hits: "B1", misses: "E5" });
  expect(resolveShot(board, square("B1"))).toEqual({ result: "miss", repeat: true });
  expect(resolveShot(board, square("E5"))).toEqual({ result: "miss", repeat: true });
});

test("the enemy's copy of a board keeps the marks and hides the ships", () => {
  const board = boardWith({ hits: "B1", misses: "E5" });
  const tracked = withoutShips(board);
  expect(squares("B1 E5 A1").map((place) => markAt(tracked, place))).toEqual(["hit", "miss", null]);
  expect(shipAt(board, square("B2"))).toEqual(ship("B1-B2"));
  expect(shipAt(tracked, square("B2"))).toBeUndefined();
});

test("one sunk Submarine leaves the other afloat", () => {
  const lengths = Object.freeze([5, 4, 3, 3, 2]);
  expect(lengthsAfloat({ lengths, sunk: [3, 5] })).toEqual([4, 3, 2]);
});
