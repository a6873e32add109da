import { expect, test } from "vitest";
import { findGrid, wholeRows, withoutLabels } from "../../engine/formats/fleet/picture-grid.ts";
import { findStray, shipSquaresIn } from "../../engine/formats/fleet/picture.ts";
import { ruleSets } from "../../engine/rules/presets.ts";

const linesOf = (texts) => texts.map((text, at) => ({ text, number: at + 1 }));
const rowsOf = (text) => text.split("/").map((row) => ({ cells: [...row] }));

test.each([
  ["bars", (cells) => `|${cells.join("|")}|`],
  ["box lines", (cells) => `│${cells.join("│")}│`],
  ["brackets", (cells) => cells.map((cell) => `[${cell}]`).join(" ")],
  ["quotes and commas", (cells) => cells.map((cell) => `"${cell}"`).join(",")],
  ["semicolons", (cells) => cells.join(";")],
  ["tabs", (cells) => cells.join("\t")],
  ["nothing", (cells) => cells.join("")],
])("blank cells are water between %s", (_, draw) => {
  const rows = ["SS   ", "     ", "  S  ", "  S  ", "    S"];
  const grid = findGrid(
    { ...ruleSets.classic, size: 5 },
    linesOf(rows.map((row) => draw([...row]))),
  );
  expect(grid.rows.map(({ cells }) => cells.map((cell) => cell || " ").join(""))).toEqual(rows);
});

test.each(["1", "01", "1.", "1)", "a", "A)"])("a row may be labelled %s", (first) => {
  const labels = [..."0123"].map((at) =>
    first.replace(/[1aA]/, (c) => String.fromCharCode(c.charCodeAt(0) + +at)),
  );
  const rows = labels.map((label) => ({ cells: [label, ..."oooo"] }));
  expect(withoutLabels({ ...ruleSets.classic, size: 4 }, rows).rows).toEqual(
    rowsOf("oooo/oooo/oooo/oooo"),
  );
});

test("a list of lists on one line is a line for each row", () => {
  expect(wholeRows(2, linesOf([" ", "[[0,1],[1,0]]", ""]))).toEqual([
    { text: "[[0,1]", number: 2 },
    { text: "[1,0]]", number: 2 },
  ]);
});

test("a sea of spaces gets back the ends of its rows", () => {
  const padded = (texts) => wholeRows(4, linesOf(texts)).map(({ text }) => text);
  expect(padded([" **", "", "", "****", " "])).toEqual([" ** ", "    ", "    ", "****"]);
  expect(padded([" **    ", "\t", " ", "****\u00a0"])).toEqual([" ** ", "    ", "    ", "****"]);
  expect(padded([" *", "", "", ""])).toEqual([" *  ", "    ", "    ", "    "]);
});

test.each([
  ["lists on several lines", ["[[0],[1]", "[0],[1]]"]],
  ["one list", ["[0],[1]"]],
  ["too few lines", [" **", "", "**"]],
  ["more below", [" **", "", "", "**", "**"]],
  ["a line too long", [" ****", "", "", "**"]],
  ["no line that begins with a space", ["** ", "", "", "**"]],
  ["a mark for water first", [" o*", "", "", "**"]],
  ["a mark for water last", [" **", "", "", "*."]],
  ["a number", [" *1", "", "", "**"]],
  ["marks on half the board", [" ***", "", "*", "****"]],
  ["nothing", []],
])("lines are left alone if they have %s", (_, texts) => {
  expect(wholeRows(4, linesOf(texts))).toEqual(linesOf(texts));
});

test.each([
  ["Aoooo/Boooo/Coooo/Doooo", "oooo/oooo/oooo/oooo", "A1"],
  ["0oooo/1oooo/2oooo/oooo", "oooo/oooo/oooo/oooo", "from 0"],
  ["1oooo/2oooo/oooo/oooo", "1oooo/2oooo/oooo/oooo", null],
  ["oooo/Boooo/Cooo/oooo", "oooo/oooo/Cooo/oooo", null],
  ["oooo/BooBo/oooo/oooo", "oooo/BooBo/oooo/oooo", null],
  ["ooooa/ooooB/ooooC/ooooS", "oooo/oooo/oooo/ooooS", null],
  ["1oooo1/2oooo2/3oooo3/4oooo4", "oooo/oooo/oooo/oooo", "1A"],
])("the rows %s are %s without their labels", (rows, bare, labelling) => {
  expect(withoutLabels({ ...ruleSets.classic, size: 4 }, rowsOf(rows))).toEqual({
    rows: rowsOf(bare),
    labelling,
  });
});

test.each([
  ["SSS/SSo", "SSSSS"],
  ["SS/SS", "SSSS"],
  ["SOO/OOo", "S"],
  ["SO./...", "SO"],
  ["S**/***", "S"],
  ["100/000", "1"],
  ["o__/___", "o"],
  ["oS_/___", "S"],
  ["oo/oo", ""],
  ["11/11", ""],
])("the ships in %s are %j", (rows, marks) => {
  expect(shipSquaresIn(rowsOf(rows)).map(({ mark }) => mark)).toEqual([...marks]);
});

test.each([
  ["SS.../.....", undefined],
  ["X..../.....", undefined],
  ["SS.XX/.....", "X"],
  ["SS.AA/.....", undefined],
  ["SS.AB/.....", "A"],
  ["SS.A./A....", "A"],
  ["A\ufffd.../.....", "\ufffd"],
])("the stray mark in %s is %s", (rows, mark) => {
  expect(findStray(shipSquaresIn(rowsOf(rows)))?.mark).toBe(mark);
});
