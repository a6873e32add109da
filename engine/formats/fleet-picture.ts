import type { RuleSet, Square } from "../../machines/events.ts";
import { findFleetFault } from "../rules/fleet.ts";
import { findTouching, splitByRuns, splitInto } from "../rules/split.ts";
import { formatSquare, rowLabel } from "../rules/square.ts";
import { plural } from "../text/figures.ts";
import { quote } from "../text/quoting.ts";
import { invalid, type Fault } from "./fault.ts";
import type { Line, ReadFleet } from "./fleet-file.ts";

const SHIP = /[s*#]/i;
const SHIP_OR_WATER = /[s*#o.~-]/i;
const ROW = /^(?:\d+|[a-z])?[s*#o.~-]{5,}$/i;
/** The columns' letters, or their numbers. */
const HEADER = /^(?:abcde[a-z]*|0?12345\d*)$/i;
const UNDERLINE = /^([-=_~*])\1*$/;
const USE_A_LIST = "give each ship's two ends in a list instead";

const packed = (text: string): string => text.replace(/[\s,;:|"]/g, "");

export function isPictureRow(text: string): boolean {
  return ROW.test(packed(text));
}

/** One line for each row, with or without spaces, a title, a header and row labels. */
export function readPicture(rules: RuleSet, lines: readonly Line[]): ReadFleet | Fault {
  const rows = skipHeading(rules, lines);
  const squares = readSquares(rules, rows);
  if ("code" in squares) return squares;
  const lineOf = (square?: Square): number => rows[square?.row ?? 0]?.number ?? 1;

  const touching = rules.announceSinking && findTouching(squares);
  if (touching) {
    const names = touching.map((square) => formatSquare(rules, square)).join(", ");
    const cause = `ships touch at ${names}, and a picture does not show where each ends`;
    return invalid(lineOf(touching[0]), `${cause}; ${USE_A_LIST}`);
  }
  const preferred = rules.announceSinking ? null : splitInto(squares, rules.fleet);
  const ships = preferred ?? splitByRuns(squares);
  const fault = findFleetFault(rules, ships);
  if (!fault) return { ships, warnings: [] };
  const advice = ships.length > 0 ? ` (if ships touch end to end, ${USE_A_LIST})` : "";
  return invalid(lineOf(ships[fault.ship ?? 0]?.start), fault.message + advice);
}

function skipHeading({ size }: RuleSet, lines: readonly Line[]): Line[] {
  const rows = [...lines];
  const isHeader = (): boolean => HEADER.test(packed(rows[0]?.text ?? ""));
  // A mistyped first row is no title: without it, a row would be missing.
  if (rows.length > size && !isHeader() && !isPictureRow(rows[0]?.text ?? "")) {
    rows.shift();
    skipUnderline();
  }
  if (isHeader()) {
    rows.shift();
    skipUnderline();
  }
  return rows;

  /** It could be a row too. It is one only if needed, and if rows are so drawn or hold no ship. */
  function skipUnderline(): void {
    const stroke = UNDERLINE.exec(rows[0]?.text ?? "")?.[1];
    if (!stroke) return;
    const rest = rows
      .slice(1)
      .map(({ text }) => text)
      .join("");
    if (rows.length > size || (!rest.includes(stroke) && SHIP.test(rest))) rows.shift();
  }
}

function readSquares(rules: RuleSet, rows: readonly Line[]): Square[] | Fault {
  const { size } = rules;
  const squares: Square[] = [];
  // On a board that we print with other water, O is a hit, and as water it would shorten a ship.
  const capitalIsHit = rows.some(({ text }) => /[.~-]/.test(text));
  for (const [row, { text, number }] of rows.entries()) {
    if (row === size) return invalid(number, `a line too many; the picture needs ${size} rows`);
    const [, label = "", cells = ""] = /^(\d+|(?![so])[a-z])?(.*)$/is.exec(packed(text)) ?? [];
    const expected = rowLabel(rules, row);
    const marks = [...cells];
    if (label && label.toUpperCase() !== expected) {
      // If the row is a square short without it, it was meant for a square.
      if (marks.length === size - 1) marks.unshift(label);
      else return invalid(number, `the row begins with ${quote(label)}, but it is row ${expected}`);
    }
    const odd = marks.find((mark) => !SHIP_OR_WATER.test(mark) || (capitalIsHit && mark === "O"));
    if (odd) return invalid(number, `${quote(odd)} is neither a ship (S * #) nor water (o - . ~)`);
    if (marks.length !== size) {
      return invalid(number, `the row has ${plural(marks.length, "square")}; it needs ${size}`);
    }
    for (const [col, mark] of marks.entries()) if (SHIP.test(mark)) squares.push({ row, col });
  }
  if (rows.length === size) return squares;
  const cause = `the picture has ${plural(rows.length, "row")}; it needs ${size}`;
  return invalid(rows.at(-1)?.number ?? 1, cause);
}
