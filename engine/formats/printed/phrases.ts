/** Finds the phrases of a course file in a program's output. docs/courses.md describes them. */

import type { Player, Square } from "../../../machines/events.ts";
import { escapePattern } from "../../text/quoting.ts";

/** How a course names its squares. */
export interface Notation {
  /** The labels of the first row and the first column: a letter or a number each. */
  readonly firstRow: string;
  readonly firstColumn: string;
  /** Such as `{row}{col}`. */
  readonly square: string;
}

export interface Phrase<Meaning> {
  readonly meaning: Meaning;
  /** Its named groups are `row` and `col` (or `row2` and `col2`), `ship` and `player`. */
  readonly pattern: RegExp;
}

export interface Said<Meaning> {
  /** More than one, where the same words are given for several things. */
  readonly meanings: readonly Meaning[];
  readonly start: number;
  readonly end: number;
  /** It may be off the board. */
  readonly square?: Square;
  readonly ship?: string;
  readonly player?: Player;
}

export const isNumber = (label: string): boolean => /\d/.test(label);

/** The index may lie off the board. */
export const labelAt = (first: string, index: number): string =>
  isNumber(first)
    ? String(Number(first) + index)
    : String.fromCharCode(first.charCodeAt(0) + index);

export const indexOfLabel = (first: string, label: string): number =>
  isNumber(first)
    ? Number(label) - Number(first)
    : label.toLowerCase().charCodeAt(0) - first.toLowerCase().charCodeAt(0);

export const fillIn = (template: string, values: Readonly<Record<string, string>>): string =>
  template.replace(/\{(\w+)\}/g, (whole, name: string) => values[name] ?? whole);

export function writeSquare(notation: Notation, { row, col }: Square): string {
  const { firstRow, firstColumn, square } = notation;
  return fillIn(square, { row: labelAt(firstRow, row), col: labelAt(firstColumn, col) });
}

/** Chinese and Japanese put no space between words. */
const WORD_CHARACTER = String.raw`(?:(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}])[\p{L}\p{N}])`;
/** Matches anywhere but between two characters of one word. */
const WORD_EDGE = `(?:(?<!${WORD_CHARACTER})|(?!${WORD_CHARACTER}))`;
const SPACE = String.raw`\s{0,200}`;

/** A program may print a square in another form than it reads: in brackets, or letter first. */
function squareSource({ firstRow, firstColumn, square }: Notation): string {
  const own = square.replace(/\{\w+\}|[\s,()]/g, "");
  const isMixed = isNumber(firstRow) !== isNumber(firstColumn);
  const between = String.raw`(?:[\s,]{0,20}${own && `(?:${escapePattern(own)}${SPACE})?`})`;
  const rowFirst = labelSource("row", firstRow) + between + labelSource("col", firstColumn);
  const colFirst = labelSource("col2", firstColumn) + between + labelSource("row2", firstRow);
  const asTyped = square.indexOf("{row}") < square.indexOf("{col}") ? rowFirst : colFirst;
  return String.raw`(?:[(\[] ?)?(?:${isMixed ? `${rowFirst}|${colFirst}` : asTyped})(?: ?[)\]])?`;
}

const labelSource = (group: string, first: string): string =>
  `(?<${group}>${isNumber(first) ? String.raw`-?\d{1,3}` : "[a-z]"})`;

/** It matches whole words, whatever their case and spacing. */
export function patternOf(
  phrase: string,
  notation: Notation,
  ships: readonly string[] = [],
): RegExp {
  const names = ships.toSorted((a, b) => b.length - a.length).map((name) => wordsSource(name));
  const blanks: Record<string, string> = {
    "...": String.raw`[^\n]{0,200}?`,
    "{row}": labelSource("row", notation.firstRow),
    "{col}": labelSource("col", notation.firstColumn),
    "{square}": squareSource(notation),
    "{ship}": `(?<ship>${[...names, `${WORD_CHARACTER}{1,40}`].join("|")})`,
    "{player}": "(?<player>[12])",
  };
  return new RegExp(WORD_EDGE + wordsSource(phrase, blanks) + WORD_EDGE, "giu");
}

function wordsSource(text: string, blanks: Readonly<Record<string, string>> = {}): string {
  // Dots at either end are a prompt's own, or would stand for nothing.
  const inner = text
    .normalize()
    .trim()
    .replace(/^\.{3}(?=.*\p{L})|(?<=\p{L}.*)\.{3}$/gu, "");
  const parts = inner.match(/\.{3}|\{\w+\}|[\p{L}\p{N}]+|\S/gu) ?? [];
  const sourceOf = (part: string): string =>
    part === "..."
      ? WORD_EDGE + (blanks[part] ?? "") + WORD_EDGE
      : /^['’]$/.test(part)
        ? "['’]"
        : ((part.startsWith("{") ? blanks[part] : undefined) ?? escapePattern(part));
  return parts.map(sourceOf).join(SPACE);
}

/** In the order of the text. Of two that overlap, the longer wins. */
export function findPhrases<Meaning>(
  text: string,
  phrases: readonly Phrase<Meaning>[],
  { firstRow, firstColumn }: Notation,
): Said<Meaning>[] {
  const all = phrases.flatMap(({ meaning, pattern }) =>
    [...text.matchAll(pattern)].map((match) => {
      const { row2, col2, row = row2, col = col2, ship, player } = match.groups ?? {};
      const isPlaced = row !== undefined && col !== undefined;
      return {
        meanings: [meaning],
        start: match.index,
        end: match.index + match[0].length,
        square: isPlaced
          ? { row: indexOfLabel(firstRow, row), col: indexOfLabel(firstColumn, col) }
          : undefined,
        ship,
        player: player ? ((Number(player) - 1) as Player) : undefined,
      };
    }),
  );
  const kept = new Map<number, (typeof all)[number]>();
  const isTaken = new Uint8Array(text.length);
  for (const said of all.sort((a, b) => b.end - b.start - (a.end - a.start))) {
    const twin = kept.get(said.start);
    if (twin?.end === said.end) twin.meanings.push(...said.meanings);
    if (isTaken.subarray(said.start, said.end).includes(1)) continue;
    isTaken.fill(1, said.start, said.end);
    kept.set(said.start, said);
  }
  return [...kept.values()].sort((a, b) => a.start - b.start);
}
