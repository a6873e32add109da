/** Finds a picture's rows of marks among its title, header, labels and borders. */

import type { RuleSet } from "../../machines/events.ts";
import { rowLabel } from "../rules/square.ts";
import { plural } from "../text/figures.ts";
import { quote } from "../text/quoting.ts";
import { invalid, type Fault } from "./fault.ts";
import { commonest, CUTS, packed, repeatsMarks, type Cut } from "./fleet-cells.ts";
import type { Line, Warning } from "./fleet-file.ts";
import { labelCells, labelOf, withoutLabels, type Labelling } from "./fleet-labels.ts";

export interface Row extends Line {
  readonly cells: readonly string[];
}

/** With a fault, it has the rows as far as they could be made out. */
export interface Grid {
  readonly rows: readonly Row[];
  readonly fault: Fault | null;
  readonly warnings: readonly Warning[];
}

/** The columns' letters, or their numbers. A row of ships numbered 1 to 5 goes on with its water. */
const HEADER = /^(?!.*(.)\1{3})(?:abcde[a-z]*|0?12345\d*)$/i;
const UNDERLINE = /^([-=_~*])\1*$/;
const BORDER = /^[-=_~*+|:\s\u2500-\u257f]+$/;
const COMMENT = /^\s*#\s*\w\w/;
const MARK_THE_WATER = "; empty cells at the edge may not be saved, so give water a mark";

export const quoteRow = ({ text }: Line): string => quote(text.trim().replaceAll("\t", " "));

const isHeader = (row?: Row): boolean => HEADER.test(packed(row?.text ?? ""));
const isEmpty = (row?: Row): boolean => row?.cells.every((cell) => cell === "") ?? false;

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
  const label = labelOf(labelling ?? "A1", 0);
  const message = `the rows are labelled from ${label}, but here the top row is ${usual}; the picture is read as it is drawn`;
  const warnings = labelling && label !== usual ? [{ line: rows[0]?.number ?? 1, message }] : [];
  return { rows: rows.slice(0, size), fault: findShapeFault(rules, rows, labelling), warnings };
}

/** The rows inside a wall of one mark, if the picture is drawn with one. */
function insideWall(size: number, rows: readonly Row[]): Row[] | null {
  const inner = rows.slice(1, -1);
  const sides = inner.flatMap(({ cells }) => [cells[0], cells[size + 1]]);
  const wall = new Set([...sides, ...(rows[0]?.cells ?? []), ...(rows.at(-1)?.cells ?? [])]);
  const inside = inner.map((row) => ({ ...row, cells: row.cells.slice(1, -1) }));
  // Water all round is a larger board, not a wall.
  const isWater = wall.has(commonest(inside.flatMap(({ cells }) => cells)));
  return inner.length === size && wall.size === 1 && !isWater ? inside : null;
}

/** Drops what stands around the rows. A line is dropped only while a row can be spared. */
function withoutFrame(size: number, all: readonly Row[]): Row[] {
  // The first line is a title even if it is a comment, since it may be underlined.
  const mayBeExtra = (row: Row): boolean =>
    BORDER.test(row.text) || (row !== all[0] && COMMENT.test(row.text));
  const widths = all.filter((row) => !mayBeExtra(row)).map(({ cells }) => cells.length);
  const width = widths.length > 2 ? (commonest(widths) ?? size) : size;
  const bottom = new Set(all.slice(-size).flatMap(({ cells }) => cells));
  const isOdd = ({ cells }: Row): boolean =>
    Math.abs(cells.length - width) > 1 ||
    !repeatsMarks(cells) ||
    cells.some((cell) => cell.length > 2 && !bottom.has(cell));

  const inner = all.filter((row) => !(mayBeExtra(row) && isOdd(row)));
  const rows = inner.length >= size ? inner : [...all];
  if (rows.length > size && isHeader(rows.at(-1))) rows.pop();
  let top = 0;
  for (let row; (row = rows[top]) && (isHeader(row) || (rows.length - top > size && isOdd(row)));) {
    top += isUnderline(size, rows.slice(top + 1, top + size + 2)) ? 2 : 1;
  }
  return rows.slice(top);
}

/**
 * A line of dashes under a heading may be an underline or a row of water. It is an underline if the
 * picture has a row too many, or draws its water with another mark.
 */
function isUnderline(size: number, [line, ...rest]: readonly Row[]): boolean {
  const stroke = UNDERLINE.exec(line?.text.trim() ?? "")?.[1];
  if (!stroke) return false;
  const marks = new Set(rest.flatMap(({ cells }) => cells));
  return rest.length >= size || (!marks.has(stroke) && marks.size > 1);
}

/** A spreadsheet's empty rows are water only as far as the board needs them. */
function withoutEmptyRows(size: number, rows: readonly Row[]): readonly Row[] {
  const filled = rows.filter((row) => !isEmpty(row));
  if (filled.length >= size) return filled;
  // With empty rows to spare at both ends, nothing shows where the board begins.
  if (!isEmpty(rows[0]) && rows.slice(size).every(isEmpty)) return rows.slice(0, size);
  return !isEmpty(rows.at(-1)) && rows.slice(0, -size).every(isEmpty) ? rows.slice(-size) : rows;
}

/** The same for empty cells at the ends of the rows. */
function withoutEmptyColumns(size: number, rows: Row[], isLabelled: boolean): Row[] {
  const hasLeftEdge = isLabelled || rows.some(({ cells }) => cells[0]);
  const isSpare = ({ cells }: Row): boolean => cells.slice(size).every((cell) => cell === "");
  if (!hasLeftEdge || !rows.every(isSpare)) return rows;
  return rows.map((row) => ({ ...row, cells: row.cells.slice(0, size) }));
}

function findShapeFault(rules: RuleSet, rows: Row[], labelling: Labelling | null): Fault | null {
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
    const label = labelling ? labelOf(labelling, at) : rowLabel(rules, at);
    const isLabel = rest.length === size && !rest.includes(first) && /^(\d+|[a-z])$/i.test(first);
    if (isLabel && !labelCells([...packed(text)], label)) {
      return invalid(number, `the row begins with ${quote(first)}, but it is row ${label}`);
    }
    return invalid(
      number,
      `the row ${line} has ${plural(cells.length, "square")}; it needs ${size}${cells.length < size ? advice : ""}`,
    );
  }
  if (rows.length === size) return null;
  const cause = `the picture has ${plural(rows.length, "row")}; it needs ${size}${advice}`;
  return invalid(rows.at(-1)?.number ?? 1, cause);
}
