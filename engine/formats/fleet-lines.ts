/** A list read as one ship to a line. */

import type { RuleSet, Ship, Square } from "../../machines/events.ts";
import { covers, isStraight, shipLength } from "../rules/ship.ts";
import { formatExtent, isOnBoard } from "../rules/square.ts";
import { quote } from "../text/quoting.ts";
import { notASquare, onlyOneEnd, squareFrom, squareNames, type Entry } from "./fleet-ends.ts";
import type { Line } from "./fleet-file.ts";
import { hasNumberedStart, lengthNamed, readHeading, readNamed, wordsOf } from "./fleet-words.ts";

/** More than the longest ship needs, square by square. A longer line is not one ship. */
const MAX_CHARACTERS = 500;

/** `ends` is two squares and nothing else, which the other reading takes the same way. */
type Form = "ends" | "named" | "every-square" | "heading";
export type LineEntry = Entry & { readonly form?: Form };

/** `isTurned` takes across for down, as a file does whose letters and numbers name the other axes. */
export function readLines(rules: RuleSet, lines: readonly Line[], isTurned = false): LineEntry[] {
  const hasPatrolBoat = lines.some(({ text }) => /patrol/i.test(text));
  const readings = lines.map((line) => {
    // In `(1,C5 (3,C)` the 5 is a slip for a bracket, and the 1 is no ship's number.
    const isUnclosed = line.text.split("(").length > line.text.split(")").length;
    const words = isUnclosed || line.text.length > MAX_CHARACTERS ? [] : wordsOf(line.text);
    const heading = readHeading(words, rules.labels !== "1A");
    const entry =
      !heading && hasNumberedStart(words) ? byNumbers(rules, line) : bySquares(rules, line, words);
    const ship = "ship" in entry ? entry.ship : null;
    const isLone = ship !== null && ship.start === ship.end;
    const isSound = ship !== null && !isLone && isOnBoardInLine(rules, ship);
    return { entry, isLone, isSound, heading };
  });
  const hasEverySquare = readings.some(
    ({ entry, isSound }) => isSound && entry.form === "every-square",
  );
  // `A 2 H 5` is two ends, perhaps mistyped, if that is how the file gives its other ships.
  const givesEnds =
    hasEverySquare ||
    readings.some(({ isSound, heading }) => isSound && !heading) ||
    readings.every(({ isSound }) => isSound);
  // Elsewhere a square on its own is more likely half a ship.
  const hasLoneSquares = rules.fleet.includes(1) || hasEverySquare;

  return readings.map(({ entry, isLone, heading }) => {
    const line = { text: entry.text, number: entry.number };
    if (heading && !(heading.isSpaced && givesEnds && entry.form && !isLone)) {
      const length = heading.length ?? lengthNamed(line.text, hasPatrolBoat);
      const step = isTurned ? heading.step.toReversed() : heading.step;
      return byHeading(line, squareFrom(rules, heading.start), step, length);
    }
    return isLone && !hasLoneSquares ? { ...line, cause: onlyOneEnd(line.text) } : entry;
  });
}

function isOnBoardInLine({ size }: RuleSet, ship: Ship): boolean {
  return isStraight(ship) && isOnBoard(size, ship.start) && isOnBoard(size, ship.end);
}

function byHeading(
  line: Line,
  start: Square,
  [down = 0, right = 0]: readonly number[],
  length: number | null,
): LineEntry {
  if (!length) {
    const cause = `${quote(line.text)} has a start and a direction, but needs a length too`;
    return { ...line, form: "heading", cause };
  }
  const end = { row: start.row + down * (length - 1), col: start.col + right * (length - 1) };
  return { ...line, form: "heading", ship: { start, end } };
}

function byNumbers(rules: RuleSet, line: Line): LineEntry {
  const cause = `${quote(line.text)} gives its start as two numbers; squares run from ${formatExtent(rules)}`;
  return { ...line, form: "heading", cause };
}

function bySquares(rules: RuleSet, line: Line, words: readonly string[]): LineEntry {
  // A dash before the first number is a minus sign.
  const bare = /^-\d/.test(line.text) ? null : squareNames(line.text);
  const read = bare ? { squares: bare, length: null } : readNamed(words);
  if (typeof read === "string") return { ...line, cause: notASquare(rules, read || line.text) };
  const squares = read.squares.map((name) => squareFrom(rules, name));
  const [start, end = start] = squares;
  if (!start || !end) return { ...line, cause: notASquare(rules, line.text) };

  const ship = squares.length > 2 ? shipThrough(squares) : { start, end };
  if (!ship) {
    const cause = `${quote(line.text)} is not one ship: its squares must lie in a line, without a gap`;
    // An even number of squares may well be several ships' ends.
    return { ...line, cause, form: squares.length % 2 === 1 ? "every-square" : undefined };
  }
  if (isOnBoardInLine(rules, ship) && read.length !== null && read.length !== shipLength(ship)) {
    const cause = `the squares of ${quote(line.text)} make a ship of ${shipLength(ship)}, not ${read.length}`;
    return { ...line, cause };
  }
  const form = squares.length > 2 ? "every-square" : bare && start !== end ? "ends" : "named";
  return { ...line, form, ship };
}

/** The ship that has exactly these squares, in any order. */
function shipThrough(squares: readonly Square[]): Ship | null {
  const sorted = squares.toSorted((a, b) => a.row - b.row || a.col - b.col);
  const [start, end] = [sorted[0], sorted.at(-1)];
  if (!start || !end) return null;
  const ship = { start, end };
  const different = new Set(squares.map(({ row, col }) => `${row} ${col}`));
  const isWhole = different.size === squares.length && shipLength(ship) === squares.length;
  return isStraight(ship) && isWhole && squares.every((at) => covers(ship, at)) ? ship : null;
}
