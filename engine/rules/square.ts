import type { RuleSet, Square } from "../../machines/events.ts";

type Labelling = Pick<RuleSet, "labels">;

const LETTER_A = "A".charCodeAt(0);

export function isOnBoard(size: number, { row, col }: Square): boolean {
  return row >= 0 && row < size && col >= 0 && col < size;
}

export function isSameSquare(one: Square, other: Square): boolean {
  return one.row === other.row && one.col === other.col;
}

/** A square's place in row order. */
export function squareIndex(size: number, { row, col }: Square): number {
  return row * size + col;
}

export function squareAt(size: number, index: number): Square {
  return { row: Math.floor(index / size), col: index % size };
}

/** In row order. */
export function allSquares(size: number): Square[] {
  return Array.from({ length: size * size }, (_, index) => squareAt(size, index));
}

/** The neighbours that are on the board: above, right, below, left. */
export function neighbours(size: number, { row, col }: Square): Square[] {
  return [
    { row: row - 1, col },
    { row, col: col + 1 },
    { row: row + 1, col },
    { row, col: col - 1 },
  ].filter((square) => isOnBoard(size, square));
}

function letter(index: number): string {
  return index >= 0 && index < 26 ? String.fromCharCode(LETTER_A + index) : "?";
}

function firstNumber({ labels }: Labelling): number {
  return labels === "A0" ? 0 : 1;
}

export function rowLabel(rules: Labelling, row: number): string {
  return rules.labels === "1A" ? String(row + 1) : letter(row);
}

export function colLabel(rules: Labelling, col: number): string {
  return rules.labels === "1A" ? letter(col) : String(col + firstNumber(rules));
}

/** As the rule set shows it: `(1,A)`, `(A, 1)` or `A1`. */
export function formatSquare(rules: Labelling, square: Square): string {
  const row = rowLabel(rules, square.row);
  const col = colLabel(rules, square.col);
  return { "1A": `(${row},${col})`, A0: `(${row}, ${col})`, A1: row + col }[rules.labels];
}

/** The square with this letter and number, whichever of them names the row. */
export function labelledSquare(rules: Labelling, letter: string, digits: string): Square {
  const lettered = letter.toUpperCase().charCodeAt(0) - LETTER_A;
  const numbered = Number(digits) - firstNumber(rules);
  return rules.labels === "1A"
    ? { row: numbered, col: lettered }
    : { row: lettered, col: numbered };
}

/** The pattern of a square's name: a letter and a number in either order, with `gap` between. */
export function squarePattern(gap: string, number = String.raw`\d{1,9}`): string {
  return String.raw`(?:${number}${gap}[a-z](?![a-z])|[a-z]${gap}${number}(?!\d))`;
}

/** For a name that matched `squarePattern`. A letter is always a letter, so `A8` is `8A`. */
export function squareNamed(rules: Labelling, name: string): Square {
  return labelledSquare(rules, name.replace(/[^a-z]/gi, ""), name.replace(/\D/g, ""));
}

const MOVE = new RegExp(String.raw`^\s*${squarePattern(String.raw`\s*(?:,\s*)?`)}\s*$`, "i");

/** Reads `A1`, `a 1`, `1,A` or `(A, 1)`. The square may be off the board. */
export function parseEitherOrder(rules: Labelling, text: string): Square | null {
  const bare = text.trim().replace(/^\((.*)\)$/, "$1");
  return MOVE.test(bare) ? squareNamed(rules, text) : null;
}

/** Reads a move, row first. It must stay this strict, since logs hold moves that it refused. */
export function parseSquare(rules: Labelling, text: string): Square | null {
  const isNumberFirst = /^[\s(]*\d/.test(text);
  return isNumberFirst === (rules.labels === "1A") ? parseEitherOrder(rules, text) : null;
}

/** Reads `fire ROW COL`, which is how a bot's shot is logged if it is refused. */
export function parseBotShot(text: string): Square | null {
  const [, row, col] = /^fire\s+(-?\d{1,9})\s+(-?\d{1,9})$/i.exec(text) ?? [];
  return row && col ? { row: Number(row), col: Number(col) } : null;
}

/** The board's extent in words: `(1,A) to (8,H)`. */
export function formatExtent(rules: Pick<RuleSet, "labels" | "size">): string {
  const last = { row: rules.size - 1, col: rules.size - 1 };
  return `${formatSquare(rules, { row: 0, col: 0 })} to ${formatSquare(rules, last)}`;
}

/** A square as every dialogue takes it: `3F`, `B7`. */
export function squareWord(rules: Pick<RuleSet, "labels">, { row, col }: Square): string {
  return rowLabel(rules, row) + colLabel(rules, col);
}
