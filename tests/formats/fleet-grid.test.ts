import { expect, test } from "vitest";
import { readFleet } from "../../engine/formats/fleet/read-fleet.ts";
import { findGrid } from "../../engine/formats/fleet/picture-grid.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { fleet } from "../support/notation.ts";

const small = (name, more) => ({ ...ruleSets[name], size: 5, ...more });
const ROWS = ["ooooo", "oSSoo", "ooooS", "ooooS", "ooooo"];
const SHEET = ["S,S,,,", ",,,,", ",,,,", ",,,,", ",,,S,S"];
const SHEET_ROWS = ["SS___", "_____", "_____", "_____", "___SS"];
const EMPTY = ",,,,";

function gridOf(texts) {
  const lines = texts.map((text, at) => ({ text, number: at + 1 }));
  const { rows, fault } = findGrid(small("umbc"), lines);
  if (fault) return `${fault.line}: ${fault.message}`;
  return rows.map(({ cells }) => cells.map((cell) => cell || "_").join(""));
}

test.each([
  ["a header below", [...ROWS, "1 2 3 4 5"], ROWS],
  ["a header from 0", ["012345", ...ROWS], ROWS],
  ["a header for a wider board", ["ABCDEFG", "=====", ...ROWS], ROWS],
  ["a border", ["+-------+", ...ROWS.map((row) => `| ${row} |`), "+-------+"], ROWS],
  ["comments", ["# mine", ...ROWS.toSpliced(2, 0, "  #the middle"), "#  the end"], ROWS],
  ["a comment as an underlined title", ["# my fleet", "=====", ...ROWS], ROWS],
  ["a wall", ["%%%%%%%", ...ROWS.map((row) => `%${row}%`), "%%%%%%%"], ROWS],
  ["empty rows around", [EMPTY, ...ROWS.map((row) => [...row].join()), EMPTY], ROWS],
  ["empty rows below", [...SHEET, EMPTY, EMPTY], SHEET_ROWS],
  ["empty rows above", [EMPTY, EMPTY, ...SHEET], SHEET_ROWS],
  ["empty columns at the right", SHEET.map((row) => `${row},,`), SHEET_ROWS],
  [
    "labels, and empty columns at both sides",
    [..."ABCDE"].map((label) => `${label},,S,,,,,`),
    Array(5).fill("_S___"),
  ],
])("the rows are found with %s", (_, texts, rows) => expect(gridOf(texts)).toEqual(rows));

const ADVICE = "; empty cells at the edge may not be saved, so give water a mark";

test.each([
  [["ABCDE", ...ROWS.slice(1)], "5: the picture has 4 rows; it needs 5"],
  [Array(7).fill("ooooooo").with(3, "ooSSooo"), '1: the row "ooooooo" has 7 squares; it needs 5'],
  [ROWS.with(1, "\to\tS\tS\to "), '2: the row "o S S o" has 4 squares; it needs 5'],
  [SHEET.with(1, ",,,"), `2: the row ",,," has 4 squares; it needs 5${ADVICE}`],
  [SHEET.with(1, ",,,,,S"), '2: the row ",,,,,S" has 6 squares; it needs 5'],
  [ROWS.with(1, "XoSSoo"), '2: the row begins with "X", but it is row B'],
  [ROWS.with(1, "SoSSoo"), '2: the row "SoSSoo" has 6 squares; it needs 5'],
  [ROWS.with(1, "?oSSoo"), '2: the row "?oSSoo" has 6 squares; it needs 5'],
  [ROWS.with(1, "XoSSooo"), '2: the row "XoSSooo" has 7 squares; it needs 5'],
  [ROWS.map((row, at) => "01334"[at] + row), '3: the row begins with "3", but it is row 2'],
  [[], "1: the picture has 0 rows; it needs 5"],
])("%j is refused", (texts, fault) => expect(gridOf(texts)).toBe(fault));

test("empty rows or columns to spare at both ends do not show where the board is", () => {
  expect(gridOf([EMPTY, ...SHEET, EMPTY])).toMatch(/^6: .* a line too many/);
  expect(gridOf(SHEET.map((row) => `,${row},`))).toMatch(/^1: .* has 7 squares/);
});

test.each(["abcdefg", "12345", "012345", "12345678", "1 2 3 4 5"])(
  "%j is a header, even above too few rows",
  (header) => {
    expect(gridOf([header, ...ROWS.slice(1)])).toBe("5: the picture has 4 rows; it needs 5");
  },
);

test.each(["+- -+- -+- -+- -+- -+- -+", "┌─────────┐", "#note", "  #  my note"])(
  "%j between the rows is passed over",
  (text) => expect(gridOf(ROWS.toSpliced(2, 0, text))).toEqual(ROWS),
);

test("rows that look like a border or a comment are kept, where a border is not", () => {
  const rows = ["-----", "-**--", "-----", "----*", "----*"];
  expect(gridOf(["+=======+", ...rows, "+=======+"])).toEqual(rows);
  expect(gridOf(["+=======+", ...ROWS.with(2, "#oooo")])).toEqual(ROWS.with(2, "#oooo"));
  expect(gridOf(ROWS.with(2, "+-=~*"))).toEqual(ROWS.with(2, "+-=~*"));
});

test("a header at the bottom is dropped only if a row can be spared", () => {
  expect(gridOf(ROWS.with(4, "ABCDE"))).toEqual(ROWS.with(4, "ABCDE"));
});

test("a wall has one mark on all four sides, and a whole board inside", () => {
  const walled = ["%%%%%%%", ...ROWS.map((row) => `%${row}%`), "%%%%%%%"];
  const broken = [
    walled.with(0, "%%%&%%%"),
    walled.with(6, "%%%&%%%"),
    walled.with(1, "&ooooo%"),
    walled.with(1, "%ooooo&"),
    walled.toSpliced(1, 1),
  ];
  for (const rows of broken) expect(gridOf(rows)).toMatch(/^1: .* has 7 squares; it needs 5$/);
});

test("a line under a heading is an underline only if it is one stroke from end to end", () => {
  const rest = ROWS.slice(1);
  for (const row of ["*oooo", "oooo*", "**==="]) {
    expect(gridOf(["ABCDE", row, ...rest])).toEqual([row, ...rest]);
  }
  expect(gridOf(["ABCDE", " ===== ", ...rest])).toBe("6: the picture has 4 rows; it needs 5");
});

test("an empty row is dropped between whole rows, and kept where the board needs it", () => {
  const filled = ROWS.map((row) => [...row].join());
  expect(gridOf(filled.toSpliced(2, 0, EMPTY))).toEqual(ROWS);
  expect(gridOf([...SHEET.with(4, EMPTY), EMPTY])).toEqual(SHEET_ROWS.with(4, "_____"));
  expect(gridOf([EMPTY, ...SHEET.with(0, EMPTY)])).toEqual(SHEET_ROWS.with(0, "_____"));
  expect(gridOf([...SHEET, EMPTY, "S,,,,"])).toMatch(/^6: .* a line too many/);
  expect(gridOf([EMPTY, "S,,,,", ...SHEET])).toMatch(/^6: .* a line too many/);
});

test("columns at the right are dropped only if all of them are empty", () => {
  const wide = SHEET.map((row) => `${row},,`).with(4, ",,,S,S,,S");
  expect(gridOf(wide)).toBe('1: the row "S,S,,,,," has 7 squares; it needs 5');
});

test.each([
  ["12", 'the row begins with "12", but it is row B'],
  ["1x", 'the row "1x sea ship ship sea sea" has 6 squares; it needs 5'],
])("a row that begins with the word %s is refused", (word, cause) => {
  const rows = Array(5).fill("sea ship ship sea sea");
  expect(gridOf(rows.with(1, `${word} ${rows[1]}`))).toBe(`2: ${cause}`);
});

test("labels from the rule set's own first row need no warning, and others one at that row", () => {
  const warningsOf = (labels) => {
    const lines = ROWS.map((row, at) => ({ text: labels[at] + row, number: at + 3 }));
    return findGrid(small("umbc"), lines).warnings;
  };
  expect(warningsOf("ABCDE")).toEqual([]);
  expect(warningsOf("01234")).toMatchObject([
    { line: 3, message: expect.stringContaining("labelled from 0") },
  ]);
});

const read = (rules, picture) =>
  readFleet(
    rules,
    Array.from({ length: 5 }, (_, row) => picture.split("/")[row] ?? "ooooo").join("\n"),
  );

test.each([
  ["SsSoo", "A1-A3"],
  ["SS**o", "A1-A2 A3-A4"],
  ["SS*oo", "A1-A3"],
  ["S*S*o", "A1-A4"],
  ["AAaao", "A1-A2 A3-A4"],
  ["AAooo/BBooo/ooooo/AAooo", "A1-A2 B1-B2 D1-D2"],
])("the picture %s has the ships %s", (picture, ships) => {
  expect(read(small("eecs183"), picture)).toEqual({ ships: fleet(ships), warnings: [] });
});

test("marks that make no fleet are joined only where the lengths prove it right", () => {
  expect(read(small("classic", { fleet: [3] }), "AABoo").ships).toEqual(fleet("A1-A3"));
  expect(read(small("eecs183"), "AABoo").message).toMatch(/^the ship \(1,C\)-\(1,C\) is 1 square/);
  expect(read(small("umbc"), "SS*oo").ships).toEqual(fleet("A1-A3"));
});

test("ships on most of the board get a warning", () => {
  expect(read(small("umbc"), "ooooo/SSSSS/SSSSS/SSSoo").warnings).toEqual([
    { line: 2, message: '"S" is read as ship, so ships cover most of the board' },
  ]);
  expect(read(small("umbc"), "ooooo/SSSSS/SSSSS/SSooo").warnings).toEqual([]);
  expect(read(small("umbc"), "Soooo").warnings).toEqual([]);
});

test.each([
  ["eecs183", "Soooo/ooooo/SSooo/Soooo", 1, "is 1 square long"],
  ["eecs183", "BBooo/BoAAo/ooAoo", 1, "ships touch at"],
  ["eecs183", "AAooo/ooBBo/AABoo/Aoooo", 2, "ships touch at"],
  ["russian", "SSooo/Soooo", 1, "which this rule set does not allow"],
  ["eecs183", "SSooo/oXooo/ooooo/oooo", 2, "is neither a ship"],
  ["eecs183", "SSoXo/oooo", 2, "has 4 squares"],
])("under %s the picture %s is refused at its first fault", (name, picture, line, cause) => {
  expect(read(small(name), picture)).toMatchObject({
    line,
    message: expect.stringContaining(cause),
  });
});
