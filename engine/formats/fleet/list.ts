/** A fleet as a list: each ship by its ends, by every square, or by a start and a direction. */

import type { RuleSet, Ship, Square } from "../../../machines/events.ts";
import { findFleetFault, findShipFault, UP_TO_FIVE } from "../../rules/fleet.ts";
import { covers, isStraight, shipLength } from "../../rules/ship.ts";
import { formatExtent, formatSquare, isOnBoard, squareNamed } from "../../rules/square.ts";
import { quote } from "../../text/quoting.ts";
import { invalid, type Fault } from "../fault.ts";
import {
  hasNumberedStart,
  hasSquare,
  isOnlySquares,
  lengthNamed,
  namesAShip,
  readHeading,
  readNamed,
  squareNames,
  TOKEN,
  withLookAlikesMended,
  withoutComment,
  wordsOf,
} from "./list-words.ts";
import type { Line, ReadFleet, Warning } from "./reading.ts";

/** How a line gives its ship. `ends` is two squares alone, which `readEnds` reads the same way. */
type Form = "ends" | "named" | "every-square" | "heading";

/** A ship and the text that gave it, or why that text gives none. */
type Entry = Line & { readonly form?: Form } & (
    { readonly ship: Ship } | { readonly cause: string }
  );

/** Such as `3FF` or a Cyrillic `А1`: no square, but too like one to be skipped without a word. */
const NEAR_SQUARE =
  /\b(?:\d+[a-z]{1,2}|[a-z]{1,2}\d+|\d+[\s,]+\d+)\b|[\u0370-\u04ff]\d|\d[\u0370-\u04ff]/i;
/** Such as `lA lB`: two words of a square's length, and nothing else. */
const NEAR_SHIP = /^\W*\w{2,3}\W+\w{2,3}\W*$/;
/** A spreadsheet may have a title and, below it, a header. */
const HEADER = /^[^\d,;]+[,;]\D+$/;
const UNDERLINE = /^[-=_~*\s]+$/;
/** No board has room for so many ships, so later lines need not be read. */
const MAX_LINES = 1000;

/** Reads the squares as ends, two to a ship. If they make no fleet so, each line is a ship. */
export function readList(rules: RuleSet, file: readonly Line[]): ReadFleet | Fault {
  const { lines, suspect } = skipTitle(
    rules,
    file
      .map(({ text, number }) => ({ text: withoutComment(text).replaceAll("\t", " "), number }))
      .filter(({ text }) => text),
  );
  const ships = lines.slice(0, MAX_LINES);
  const entries = readLines(rules, ships);
  const byEnds = collect(rules, readEnds(rules, lines));
  const byLines = collect(rules, entries);
  const fleet = chooseReading(rules, entries, byEnds, byLines);

  if (!("code" in fleet)) {
    const title = suspect ? [warningAt(suspect, "is taken for a title")] : [];
    return { ...fleet, warnings: [...title, ...fleet.warnings] };
  }
  if (!("code" in collect(rules, readLines(rules, ships, true)))) {
    const [here, there] = rules.labels === "1A" ? ["columns", "rows"] : ["rows", "columns"];
    const hint = `the fleet would fit if letters named ${there}, but here they name ${here}`;
    return { ...fleet, message: `${fleet.message}; ${hint}, so swap horizontal and vertical` };
  }
  if (fleet.line !== WHOLE_FLEET) return fleet;
  if (!suspect) return { ...fleet, line: file.at(-1)?.number ?? 1 };
  const { line, message } = warningAt(suspect, `is no ship, and without it ${fleet.message}`);
  return invalid(line, message);
}

/** In place of a line's number, for a fault that is no one ship's. */
const WHOLE_FLEET = 0;

function warningAt({ text, number }: Line, rest: string): Warning {
  return { line: number, message: `${quote(text)} ${rest}` };
}

function chooseReading(
  rules: RuleSet,
  entries: readonly Entry[],
  byEnds: ReadFleet | Fault,
  byLines: ReadFleet | Fault,
): ReadFleet | Fault {
  if (!("code" in byEnds)) {
    const doubts = "code" in byLines ? [] : otherReadings(rules, entries, byEnds.ships);
    return { ...byEnds, warnings: [...doubts, ...byEnds.warnings] };
  }
  if (!("code" in byLines)) return byLines;
  // The fault is told in the terms of the form that the file is in.
  const isByLine = entries.some(
    ({ form, number, text }) =>
      (form && form !== "ends") ||
      (number === byEnds.line && number === byLines.line && !isOnlySquares(text)),
  );
  return isByLine ? byLines : byEnds;
}

function otherReadings(rules: RuleSet, entries: readonly Entry[], ships: readonly Ship[]) {
  const taken = new Set(ships.map((ship) => formatEnds(rules, ship)));
  return entries.flatMap((entry) => {
    if (!("ship" in entry) || entry.form === "ends" || entry.form === "named") return [];
    const ends = formatEnds(rules, entry.ship);
    const other = `one ship of ${shipLength(entry.ship)}; for that, write ${ends}`;
    return taken.has(ends)
      ? []
      : [warningAt(entry, `is read as ships' ends, but could be ${other}`)];
  });
}

function collect(rules: RuleSet, entries: Iterable<Entry>): ReadFleet | Fault {
  const ships: Ship[] = [];
  for (const entry of entries) {
    const { text, number } = entry;
    if (rules.allowedFleets === "up-to-five" && ships.length === UP_TO_FIVE.ships) {
      const message = `only the first ${ships.length} ships are used; the rest is ignored`;
      return { ships, warnings: [{ line: number, message }] };
    }
    if ("cause" in entry) return invalid(number, entry.cause);
    const cause = findShipFault(rules, entry.ship, ships);
    if (cause) return invalid(number, `${cause} (in ${quote(text)})`);
    ships.push(entry.ship);
  }
  const fault = findFleetFault(rules, ships);
  return fault ? invalid(WHOLE_FLEET, fault.message) : { ships, warnings: [] };
}

function mayBeShip(rules: RuleSet, { text, number }: Line): boolean {
  if (NEAR_SQUARE.test(text) || NEAR_SHIP.test(text) || namesAShip(text)) return true;
  const mended = { text: withLookAlikesMended(text, rules.labels !== "1A"), number };
  return readLines(rules, [mended]).some(
    (entry) => "ship" in entry && isOnBoard(rules.size, entry.ship.start),
  );
}

/** `suspect` is a title that may be a mistyped ship. */
function skipTitle(rules: RuleSet, lines: Line[]): { lines: Line[]; suspect?: Line } {
  const [first, second] = lines;
  if (!first || hasSquare(first.text)) return { lines };
  const isSuspect = mayBeShip(rules, first);
  const rest = lines.slice(second && UNDERLINE.test(second.text) ? 2 : 1);
  if (rest[0] && HEADER.test(rest[0].text) && !mayBeShip(rules, rest[0])) rest.shift();
  // Where no line has a square, the first is no more a title than the others.
  const isLikeTheRest = rest.length > 0 ? !rest.some(({ text }) => hasSquare(text)) : isSuspect;
  if (isLikeTheRest) return { lines };
  return { lines: rest, suspect: isSuspect ? first : undefined };
}

export function writeList(rules: RuleSet, ships: readonly Ship[]): string {
  return ships.map((ship) => `${formatEnds(rules, ship)}\n`).join("");
}

function formatEnds(rules: RuleSet, { start, end }: Ship): string {
  return `${formatSquare(rules, start)} ${formatSquare(rules, end)}`;
}

function notASquare(rules: RuleSet, word: string): string {
  const example = formatEnds(rules, { start: { row: 0, col: 0 }, end: { row: 0, col: 1 } });
  return `${quote(word)} is not a square; a ship is its two ends, as in ${example}`;
}

const onlyOneEnd = (text: string): string => `the ship ${quote(text)} has only one end`;

/** The squares alone, two to a ship, wherever the lines break. */
function* readEnds(rules: RuleSet, lines: readonly Line[]): Generator<Entry> {
  let start: (Line & { at: number }) | null = null;
  for (const { text, number } of lines) {
    for (const { groups, index } of text.matchAll(TOKEN)) {
      const { square, dash, junk } = groups ?? {};
      if (junk || (dash && !start)) {
        return yield { text, number, cause: notASquare(rules, junk ?? text) };
      }
      if (!square) continue;
      // The brackets are not part of the token, but the user wrote them.
      const from = index - Number(/[([]/.test(text[index - 1] ?? ""));
      const to = index + square.length + Number(/[)\]]/.test(text[index + square.length] ?? ""));
      const name = text.slice(from, to);
      if (!start) {
        start = { text: name, number, at: from };
        continue;
      }
      yield {
        text: start.number === number ? text.slice(start.at, to) : `${start.text} ${name}`,
        number: start.number,
        ship: { start: squareNamed(rules, start.text), end: squareNamed(rules, name) },
      };
      start = null;
    }
  }
  if (start) yield { ...start, cause: onlyOneEnd(start.text) };
}

/** More than the longest ship needs, square by square. A longer line is not one ship. */
const MAX_CHARACTERS = 500;

/** One ship to a line. `isTurned` takes across for down, for a file that has the axes swapped. */
export function readLines(rules: RuleSet, lines: readonly Line[], isTurned = false): Entry[] {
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
  // In any other file, a square on its own is more likely half a ship than a ship of one.
  const hasLoneSquares = rules.fleet.includes(1) || hasEverySquare;

  return readings.map(({ entry, isLone, heading }) => {
    const line = { text: entry.text, number: entry.number };
    const hasTwoEnds = entry.form !== undefined && !isLone;
    const onlyLooksLikeHeading = heading?.isSpaced && givesEnds && hasTwoEnds;
    if (heading && !onlyLooksLikeHeading) {
      const length = heading.length ?? lengthNamed(line.text, hasPatrolBoat);
      const step = isTurned ? heading.step.toReversed() : heading.step;
      return byHeading(line, squareNamed(rules, heading.start), step, length);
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
): Entry {
  if (!length) {
    const cause = `${quote(line.text)} has a start and a direction, but needs a length too`;
    return { ...line, form: "heading", cause };
  }
  const end = { row: start.row + down * (length - 1), col: start.col + right * (length - 1) };
  return { ...line, form: "heading", ship: { start, end } };
}

function byNumbers(rules: RuleSet, line: Line): Entry {
  const cause = `${quote(line.text)} gives its start as two numbers; squares run from ${formatExtent(rules)}`;
  return { ...line, form: "heading", cause };
}

function bySquares(rules: RuleSet, line: Line, words: readonly string[]): Entry {
  // A dash before the first number is a minus sign.
  const bare = /^-\d/.test(line.text) ? null : squareNames(line.text);
  const read = bare ? { squares: bare, length: null } : readNamed(words);
  if (typeof read === "string") return { ...line, cause: notASquare(rules, read || line.text) };
  const squares = read.squares.map((name) => squareNamed(rules, name));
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
