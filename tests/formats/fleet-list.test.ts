import { describe, expect, test } from "vitest";
import { readFleet } from "../../engine/formats/fleet/read-fleet.ts";
import { writeList } from "../../engine/formats/fleet/list.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { fleet, STANDARD_FLEET } from "../support/notation.ts";

const { eecs183, umbc, classic } = ruleSets;

const CLEAN = "(1,B) (1,C)\n(4,G) (6,G)\n";
const TWO_SHIPS = { ships: fleet("A2-A3 D7-F7"), warnings: [] };
const EXAMPLE = "a ship is its two ends, as in (1,A) (1,B)";

test.each([
  ["a clean file", CLEAN],
  ["bare squares", "1B 1C\n4G 6G\n"],
  ["mixed forms and cases", "(1, b) 1c\n[ 4 ,  G ] (6 g)\n"],
  ["letters first", "B1 (C, 1)\ng4 6G\n"],
  ["one line", "1B 1C 4G 6G"],
  ["a line for each end", "1B\n1C\n4G\n6G"],
  ["no spaces", "(1,B)(1,C)\n4G6G"],
  ["a byte-order mark and CRLF", "\ufeff1B 1C\r\n4G 6G\r\n"],
  ["bare carriage returns", "1B 1C\r4G 6G\r"],
  ["tabs and non-breaking spaces", "\t1B\t1C\n4\u00a0G\u00a06G  \n"],
  ["commas and semicolons", "1B,1C\n4;G;6;G;\n"],
  ["a spreadsheet's quotes and empty rows", '"start","end"\n"1,B","1,C"\n"",""\n"4","G","6","G"\n'],
  ["dashes", "(1,B)-(1,C)\n4G – 6G\n"],
  ["a long dash", "1B—1C\n4G - 6G\n"],
  ["blank lines", "\n\n1B 1C\n \n\n4G 6G\n\n"],
  ["comments", "# not 8A 8B\n1B 1C # Destroyer\n  #\n4G 6G#8H\n"],
  ["names on some lines", "Destroyer 1B 1C\n4G 6G"],
  ["bullets and numbers", "- 1B 1C\n2. 4G 6G"],
  ["banners of comment marks", "########\n# fleet\n########\n1B 1C\n4G 6G\n"],
])("a list with %s gives the same fleet", (_, text) => {
  expect(readFleet(eecs183, text)).toEqual(TWO_SHIPS);
});

test("a list uses the rule set's own rows and columns, and keeps the ends' order", () => {
  expect(readFleet(umbc, "(A, 0) (A, 9)\n3J 3i").ships).toEqual(fleet("A1-A10 J4-I4"));
  expect(readFleet(classic, "A10 A6 10J 10G C1 C3 E1 E3 G1 G2").ships).toEqual(
    fleet("A10-A6 J10-G10 C1-C3 E1-E3 G1-G2"),
  );
});

test("we write a list one ship to a line", () => {
  expect(writeList(eecs183, TWO_SHIPS.ships)).toBe(CLEAN);
});

describe("a title", () => {
  test.each([
    "grid1.txt",
    "start;end",
    "sep=;\nShip;Start;End",
    "```text\nMy fleet",
    "Player 1",
    "Ada's 2 ships",
    "Ada’s 2 ships",
    "Flotté 2",
    "My fleet\n========",
    "My fleet\n-- -----",
    "My fleet # 1A\n~~~~~~~~ # underline",
    "# a comment\nMy fleet",
    "-----",
    "2026",
    "2nds and abc12",
    "To be set",
    "Battleship",
    "Cruisers",
    "Bigger to be",
    "A fleet",
  ])("%j is passed over", (title) => {
    expect(readFleet(eecs183, `${title}\n${CLEAN}`)).toEqual(TWO_SHIPS);
  });

  test.each([
    "3FF",
    "10FF",
    "FF3",
    "FF10",
    "11 12",
    "3,  4",
    "lA lB",
    "(lOA) - (lOB)",
    "my CARRIER",
    "Cruiser AA AC",
  ])("%j might be a mistyped ship, so it is passed over with a warning", (title) => {
    const { ships, warnings } = readFleet(eecs183, `\n${title}\n${CLEAN}`);
    expect(ships).toEqual(TWO_SHIPS.ships);
    expect(warnings).toEqual([{ line: 2, message: `"${title}" is taken for a title` }]);
  });

  test("does not take a ship with a dash for its underline", () => {
    expect(readFleet(eecs183, "Fleet\n1B-1C\n4G-6G")).toEqual(TWO_SHIPS);
    expect(readFleet(eecs183, "Fleet\n-1B 1C\n4G 6G")).toMatchObject({ line: 2 });
    expect(readFleet(eecs183, "Fleet\n1B-\n1C\n4G 6G")).toEqual(TWO_SHIPS);
  });
});

describe("a spreadsheet's names for its columns", () => {
  test.each(["Ship;Start;End", "From,To end"])("%j are passed over under a title", (names) => {
    expect(readFleet(eecs183, `My fleet\n${names}\n${CLEAN}`)).toEqual(TWO_SHIPS);
  });

  test.each(["1st ship,end", "start,end 2", "Cruiser,start,end", ",start"])(
    "are not %j",
    (names) => {
      expect(readFleet(eecs183, `My fleet\n${names}\n${CLEAN}`)).toMatchObject({ line: 2 });
    },
  );
});

test("a title that may be a ship is blamed for a fleet that is a ship short", () => {
  expect(readFleet(classic, "\nCarrier AA AE\nC1 C4\nE1 E3\nG1 G3\nI1 I2")).toEqual({
    code: "invalid",
    line: 2,
    message:
      '"Carrier AA AE" is no ship, and without it the fleet\'s lengths are 4, 3, 3, 2; this rule set needs exactly 5, 4, 3, 3, 2',
  });
});

test("a first line is no title where no line has a square, or where it is a ship alone", () => {
  const message = `"lA" is not a square; ${EXAMPLE}`;
  expect(readFleet(eecs183, "lA lB")).toMatchObject({ line: 1, message });
  expect(readFleet(eecs183, "lA lB\nlC lD")).toMatchObject({ line: 1, message });
  expect(readFleet(eecs183, "Fleet\n1B 1C\nthe end")).toMatchObject({ line: 3 });
});

test("where letters name the columns, the remedy for a turned fleet says so", () => {
  expect(readFleet(eecs183, "Carrier,1H,H").message).toMatch(
    /; the fleet would fit if letters named rows, but here they name columns, so swap/,
  );
});

test("a tab is quoted as a space, and the brackets as they were written", () => {
  const quoted = (text) => /\(in "(.*)"\)$/.exec(readFleet(eecs183, text).message)?.[1];
  expect(quoted("1A\t2B")).toBe("1A 2B");
  expect(quoted("8A 8B (1,A) [2,B]")).toBe("(1,A) [2,B]");
  expect(quoted("8A 8B\n[1,A]\n(2,B)")).toBe("[1,A] (2,B)");
  expect(quoted("8A 8B 1A - 2B;")).toBe("1A - 2B");
});

test("ships given by name beside others need no warning", () => {
  expect(readFleet(umbc, "A1 A2 A3 A4\nC1 C2").warnings).toMatchObject([{ line: 1 }]);
  expect(readFleet(umbc, "A 2 H 2\nJ2 J1")).toMatchObject({ warnings: [] });
  expect(readFleet(umbc, "A1\nA3\nC1 C2")).toEqual({ ships: fleet("A2-A4 C2-C3"), warnings: [] });
});

describe("beyond five ships", () => {
  const FIVE = "1A 1E\n3A 3D\n5A 5C\n7A 7C\n1H 2H";
  const message = "only the first 5 ships are used; the rest is ignored";

  test("eecs183 ignores the rest with a warning", () => {
    const ships = fleet(STANDARD_FLEET);
    expect(readFleet(eecs183, `(${FIVE})`)).toEqual({ ships, warnings: [] });
    expect(readFleet(eecs183, `${FIVE}\n\n8G 8H`)).toEqual({
      ships,
      warnings: [{ line: 7, message }],
    });
    expect(readFleet(eecs183, `3FF\n${FIVE} the end`).warnings).toEqual([
      { line: 1, message: '"3FF" is taken for a title' },
      { line: 6, message },
    ]);
  });

  test("umbc takes them all", () => {
    expect(readFleet(umbc, `${FIVE}\n8G 8H`).ships).toHaveLength(6);
  });
});

test.each([
  ["", 1, "the fleet has no ship"],
  ["My fleet\n", 1, "the fleet has no ship"],
  ["# one\n\n# two\n# three\n\n", 4, "the fleet has no ship"],
  ["1B 1C\r\n4G\r\n\r\n", 2, 'the ship "4G" has only one end'],
  ["1B 1C\r2A\r7A", 2, 'the ship (2,A)-(7,A) is 6 squares long; ships are 2 to 5 (in "2A 7A")'],
  ["1B 1C\n\nc1,c3", 3, 'the ship (1,C)-(3,C) overlaps (1,B)-(1,C) at (1,C) (in "c1,c3")'],
  [
    "8H 12H",
    1,
    'the ship (8,H)-(12,H) is off the board, which runs from (1,A) to (8,H) (in "8H 12H")',
  ],
  ["1B 1C\nnote: 4G", 2, 'the ship "note: 4G" has only one end'],
  ["Destroyer 1B 1C\nSubmarine 4GG 6GG", 2, `"4GG" is not a square; ${EXAMPLE}`],
  ["(1,B) (1,C)\n(1,E5 (3,E)", 2, `"(1,E5 (3,E)" is not a square; ${EXAMPLE}`],
  [
    "2B,2C,2E\n5A,5B",
    1,
    '"2B,2C,2E" is not one ship: its squares must lie in a line, without a gap',
  ],
  ["1A H 2\n3A V", 2, '"3A V" has a start and a direction, but needs a length too'],
  ["2,6,5,V", 1, '"2,6,5,V" gives its start as two numbers; squares run from (1,A) to (8,H)'],
  ["Submarine 1A 1B 3", 1, 'the squares of "Submarine 1A 1B 3" make a ship of 2, not 3'],
  ["1B 1CC\n4G 6G", 1, `"1CC" is not a square; ${EXAMPLE}`],
  ["0 0 0 1", 1, '"0 0 0 1" gives its start as two numbers; squares run from (1,A) to (8,H)'],
  ["Title\nSubtitle\n1B 1C", 2, `"Subtitle" is not a square; ${EXAMPLE}`],
  ["1B 1C\n(-4,G) (6,G)", 2, `"-4" is not a square; ${EXAMPLE}`],
  ["1B 1C\nB1234567890 1C", 2, `"B1234567890" is not a square; ${EXAMPLE}`],
  ["1B 1C\n\x1b[2J", 2, `"\\u001b" is not a square; ${EXAMPLE}`],
])("the list %j is refused at line %i", (text, line, message) => {
  expect(readFleet(eecs183, text)).toEqual({ code: "invalid", line, message });
});

test("classic refuses a short fleet at the list's last line", () => {
  expect(readFleet(classic, "A1 A5\nC1 C2\n")).toEqual({
    code: "invalid",
    line: 2,
    message: "the fleet's lengths are 5, 2; this rule set needs exactly 5, 4, 3, 3, 2",
  });
});

test.each([
  [umbc, "Patrol AO BO", "A1 A2"],
  [umbc, "Battleship AO DO", "A1 A2"],
  [umbc, "Boat: (A, O) to (B, O)", "A1 A2"],
  [umbc, "AO BO CO", "A1 A2"],
  [umbc, "Tug Al Bl", "C1 C2"],
  [umbc, "Tug \u04100 \u04120", "A1 A2"],
  [eecs183, "Tug (l,A) (I,B)", "3A 3B"],
])("a first ship that is mistyped is not lost in silence (%#)", (rules, first, second) => {
  expect(readFleet(rules, `${first}\n${second}`).warnings).toEqual([
    { line: 1, message: `"${first}" is taken for a title` },
  ]);
});

test.each(["Go Blue", "How to do it", "Al and Jo, again"])(
  "%j is a title and no mistyped ship",
  (title) => {
    expect(readFleet(umbc, `${title}\nA1 A2`).warnings).toEqual([]);
  },
);
