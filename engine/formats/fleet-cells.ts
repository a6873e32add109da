/** The ways in which a line of a picture may be cut into cells. */

import type { Line } from "./fleet-file.ts";

/** An empty cell is `""`. A line that is no row at all, such as a blank one, has no cells. */
export type Cut = (text: string) => string[];

const SEPARATORS = /[\s,;:|│"'[\]{}]+/g;
/** It only says that the character before it is drawn as an emoji. */
const EMOJI_STYLE = /\ufe0f/g;

export const packed = (text: string): string =>
  text.replace(SEPARATORS, "").replace(EMOJI_STYLE, "");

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
export const CUTS: readonly Cut[] = [
  (text) => [...packed(text)],
  words,
  ...[",", ";", "\t", "|"].map(between),
  boxed,
  (text) => [...text].map((cell) => cell.trim()),
];

/** A row repeats its marks, as a title or a ship's ends do not. */
export const repeatsMarks = (cells: readonly string[]): boolean =>
  2 * new Set(cells).size <= cells.length + 1;

/** A row of another board still counts, so that its fault can be named. */
const ROW = { shortest: 7, longest: 28 };

export function isRowLike(text: string, size: number): boolean {
  const isRow = (cells: string[]) =>
    cells.length >= Math.min(size, ROW.shortest) &&
    cells.length <= ROW.longest &&
    repeatsMarks(cells);
  const isSpaced = (cut: Cut) => cut === CUTS.at(-1) && text.length !== size;
  return CUTS.some((cut) => !isSpaced(cut) && isRow(cut(text)));
}

/** Gives each row a line of its own, and the spaces back that an editor trimmed from its end. */
export function wholeRows(size: number, lines: readonly Line[]): readonly Line[] {
  const [first, ...rest] = lines.filter(({ text }) => text.trim());
  // A program prints its board as one list of lists.
  if (first && rest.length === 0 && first.text.startsWith("[[")) {
    return first.text.split(/(?<=\]),/, 2 * size).map((text) => ({ ...first, text }));
  }
  const top = lines.slice(0, size);
  const marks = top.map(({ text }) => text.replaceAll(" ", "")).join("");
  const isSeaOfSpaces =
    top.length === size &&
    (rest.at(-1)?.number ?? 1) <= size &&
    top.every(({ text }) => text.length <= size) &&
    top.some(({ text }) => text.startsWith(" ")) &&
    /^[^\s\do.~-]+$/.test(marks) &&
    marks.length < size ** 2 / 2;
  return isSeaOfSpaces ? top.map((line) => ({ ...line, text: line.text.padEnd(size) })) : lines;
}

/** The value that occurs most often, and the first of them on a tie. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}
