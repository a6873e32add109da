import { expect, test } from "vitest";
import { findTouching, splitByRuns, splitInto } from "../../engine/rules/split.ts";
import { fleet, squares } from "../support/notation.ts";

test("ships touch where their squares turn a corner", () => {
  expect(findTouching(squares("B2 B3 B4 C4"))).toEqual(squares("B4 B3 C4"));
  expect(findTouching(squares("B3 C3 C4"))).toEqual(squares("C3 C4 B3"));
});

test.each(["B2 B3 C4 D4", "B2 B3 D2 D3", "B2 B4 C2 C4", "A1 A2 B5", "A1 B1 E2"])(
  "no ships touch in %s",
  (names) => expect(findTouching(squares(names))).toBeNull(),
);

test.each([
  ["B2 B3 B4 B5 B6", [3, 2], "B2-B4 B5-B6"],
  ["B2 B3 C2 C3", [2, 2], "B2-B3 C2-C3"],
  ["B2 B3 B4 C2", [2, 2], "B2-C2 B3-B4"],
  ["B2 B3 D2 E2 F2", [3, 2], "B2-B3 D2-F2"],
])("%s splits into lengths %j as %s", (names, lengths, ships) => {
  expect(splitInto(squares(names), lengths)).toEqual(fleet(ships));
});

test("a split uses every square and every length, or there is none", () => {
  expect(splitInto(squares("B2 B3 B4"), [2])).toBeNull();
  expect(splitInto(squares("B2 B3"), [2, 2])).toBeNull();
  expect(splitInto(squares("B2 C3"), [2])).toBeNull();
});

test.each([
  ["B2 B3 C2", "B2-B3 C2-C2"],
  ["B2 B3 C2 D2", "B2-D2 B3-B3"],
  ["B2 B3 B4 B6 C2", "B2-B4 B6-B6 C2-C2"],
  ["", ""],
])("by longest runs, across on a tie, %j is %j", (names, ships) => {
  expect(splitByRuns(squares(names))).toEqual(fleet(ships));
});
