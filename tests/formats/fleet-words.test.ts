import { expect, test } from "vitest";
import {
  hasNumberedStart,
  hasSquare,
  lengthNamed,
  readHeading,
  readNamed,
  squareNames,
  wordsOf,
} from "../../engine/formats/fleet/list-words.ts";
import { readLines } from "../../engine/formats/fleet/list.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { formatShip } from "../../engine/rules/ship.ts";

const heading = (text, letterFirst = true) => readHeading(text.split(" "), letterFirst);

test.each([
  ["12) A1 TO A5", "A1 A5"],
  ["• A1", "A1"],
  ["Ship 1. A1", "Ship 1. A1"],
  ["a(  A ,; 10  )b", "a A10 b"],
  ["[10,j]", "10j"],
  ["(1,2)", "1 2"],
  ["Sub=A1->A3", "Sub A1 A3"],
  ["A1..A3...A5", "A1 A3 A5"],
  ["A10A12 B1B2", "A10 A12 B1 B2"],
  ["-A1", "-A1"],
])("the words of %j are %s", (text, words) => expect(wordsOf(text).join(" ")).toBe(words));

test.each([
  ["h hr hor Horizontally across r right e east", [0, 1]],
  ["v vd ver vertical d DOWN s south", [1, 0]],
  ["hl l left w west", [0, -1]],
  ["vu u up n north", [-1, 0]],
])("%s lead the same way, as whole words", (words, step) => {
  for (const word of words.split(" ")) {
    expect(heading(`A1 ${word} 3`)).toEqual({ start: "A1", isSpaced: false, step, length: 3 });
    expect(heading(`A1 xxx${word} 3`)).toBeNull();
  }
  expect(heading(`A1 ${words.split(" ").at(-1)}ward 3`)).toBeNull();
});

test.each([
  ["Aircraft CARRIER", 5],
  ["battle ship", 4],
  ["Battleship", 4],
  ["Sub", 3],
  ["Subject", null],
  ["Destroyer", 2],
])("%s is %s long", (name, length) => expect(lengthNamed(name, false)).toBe(length));

test.each([
  ["A 2 H 5", true, { start: "A2", isSpaced: true, length: 5 }],
  ["5 A 2 down", true, { start: "A2", length: 5 }],
  ["5 A 2 down", false, { start: "5A", length: 2 }],
  ["10A down 12", true, { start: "10A", length: 12 }],
  ["S A1 H 3", true, { step: [0, 1] }],
  ["S across A1 3", true, { step: [0, 1] }],
  ["2 Cruiser A1 H", true, { length: null }],
  ["2 battle ship A1 H", true, { length: null }],
  ["2 Boat A1 H", true, { length: 2 }],
  ["Cruiser 2 A1 H", true, { length: 2 }],
  ["Ship 1 A1 H 4", true, { length: 4 }],
  ["No. A1 H 4 squares", true, { length: 4 }],
  ["O’Neil_2 A1 H", true, { length: null }],
])("%s is a start with a direction", (text, letterFirst, expected) => {
  expect(heading(text, letterFirst)).toMatchObject(expected);
});

test.each([
  "A1 A2 H",
  "A1 3",
  "A1 H V 3",
  "A1 H 3 4",
  "Ship A1 H 3 4",
  "1 A1 H 3",
  "Ship 1 2 A1 H 3",
  "X Y A1 H 3",
  "? Sub A1 H 3",
  "A1 H 3 xy",
  "A1 H 3x4",
  "A1x H",
  "xA1 H",
])("%s is not", (text) => expect(heading(text)).toBeNull());

test.each([
  ["2 6 H", true],
  ["Sub 2 6 down", true],
  ["Sub 2 down", false],
  ["2 6", false],
  ["2 6 X", false],
  ["2 6 H X", false],
  ["A1 2 6 H", false],
])("whether %s gives its start as two numbers is %s", (text, expected) => {
  expect(hasNumberedStart(text.split(" "))).toBe(expected);
});

test.each([
  ["Carrier A 2 A 6", { squares: ["A2", "A6"], length: null }],
  ["5 A 2 6 A", { squares: ["A2", "6A"], length: null }],
  ["1 A2 A6 long 5", { squares: ["A2", "A6"], length: 5 }],
  ["C 5 A2 A6", { squares: ["A2", "A6"], length: null }],
  ["Carrier ?? sunk", "??"],
  ["Carrier sunk", "Carrier"],
  ["? A2 A6", "?"],
  ["A2 and A6", "and"],
  ["A2 A6 x", "x"],
  ["A2 A6 xy", "xy"],
])("%s reads as %j", (text, expected) => expect(readNamed(text.split(" "))).toEqual(expected));

test.each([
  ["A1 // B2", ["A1"]],
  ["(10, j) - a 10", ["10, j", "a 10"]],
  ["(,)", null],
  ["1AB", null],
])("the squares of %j are %j", (text, names) => expect(squareNames(text)).toEqual(names));

test.each([
  ["go to A1", true],
  ["A1B2", true],
  ["go # A1", false],
  ["goA1", false],
  ["go A1é", false],
])("whether %j has a square is %s", (text, expected) => expect(hasSquare(text)).toBe(expected));

function read(text, rules = ruleSets.classic, isTurned = undefined) {
  const lines = text.split("/").map((text, at) => ({ text, number: at + 1 }));
  return readLines(rules, lines, isTurned).map(
    (entry) => `${entry.form ?? "-"} ${entry.ship ? formatShip(rules, entry.ship) : "refused"}`,
  );
}

test.each([
  ["A1 A3/Sub B1 B3/C3 C1 C2", "ends A1-A3/named B1-B3/every-square C1-C3"],
  ["C1 A1 B1", "every-square A1-C1"],
  ["A 2 H 5", "heading A2-A6"],
  ["A 2 H 2", "ends A2-H2"],
  ["A 2 H 2/B 1 H 4", "heading A2-A3/heading B1-B4"],
  ["A 2 H 5/J1 J2", "ends A2-H5/ends J1-J2"],
  ["A 2 H 5/J1 J12", "heading A2-A6/ends J1-J12"],
  ["A 2 H 5/J12 J1", "heading A2-A6/ends J12-J1"],
  ["A2 H 5/J1 J2", "heading A2-A6/ends J1-J2"],
  ["A 2 right 5/J1 J2", "heading A2-A6/ends J1-J2"],
  ["A1", "- refused"],
  ["A1/C1 C2 C3", "named A1-A1/every-square C1-C3"],
  ["A1/C9 C10 C11", "- refused/every-square C9-C11"],
  ["A1 A2 A4", "every-square refused"],
  ["A1 A3 A3", "every-square refused"],
  ["A1 B2 C1", "every-square refused"],
  ["A1 A2 C1 C2", "- refused"],
  ["Sub A1 A3 3", "named A1-A3"],
  ["Sub A1 B3 9", "named A1-B3"],
  ["A1 H", "heading refused"],
  ["2 6 H", "heading refused"],
  ["Sub A1 H/Patrol B1 H", "heading A1-A3/heading B1-B2"],
  ["Carrier A1 H/Patrol B1 H", "heading A1-A5/heading B1-B2"],
  ["-1A 2A", "- refused"],
  ["1A-2A", "ends A1-A2"],
])("the lines %s are %s", (text, expected) => expect(read(text).join("/")).toBe(expected));

test("a turned reading takes across for down, and a rule set's own order goes first", () => {
  expect(read("A1 H 3", ruleSets.classic, true)).toEqual(["heading A1-C1"]);
  expect(read("5 A 2 down")).toEqual(["heading A2-E2"]);
  expect(read("5 A 2 down", ruleSets.eecs183)).toEqual(["heading (5,A)-(6,A)"]);
});
