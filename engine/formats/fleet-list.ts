import type { RuleSet, Ship, Square } from "../../machines/events.ts";
import { findFleetFault, findShipFault, UP_TO_FIVE } from "../rules/fleet.ts";
import { formatSquare, labelledSquare } from "../rules/square.ts";
import { quote } from "../text/quoting.ts";
import { invalid, type Fault } from "./fault.ts";
import type { Line, ReadFleet } from "./fleet-file.ts";

/** A letter is always a letter, so `A8` and `8A` are one square. */
const SQUARE = String.raw`(?:\d{1,9}[\s,;"]*[a-z](?![a-z])|[a-z][\s,;"]*\d{1,9}(?!\d))`;
/** A dash right after a bracket is a minus sign, not a separator. */
const TOKEN = new RegExp(
  String.raw`(?<square>${SQUARE})|(?<dash>(?<![(\[])[-–—])|[\s,;"()[\]]+|(?<junk>[^\s,;]+)`,
  "gi",
);
/** What a word goes on with. Unicode's own class of letters takes milliseconds to compile. */
const IN_A_WORD = String.raw`[a-z\d'’\u00c0-\u024f]`;
const SQUARE_AS_A_WORD = new RegExp(`(?<!${IN_A_WORD})${SQUARE}(?!${IN_A_WORD})`, "i");
/** Such as `3FF`: no square, but too like one to be skipped without a word. */
const NEAR_SQUARE = /\b(?:\d+[a-z]{1,2}|[a-z]{1,2}\d+|\d+[\s,]+\d+)\b/i;
/** Such as `lA lB`: two words of a square's length, and nothing else. */
const NEAR_SHIP = /^\W*\w{2,3}\W+\w{2,3}\W*$/;
const UNDERLINE = /^[-=_~*\s]+$/;

const withoutComment = ({ text, number }: Line): Line => ({
  text: text.split("#", 1)[0]?.trim() ?? "",
  number,
});

function* tokens(text: string): Generator<Partial<Record<"square" | "dash" | "junk", string>>> {
  for (const match of text.matchAll(TOKEN)) yield match.groups ?? {};
}

/** Whether the line holds squares and nothing else. */
export function isListLine(line: Line): boolean {
  let found = false;
  for (const { square, junk } of tokens(withoutComment(line).text)) {
    if (junk) return false;
    found ||= square !== undefined;
  }
  return found;
}

/** Each ship's two ends, in any arrangement of lines. */
export function readList(rules: RuleSet, file: readonly Line[]): ReadFleet | Fault {
  const { lines, warnings } = skipTitle(file.map(withoutComment).filter(({ text }) => text));
  const ships: Ship[] = [];
  let start: { square: Square; line: number } | null = null;
  const example = writeList(rules, [{ start: { row: 0, col: 0 }, end: { row: 0, col: 1 } }]).trim();

  for (const { text, number } of lines) {
    for (const { square: name, dash, junk } of tokens(text)) {
      if (!name && !dash && !junk) continue;
      if (rules.allowedFleets === "up-to-five" && ships.length === UP_TO_FIVE.ships) {
        const message = `only the first ${ships.length} ships are used; the rest is ignored`;
        return { ships, warnings: [...warnings, { line: number, message }] };
      }
      if (dash && start) continue;
      if (!name) {
        const word = quote(junk ?? text);
        return invalid(number, `${word} is not a square; a ship is its two ends, as in ${example}`);
      }
      const square = labelledSquare(rules, name.replace(/[^a-z]/gi, ""), name.replace(/\D/g, ""));
      if (!start) {
        start = { square, line: number };
        continue;
      }
      const ship = { start: start.square, end: square };
      const cause = findShipFault(rules, ship, ships);
      if (cause) return invalid(start.line, cause);
      ships.push(ship);
      start = null;
    }
  }
  if (start) {
    return invalid(start.line, `the ship at ${formatSquare(rules, start.square)} has only one end`);
  }
  const fault = findFleetFault(rules, ships);
  return fault ? invalid(file.at(-1)?.number ?? 1, fault.message) : { ships, warnings };
}

function skipTitle(lines: Line[]): { lines: Line[]; warnings: ReadFleet["warnings"] } {
  const [first, second] = lines;
  const untitled = { lines, warnings: [] };
  if (!first || isListLine(first) || SQUARE_AS_A_WORD.test(first.text)) return untitled;
  const isSuspect = NEAR_SQUARE.test(first.text) || NEAR_SHIP.test(first.text);
  if (isSuspect && !second) return untitled;
  const warning = { line: first.number, message: `${quote(first.text)} is taken for a title` };
  return {
    lines: lines.slice(second && UNDERLINE.test(second.text) ? 2 : 1),
    warnings: isSuspect ? [warning] : [],
  };
}

export function writeList(rules: RuleSet, ships: readonly Ship[]): string {
  return ships
    .map(({ start, end }) => `${formatSquare(rules, start)} ${formatSquare(rules, end)}\n`)
    .join("");
}
