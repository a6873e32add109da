import { expect, test } from "vitest";
import {
  commonest,
  CUTS,
  isRowLike,
  packed,
  repeatsMarks,
  wholeRows,
} from "../../engine/formats/fleet-cells.ts";
import { labelCells, withoutLabels } from "../../engine/formats/fleet-labels.ts";
import { findStray, isBeside, shipSquaresIn } from "../../engine/formats/fleet-marks.ts";
import { ruleSets } from "../../engine/rules/presets.ts";

const linesOf = (texts) => texts.map((text, at) => ({ text, number: at + 1 }));
const rowsOf = (text) => text.split("/").map((row) => ({ cells: [...row] }));

test("packing drops separators and emoji styling", () => {
  expect(packed(` a,b;c:d|e│f"g'h[i]j{k}\u2693\ufe0f`)).toBe("abcdefghijk\u2693");
});

const [characters, words, commas, semicolons, tabs, bars, boxes, spaces] = CUTS;

test.each([
  [characters, "S S,o", ["S", "S", "o"]],
  [words, " ship,  sea ", ["ship", "sea"]],
  [commas, `"S", ,'o',`, ["S", "", "o", ""]],
  [commas, "S  o", ["S", "o"]],
  [semicolons, ";S", ["", "S"]],
  [tabs, "\tS", ["", "S"]],
  [bars, "|S", ["", "S"]],
  [boxes, " | |S| | ", ["", "S", ""]],
  [boxes, "A [ ]  [S][ ]", ["A", "", "S", ""]],
  [boxes, "│ │S│", ["", "S"]],
  [spaces, " S ", ["", "S", ""]],
])("a line is cut into cells (%#)", (cut, text, cells) => expect(cut(text)).toEqual(cells));

test("a row repeats about half of its marks", () => {
  expect(["aab", "aabb", "aabc", "abc"].map((text) => repeatsMarks([...text]))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test.each([
  ["o".repeat(6), 10, false],
  ["o".repeat(7), 10, true],
  ["o".repeat(5), 5, true],
  ["o".repeat(28), 10, true],
  ["o".repeat(29), 10, false],
  ["abcdefghij", 10, false],
  ["  SS      ", 10, true],
  ["  SS     ", 10, false],
])("whether %j is like a row of a board of %i is %s", (text, size, isRow) => {
  expect(isRowLike(text, size)).toBe(isRow);
});

test("a list of lists on one line is a line for each row", () => {
  expect(wholeRows(2, linesOf([" ", "[[0,1],[1,0]]", ""]))).toEqual([
    { text: "[[0,1]", number: 2 },
    { text: "[1,0]]", number: 2 },
  ]);
  expect(wholeRows(2, linesOf([`[${"[0],".repeat(9)}]`]))).toHaveLength(4);
});

test("a sea of spaces gets back the ends of its rows", () => {
  const padded = (texts) => wholeRows(4, linesOf(texts)).map(({ text }) => text);
  expect(padded([" **", "", "", "****", " "])).toEqual([" ** ", "    ", "    ", "****"]);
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

test("the commonest value is the first of them on a tie", () => {
  expect(["abb", "baab", ""].map((text) => commonest([...text]))).toEqual(["b", "b", undefined]);
});

test.each([
  ["a o", "A", 1],
  ["1 0 o", "10", 2],
  ["01 o", "1", 1],
  ["0 o", "0", 1],
  ["10 o", "10", 1],
  ["100 o", "10", 0],
  ["1. o", "1", 1],
  ["b) o", "B", 1],
  [".1 o", "1", 0],
  ["o A", "A", 0],
])("of the cells %j, the label %s takes %i", (text, label, count) => {
  expect(labelCells(text.split(" "), label)).toBe(count);
});

test.each([
  ["Aoooo/Boooo/Coooo/Doooo", "oooo/oooo/oooo/oooo", "A1"],
  ["0oooo/1oooo/2oooo/oooo", "oooo/oooo/oooo/oooo", "from 0"],
  ["1oooo/2oooo/oooo/oooo", "1oooo/2oooo/oooo/oooo", null],
  ["1ooo/2ooo/3ooo/oooo/oooo/oooo", "1ooo/2ooo/3ooo/oooo/oooo/oooo", null],
  ["oooo/Boooo/Cooo/oooo", "oooo/oooo/Cooo/oooo", null],
  ["oooo/BooBo/oooo/oooo", "oooo/BooBo/oooo/oooo", null],
  ["ooooa/ooooB/ooooC/ooooS", "oooo/oooo/oooo/ooooS", null],
  ["1oooo1/2oooo2/3oooo3/4oooo4", "oooo/oooo/oooo/oooo", "1A"],
  ["ooooA/ooooB/oooo/oooo", "ooooA/ooooB/oooo/oooo", null],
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

test("a mark of several characters is none of the usual ones", () => {
  const marks = (cells) => shipSquaresIn([{ cells }]).map(({ mark }) => mark);
  expect(marks(["sea", "sea", "o", "S"])).toEqual(["S"]);
  expect(marks(["seas", "seas", "o", "S"])).toEqual(["S"]);
  expect(marks(["a.", "a.", ".a", "o", "o", "o", "O"])).toEqual(["a.", "a.", ".a"]);
});

test.each([
  ["SS.../.....", undefined],
  ["X..../.....", undefined],
  ["SS.XX/.....", "X"],
  ["SS.AA/.....", undefined],
  ["SS.AB/.....", "A"],
  ["SS.A./A....", "A"],
  ["SS.AA/B.C..", undefined],
  ["SS.AA/B.C.D", "B"],
  ["A\ufffd.../.....", "\ufffd"],
])("the stray mark in %s is %s", (rows, mark) => {
  expect(findStray(shipSquaresIn(rowsOf(rows)))?.mark).toBe(mark);
});

test("squares are beside each other only along a row or a column", () => {
  const others = [
    [3, 4],
    [2, 3],
    [2, 2],
    [3, 3],
    [3, 5],
  ];
  const found = others.map(([row, col]) => isBeside({ row: 3, col: 3 }, { row, col }));
  expect(found).toEqual([true, true, false, false, false]);
});
