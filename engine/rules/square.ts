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

/** Reads a move, row first: `A1`, `a 1`, `A,1` or `(A, 1)`. The square may be off the board. */
export function parseSquare(rules: Labelling, text: string): Square | null {
  const bare = text
    .trim()
    .replace(/^\((.*)\)$/, "$1")
    .trim();
  const shape =
    rules.labels === "1A"
      ? /^(?<digits>\d{1,9})\s*(?:,\s*)?(?<letter>[a-z])$/i
      : /^(?<letter>[a-z])\s*(?:,\s*)?(?<digits>\d{1,9})$/i;
  const { letter, digits } = shape.exec(bare)?.groups ?? {};
  return letter && digits ? labelledSquare(rules, letter, digits) : null;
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
