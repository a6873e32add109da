import { describe, expect, test } from "vitest";
import { readFleet } from "../../engine/formats/fleet/read-fleet.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { fleet } from "../support/notation.ts";

const small = (name) => ({ ...ruleSets[name], size: 5 });
const [eecs183, umbc] = ["eecs183", "umbc"].map(small);

const ROWS = ["ooooo", "oSSoo", "ooooS", "ooooS", "ooooS"];
const TWO_SHIPS = { ships: fleet("B2-B3 C5-E5"), warnings: [] };
const TELL_APART = "give each ship a mark of its own, or its two ends in a list";

const read = (rules, rows) => readFleet(rules, rows.join("\n"));
const drawn = (ship, water) => ROWS.map((row) => row.replace(/o/g, water).replace(/S/g, ship));
const spaced = (gap, rows = ROWS) => rows.map((row) => [...row].join(gap));
const labelled = (labels, rows = ROWS) => rows.map((row, index) => labels[index] + row);

test.each(["So", "sO", "*-", "#.", "S~"])("ships and water may be drawn as %s", ([ship, water]) => {
  expect(read(eecs183, drawn(ship, water))).toEqual(TWO_SHIPS);
});

test.each([
  ["spaces", spaced("   ")],
  ["tabs", spaced("\t")],
  ["commas", spaced(",")],
  ["bars", spaced(" | ")],
  ["quotes and semicolons", spaced('";"')],
  ["a byte-order mark, CRLF and blank lines", ["\ufeff", ...ROWS.map((row) => `${row}\r\n\r`)]],
  ["row labels", labelled("12345")],
  ["row labels with colons", labelled(["1:", "2:", "3:", "4:", "5:"])],
  ["a header", ["a b c d e", ...ROWS]],
  ["a title", ["My fleet", ...ROWS]],
  ["a title that ends like a header", ["Columns ABCDE", "ABCDE", ...ROWS]],
  ["a title that begins like a header", ["ABCDE 2", "ABCDE", ...ROWS]],
  ["a title that begins like a row", ["Soooo good", ...ROWS]],
  ["a title that ends like a row", ["My SOSOS", ...ROWS]],
  ["a title with a square in it", ["Plan B2", ...ROWS]],
  ["an underlined title", ["My fleet", "========", ...ROWS]],
  ["an underlined header", ["  ABCDE", "  -----  ", ...ROWS]],
  ["a title underlined like the water", ["Fleet", "-----", ...drawn("*", "-")]],
  ["a title, then water like an underline", ["Fleet", ...drawn("*", "-")]],
  ["a header, then water like an underline", ["ABCDE", ...drawn("*", "~")]],
  ["all of these", ["Your grid", "_", "  A B C D E", "=====", ...spaced(" ", labelled("12345"))]],
])("a picture with %s gives the same fleet", (_, rows) => {
  expect(read(eecs183, rows)).toEqual(TWO_SHIPS);
});

test("headers and labels follow the rule set", () => {
  const water = Array(5).fill("oooooooooo");
  const tenRows = [...ROWS.map((row) => `${row}ooooo`), ...water];
  const tenByTen = (labels) => ({ ...ruleSets.eecs183, size: 10, labels });
  const numbers = Array.from({ length: 10 }, (_, index) => index + 1);
  const pictures = [
    ["A0", "0 1 2 3 4 5 6 7 8 9", "ABCDEFGHIJ"],
    ["A1", numbers.join(" "), "abcdefghij"],
    ["1A", "A B C D E F G H I J", numbers],
  ];
  for (const [labels, header, rowLabels] of pictures) {
    const rows = ["Title", header, ...labelled(rowLabels, tenRows)];
    expect(read(tenByTen(labels), rows)).toEqual(TWO_SHIPS);
  }
});

describe("touching ships", () => {
  const CORNER = ["ooooo", "SSSoo", "ooSoo", "ooSoo", "ooooo"];
  const BLOCK = ["SSSSS", "SSSSS", "SSSSo", "SSSoo", "ooooo"];

  test("are refused where sinkings are announced", () => {
    expect(read(eecs183, ["Title", ...CORNER])).toEqual({
      code: "invalid",
      line: 3,
      message: `ships touch at (2,C), (2,B), (3,C), and the picture does not show where each ends; ${TELL_APART} (in "SSSoo")`,
    });
  });

  test("end to end are one ship where sinkings are announced", () => {
    const rows = ["SSSSS", ...Array(4).fill("ooooo")];
    expect(read({ ...eecs183, fleet: [3, 2] }, rows).ships).toEqual(fleet("A1-A5"));
  });

  test("are split into 5, 4, 3, 3, 2 under umbc, if they can be", () => {
    expect(read(umbc, BLOCK).ships).toEqual(fleet("A1-A5 B1-B3 B4-B5 C1-C4 D1-D3"));
  });

  test("are otherwise split by their longest runs", () => {
    expect(read(umbc, CORNER).ships).toEqual(fleet("B1-B3 C3-D3"));
  });
});

const NEITHER = "is neither a ship (S * #) nor water (o - . ~)";

test.each([
  ["a row too few", ROWS.slice(1), 4, "the picture has 4 rows; it needs 5"],
  ["only two rows", ROWS.slice(3), 2, "the picture has 2 rows; it needs 5"],
  ["a row too many", [...ROWS, "ooooo"], 6, '"ooooo" is a line too many; the picture needs 5 rows'],
  ["a note at the end", [...ROWS, "bye"], 6, '"bye" is a line too many; the picture needs 5 rows'],
  ["a long row", ROWS.with(2, "ooooSo"), 3, 'the row "ooooSo" has 6 squares; it needs 5'],
  ["a short row", ROWS.with(2, "S"), 3, 'the row "S" has 1 square; it needs 5'],
  ["a miss", ROWS.with(3, "oXooS"), 4, `"X" ${NEITHER} (in "oXooS")`],
  ["a hit", drawn("*", "-").with(1, "-*O--"), 2, `"O" ${NEITHER} (in "-*O--")`],
  [
    "a hit in a row with no water",
    drawn("*", "-").with(0, "**O**"),
    1,
    `"O" ${NEITHER} (in "**O**")`,
  ],
  ["an emoji", ROWS.with(1, "o🚢Soo"), 2, `"🚢" ${NEITHER} (in "o🚢Soo")`],
  ["a mistyped first row", ROWS.with(0, "oo0oo"), 1, `"0" ${NEITHER} (in "oo0oo")`],
  ["a letter in the first column", ROWS.with(1, "XXooo"), 2, `"X" ${NEITHER} (in "XXooo")`],
  ["a wrong label", labelled("12445"), 3, 'the row begins with "4", but it is row 3'],
  [
    "an underline where a row is missing",
    ["Fleet", "-----", ...ROWS.slice(1)],
    6,
    "the picture has 4 rows; it needs 5",
  ],
  ["no ship", ["Title", ...drawn("o", "o")], 2, "the fleet has no ship"],
  [
    "a lone square",
    ROWS.with(4, "SoooS"),
    5,
    `the ship (5,A)-(5,A) is 1 square long; ships are 2 to 5; if ships touch end to end, ${TELL_APART} (in "SoooS")`,
  ],
])("a picture with %s is refused", (_, rows, line, message) => {
  expect(read(eecs183, rows)).toEqual({ code: "invalid", line, message });
});

test("a first row that is all ship, or begins like an underline, is a row", () => {
  const water = Array(3).fill("ooooo");
  expect(read(umbc, ["ABCDE", "*****", "oooo*", ...water]).ships).toEqual(fleet("A1-A5 B5-B5"));
  expect(read(umbc, ["ABCDE", "**ooo", "ooooo", ...water]).ships).toEqual(fleet("A1-A2"));
  expect(read(umbc, ["ABCDE", "ooo**", "ooooo", ...water]).ships).toEqual(fleet("A4-A5"));
  expect(read(umbc, ["ABCDE", "*ooo*", "ooooS", ...water]).ships).toEqual(fleet("A1-A1 A5-B5"));
  expect(read(umbc, ["ABCDE", "*****", "ooooo", ...water]).ships).toEqual(fleet("A1-A5"));
});
