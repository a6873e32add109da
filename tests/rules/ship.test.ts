import { expect, test } from "vitest";
import {
  covers,
  formatShip,
  forward,
  isReversed,
  isStraight,
  shipFrom,
  shipLength,
  shipName,
  shipSquares,
} from "../../engine/rules/ship.ts";
import { fleet, ship, square, squares } from "../support/notation.ts";

test("a ship is named for its length", () => {
  const names = ["Destroyer", "Submarine", "Battleship", "Carrier", "ship of length 6"];
  expect([2, 3, 4, 5, 6].map(shipName)).toEqual(names);
});

test("a straight ship keeps to a row or a column", () => {
  expect(fleet("B2-B4 B2-D2 B2-B2 B2-C3").map(isStraight)).toEqual([true, true, true, false]);
});

test.each([
  ["B3-B5", "B3 B4 B5"],
  ["B5-B3", "B3 B4 B5"],
  ["C2-D2", "C2 D2"],
  ["D2-C2", "C2 D2"],
  ["C2-C2", "C2"],
])("the ship %s lies on %s and nowhere else", (ends, names) => {
  const board = [..."ABCDEF"].flatMap((row) => [..."123456"].map((col) => square(row + col)));
  expect(shipSquares(ship(ends))).toEqual(squares(names));
  expect(shipLength(ship(ends))).toBe(squares(names).length);
  expect(board.filter((place) => covers(ship(ends), place))).toEqual(squares(names));
});

test("a ship runs right or down from its start", () => {
  expect(shipFrom(square("B3"), 4, true)).toEqual(ship("B3-B6"));
  expect(shipFrom(square("B3"), 4, false)).toEqual(ship("B3-E3"));
});

test("a ship is shown by its two ends", () => {
  expect(formatShip({ labels: "1A" }, ship("C1-H1"))).toBe("(3,A)-(8,A)");
});

test("a ship typed from its bottom or right end is reversed, and is turned to run forward", () => {
  const typed = fleet("B3-B5 B5-B3 C2-E2 E2-C2 C2-C2");
  expect(typed.map(isReversed)).toEqual([false, true, false, true, false]);
  expect(typed.map(forward)).toEqual(fleet("B3-B5 B3-B5 C2-E2 C2-E2 C2-C2"));
});
