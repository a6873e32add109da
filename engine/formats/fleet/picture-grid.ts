/** Finds a picture's rows of marks among its title, header, labels and borders. */

import type { RuleSet } from "../../../machines/events.ts";
import { rowLabel } from "../../rules/square.ts";
import { plural } from "../../text/figures.ts";
import { quote } from "../../text/quoting.ts";
import { invalid, type Fault } from "../fault.ts";
import type { Line, Warning } from "./reading.ts";

/** A way to cut a line into cells. An empty cell is `""`, and a blank line has no cells. */
type Cut = (text: string) => string[];

const SEPARATORS = /[\s,;:|│"'[\]{}]+/g;
/** It only says that the character before it is drawn as an emoji. */
const EMOJI_STYLE = /\ufe0f/g;

const packed = (text: string): string => text.replace(SEPARATORS, "").replace(EMOJI_STYLE, "");

const between =
  (separator: string): Cut =>
  (text) =>
    text.includes(separator)
      ? text.split(separator).map((cell) => cell.replace(/["']/g, "").trim())
      : words(text);

const words: Cut = (text) => text.split(SEPARATORS).filter(Boolean);

/** `| |S|` or `[ ][S]`: a bar on each side of each cell, and perhaps a label before the first. */
const boxed: Cut = (text) =>
  between("|")(
    text
      .replace(/\]\s*\[|[[\]│]/g, "|")
      .trim()
      .replace(/^\||\|$/g, ""),
  );

/** In the order in which they are tried. The last is for water drawn as spaces. */
const CUTS: readonly Cut[] = [
  (text) => [...packed(text)],
  words,
  ...[",", ";", "\t", "|"].map(between),
  boxed,
  (text) => [...text].map((cell) => cell.trim()),
];

/** A row repeats its marks, as a title or a ship's ends do not. */
const repeatsMarks = (cells: readonly string[]): boolean =>
  2 * new Set(cells).size <= cells.length + 1;

/** A row of the wrong length still counts as a row, so that the message can say what is wrong. */
const ROW = { shortest: 7, longest: 28 };

export function isRowLike(text: string, size: number): boolean {
  const isRow = (cells: string[]) =>
    cells.length >= Math.min(size, ROW.shortest) &&
    cells.length <= ROW.longest &&
    repeatsMarks(cells);
  const isSpaced = (cut: Cut) => cut === CUTS.at(-1) && text.length !== size;
  return CUTS.some((cut) => !isSpaced(cut) && isRow(cut(text)));
}

/** Gives each row a line of its own, and the right number of spaces where they are its water. */
export function wholeRows(size: number, lines: readonly Line[]): readonly Line[] {
  const [first, ...rest] = lines.filter(({ text }) => text.trim());
  // A program prints its board as one list of lists.
  if (first && rest.length === 0 && first.text.startsWith("[[")) {
    return first.text.split(/(?<=\]),/, 2 * size).map((text) => ({ ...first, text }));
  }
  const top = lines.slice(0, size);
  const rows = top.map((line) => ({ ...line, text: line.text.trimEnd().padEnd(size) }));
  const marks = rows.map(({ text }) => text.replaceAll(" ", "")).join("");
  const isSeaOfSpaces =
    top.length === size &&
    (rest.at(-1)?.number ?? 1) <= size &&
    rows.every(({ text }) => text.length === size) &&
    top.some(({ text }) => text.startsWith(" ")) &&
    /^[^\s\do.~-]+$/.test(marks) &&
    marks.length < size ** 2 / 2;
  return isSeaOfSpaces ? rows : lines;
}

/** The value that occurs most often, and the first of them on a tie. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

export interface PictureRow extends Line {
  readonly cells: readonly string[];
}

/** With a fault, it has the rows as far as they could be made out. */
interface Grid {
  readonly rows: readonly PictureRow[];
  readonly fault: Fault | null;
  readonly warnings: readonly Warning[];
}

/** The columns' letters or numbers. A mark four times over shows a row, such as `1234500000`. */
const HEADER = /^(?!.*(.)\1{3})(?:abcde[a-z]*|0?12345\d*)$/i;
const UNDERLINE = /^([-=_~*])\1*$/;
const BORDER = /^[-=_~*+|:\s\u2500-\u257f]+$/;
const COMMENT = /^\s*#\s*\w\w/;
const MARK_THE_WATER = "; empty cells at the edge may not be saved, so give water a mark";

export const quoteRow = ({ text }: Line): string => quote(text.trim().replaceAll("\t", " "));

const isHeader = (row?: PictureRow): boolean => HEADER.test(packed(row?.text ?? ""));
const isEmpty = (row?: PictureRow): boolean => row?.cells.every((cell) => cell === "") ?? false;

/** Takes the first way to cut the lines that gives a whole board, or else the one that came nearest. */
export function findGrid(rules: RuleSet, lines: readonly Line[]): Grid {
  let best: Grid = { rows: [], fault: null, warnings: [] };
  let bestScore = -1;
  for (const cut of CUTS) {
    const grid = gridOf(rules, lines, cut);
    if (!grid.fault) return grid;
    const widths = grid.rows.map(({ cells }) => cells.length);
    const usual = commonest(widths) ?? 0;
    const isBoardWide = usual >= rules.size / 2 && usual <= rules.size * 1.7;
    const score = widths.filter((width) => width === usual).length * Number(isBoardWide);
    if (score > bestScore) [best, bestScore] = [grid, score];
  }
  return best;
}

function gridOf(rules: RuleSet, lines: readonly Line[], cut: Cut): Grid {
  const { size } = rules;
  const all = lines
    .map((line) => ({ ...line, cells: cut(line.text) }))
    .filter(({ cells }) => cells.length > 0);
  const body = withoutEmptyRows(size, insideWall(size, all) ?? withoutFrame(size, all));
  const { rows: unlabelled, labelling } = withoutLabels(rules, body);
  const rows = withoutEmptyColumns(size, unlabelled, labelling !== null);

  const usual = rowLabel(rules, 0);
  const label = labelOf(labelling ?? rules.labels, 0);
  const message = `the rows are labelled from ${label}, but here the top row is ${usual}; the picture is read as it is drawn`;
  const warnings = label !== usual ? [{ line: rows[0]?.number ?? 1, message }] : [];
  return { rows: rows.slice(0, size), fault: findShapeFault(rules, rows, labelling), warnings };
}

/** The rows inside a wall of one mark, if the picture is drawn with one. */
function insideWall(size: number, rows: readonly PictureRow[]): PictureRow[] | null {
  const inner = rows.slice(1, -1);
  const sides = inner.flatMap(({ cells }) => [cells[0], cells[size + 1]]);
  const wall = new Set([...sides, ...(rows[0]?.cells ?? []), ...(rows.at(-1)?.cells ?? [])]);
  const inside = inner.map((row) => ({ ...row, cells: row.cells.slice(1, -1) }));
  // Water all round is a larger board, not a wall.
  const isWater = wall.has(commonest(inside.flatMap(({ cells }) => cells)));
  return inner.length === size && wall.size === 1 && !isWater ? inside : null;
}

/** Drops titles, headers, borders and comments. A doubtful line stays if the board needs the row. */
function withoutFrame(size: number, all: readonly PictureRow[]): PictureRow[] {
  // The first line is a title even if it is a comment, since it may be underlined.
  const mayBeExtra = (row: PictureRow): boolean =>
    BORDER.test(row.text) || (row !== all[0] && COMMENT.test(row.text));
  const widths = all.filter((row) => !mayBeExtra(row)).map(({ cells }) => cells.length);
  const width = widths.length > 2 ? (commonest(widths) ?? size) : size;
  const bottom = new Set(all.slice(-size).flatMap(({ cells }) => cells));
  const isOdd = ({ cells }: PictureRow): boolean =>
    Math.abs(cells.length - width) > 1 ||
    !repeatsMarks(cells) ||
    cells.some((cell) => cell.length > 2 && !bottom.has(cell));

  const inner = all.filter((row) => !(mayBeExtra(row) && isOdd(row)));
  const rows = inner.length >= size ? inner : [...all];
  if (rows.length > size && isHeader(rows.at(-1))) rows.pop();
  function isHeading(at: number): boolean {
    const row = rows[at];
    const canBeSpared = rows.length - at > size;
    return row !== undefined && (isHeader(row) || (canBeSpared && isOdd(row)));
  }
  let top = 0;
  while (isHeading(top)) {
    const below = rows.slice(top + 1, top + size + 2);
    top += isUnderline(size, below) ? 2 : 1;
  }
  return rows.slice(top);
}

/**
 * A line of dashes under a heading may be an underline or a row of water. It is an underline if the
 * picture has a row too many, or draws its water with another mark.
 */
function isUnderline(size: number, [line, ...rest]: readonly PictureRow[]): boolean {
  const stroke = UNDERLINE.exec(line?.text.trim() ?? "")?.[1];
  if (!stroke) return false;
  const marks = new Set(rest.flatMap(({ cells }) => cells));
  return rest.length >= size || (!marks.has(stroke) && marks.size > 1);
}

/** A spreadsheet's empty rows are water only as far as the board needs them. */
function withoutEmptyRows(size: number, rows: readonly PictureRow[]): readonly PictureRow[] {
  const filled = rows.filter((row) => !isEmpty(row));
  if (filled.length >= size) return filled;
  // With empty rows to spare at both ends, nothing shows where the board begins.
  if (!isEmpty(rows[0]) && rows.slice(size).every(isEmpty)) return rows.slice(0, size);
  return !isEmpty(rows.at(-1)) && rows.slice(0, -size).every(isEmpty) ? rows.slice(-size) : rows;
}

/** The same for empty cells at the ends of the rows. */
function withoutEmptyColumns(size: number, rows: PictureRow[], isLabelled: boolean): PictureRow[] {
  const hasLeftEdge = isLabelled || rows.some(({ cells }) => cells[0]);
  const isSpare = ({ cells }: PictureRow): boolean =>
    cells.slice(size).every((cell) => cell === "");
  if (!hasLeftEdge || !rows.every(isSpare)) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.slice(0, size) }));
}

function findShapeFault(
  rules: RuleSet,
  rows: PictureRow[],
  labelling: RowLabels | null,
): Fault | null {
  const { size } = rules;
  const advice = rows.filter(({ cells }) => cells.includes("")).length > 2 ? MARK_THE_WATER : "";
  for (const [at, row] of rows.entries()) {
    const { text, number, cells } = row;
    const line = quoteRow(row);
    if (at === size) {
      return invalid(number, `${line} is a line too many; the picture needs ${size} rows`);
    }
    if (cells.length === size) continue;
    const [first = "", ...rest] = cells;
    const label = labelOf(labelling ?? rules.labels, at);
    const isLabel = rest.length === size && !rest.includes(first) && /^(\d+|[a-z])$/i.test(first);
    if (isLabel && !labelCells([...packed(text)], label)) {
      return invalid(number, `the row begins with ${quote(first)}, but it is row ${label}`);
    }
    const cause = `the row ${line} has ${plural(cells.length, "square")}; it needs ${size}`;
    return invalid(number, cells.length < size ? cause + advice : cause);
  }
  if (rows.length === size) return null;
  const cause = `the picture has ${plural(rows.length, "row")}; it needs ${size}${advice}`;
  return invalid(rows.at(-1)?.number ?? 1, cause);
}

const LABELLINGS = ["A1", "1A", "from 0"] as const;
type RowLabels = (typeof LABELLINGS)[number];

function labelOf(labels: RowLabels | RuleSet["labels"], row: number): string {
  return labels === "from 0" ? String(row) : rowLabel({ labels }, row);
}

/** How many of the first cells spell the label: two for a `10` that was cut into its digits. */
function labelCells(cells: readonly string[], label: string): number {
  const spelt = (count: number) => cells.slice(0, count).join("").toUpperCase();
  return [1, 2].find((count) => spelt(count).replace(/^0(?=\d)|[.)]$/g, "") === label) ?? 0;
}

/** The labelling is the one that most rows follow. A label on its own must be the rule set's. */
export function withoutLabels(rules: RuleSet, rows: readonly PictureRow[]) {
  const labelling =
    LABELLINGS.find((labels) => {
      const following = rows.filter(({ cells }, row) => labelCells(cells, labelOf(labels, row)));
      return following.length > Math.max(2, rows.length / 2);
    }) ?? null;
  const marks = new Set(rows.flatMap(({ cells }) => cells.slice(2, rules.size)));
  const bare = rows.map((row, at) => {
    const label = labelOf(labelling ?? rules.labels, at);
    const isLabel = labelling || (row.cells.length > rules.size && !marks.has(label));
    return { ...row, cells: row.cells.slice(isLabel ? labelCells(row.cells, label) : 0) };
  });
  // The labels may stand at the right too, or only there.
  const endsInLabel = ({ cells }: PictureRow, at: number): boolean =>
    cells.slice(rules.size).join("").toUpperCase() === labelOf(labelling ?? rules.labels, at);
  if (bare.filter(endsInLabel).length <= rows.length / 2) return { rows: bare, labelling };
  const cut = (row: PictureRow, at: number): PictureRow =>
    endsInLabel(row, at) ? { ...row, cells: row.cells.slice(0, rules.size) } : row;
  return { rows: bare.map(cut), labelling };
}
