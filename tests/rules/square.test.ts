import { describe, expect, test } from "vitest";
import {
  allSquares,
  colLabel,
  formatExtent,
  formatSquare,
  isOnBoard,
  neighbours,
  parseSquare,
  rowLabel,
  squareAt,
  squareIndex,
} from "../../engine/rules/square.ts";
import { square, squares } from "../support/notation.ts";

const [eecs183, umbc, classic] = ["1A", "A0", "A1"].map((labels) => ({ labels }));

test("a board ends at its four edges", () => {
  const isOn = (named) => isOnBoard(8, named);
  expect(squares("A1 A8 H1 H8").map(isOn)).toEqual([true, true, true, true]);
  expect([{ row: -1, col: 0 }, ...squares("A0 A9 I1")].filter(isOn)).toEqual([]);
});

test("squares are numbered in row order", () => {
  expect(squareIndex(8, square("C4"))).toBe(19);
  expect(squareAt(8, 19)).toEqual(square("C4"));
  expect(allSquares(3)).toEqual(squares("A1 A2 A3 B1 B2 B3 C1 C2 C3"));
});

test("neighbours come above, right, below, left, and never off the board", () => {
  expect(neighbours(8, square("C3"))).toEqual(squares("B3 C4 D3 C2"));
  expect(neighbours(8, square("A1"))).toEqual(squares("A2 B1"));
  expect(neighbours(8, square("H8"))).toEqual(squares("G8 H7"));
});

test("each rule set shows a square in its own way", () => {
  const shown = [eecs183, umbc, classic].map((rules) => formatSquare(rules, { row: 1, col: 4 }));
  expect(shown).toEqual(["(2,E)", "(B, 4)", "B5"]);
  expect(formatExtent({ ...eecs183, size: 8 })).toBe("(1,A) to (8,H)");
  expect(formatExtent({ ...umbc, size: 10 })).toBe("(A, 0) to (J, 9)");
});

test("a line beyond the alphabet has no letter", () => {
  expect([-1, 0, 25, 26].map((row) => rowLabel(classic, row))).toEqual(["?", "A", "Z", "?"]);
  expect(colLabel(eecs183, 26)).toBe("?");
});

describe("reading a move", () => {
  test.each(["2E", "2e", "2 E", "2,E", "(2,E)", "(2, E)", " ( 2 ,  e )\t", "02E"])(
    "%j is row 2, column E",
    (text) => expect(parseSquare(eecs183, text)).toEqual({ row: 1, col: 4 }),
  );

  test.each(["B4", "b4", "B 4", "B,4", "(B, 4)", " ( b  ,  4 ) ", "B\u00a04"])(
    "%j is row B, column 4, counted from 0 or from 1",
    (text) => {
      expect(parseSquare(umbc, text)).toEqual({ row: 1, col: 4 });
      expect(parseSquare(classic, text)).toEqual({ row: 1, col: 3 });
    },
  );

  test("a square off the board is still a square", () => {
    expect(parseSquare(umbc, "Z 99")).toEqual({ row: 25, col: 99 });
    expect(parseSquare(classic, "A0")).toEqual({ row: 0, col: -1 });
    expect(parseSquare(eecs183, "10P")).toEqual({ row: 9, col: 15 });
  });

  test("the row comes first, and nothing else may stand beside the square", () => {
    const named = (rules, texts) => texts.filter((text) => parseSquare(rules, text) !== null);
    const neither = ["", "()", "2", "E", "22", "EE", "é2", "2é"];
    const numberFirst = ["2EE", "x2E", "(2E", "2E)", "2(E)", "(2)E", "2,,E", "-2E", "1234567890E"];
    const letterFirst = ["BB4", "B4x", "B-4", "B4.5", "B,,4", "B,x4", "B1234567890"];
    expect(named(eecs183, [...neither, ...numberFirst, "E2"])).toEqual([]);
    expect(named(classic, [...neither, ...letterFirst, "4B"])).toEqual([]);
  });
});
