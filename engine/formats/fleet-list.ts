import type { RuleSet, Ship } from "../../machines/events.ts";
import { findFleetFault, findShipFault, UP_TO_FIVE } from "../rules/fleet.ts";
import { shipLength } from "../rules/ship.ts";
import { quote } from "../text/quoting.ts";
import { invalid, type Fault } from "./fault.ts";
import {
  formatEnds,
  hasSquare,
  isOnlySquares,
  readEnds,
  withoutComment,
  type Entry,
} from "./fleet-ends.ts";
import type { Line, ReadFleet, Warning } from "./fleet-file.ts";
import { readLines, type LineEntry } from "./fleet-lines.ts";

/** Such as `3FF`: no square, but too like one to be skipped without a word. */
const NEAR_SQUARE = /\b(?:\d+[a-z]{1,2}|[a-z]{1,2}\d+|\d+[\s,]+\d+)\b/i;
/** Such as `lA lB`: two words of a square's length, and nothing else. */
const NEAR_SHIP = /^\W*\w{2,3}\W+\w{2,3}\W*$/;
/** "Battleship" is left out, since it is also the game's name. */
const SHIP_NAME = /\b(?:carrier|cruiser|submarine|destroyer)\b/i;
/** A spreadsheet's names for its columns, which may stand under a title. */
const HEADER = /^[^\d,;]+[,;]\D+$/;
const UNDERLINE = /^[-=_~*\s]+$/;
/** No board has room for so many ships, so a reading stops before this line. */
const MAX_LINES = 1000;

/** Reads the squares as ends, two to a ship. If they make no fleet so, each line is a ship. */
export function readList(rules: RuleSet, file: readonly Line[]): ReadFleet | Fault {
  const { lines, suspect } = skipTitle(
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
  entries: readonly LineEntry[],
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

function otherReadings(rules: RuleSet, entries: readonly LineEntry[], ships: readonly Ship[]) {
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

const mayBeShip = ({ text }: Line): boolean =>
  [NEAR_SQUARE, NEAR_SHIP, SHIP_NAME].some((sign) => sign.test(text));

/** `suspect` is a title that may be a mistyped ship. */
function skipTitle(lines: Line[]): { lines: Line[]; suspect?: Line } {
  const [first, second] = lines;
  if (!first || hasSquare(first.text)) return { lines };
  const isSuspect = mayBeShip(first);
  const rest = lines.slice(second && UNDERLINE.test(second.text) ? 2 : 1);
  if (rest[0] && HEADER.test(rest[0].text) && !mayBeShip(rest[0])) rest.shift();
  // Where no line has a square, the first is no more a title than the others.
  const isLikeTheRest = rest.length > 0 ? !rest.some(({ text }) => hasSquare(text)) : isSuspect;
  if (isLikeTheRest) return { lines };
  return { lines: rest, suspect: isSuspect ? first : undefined };
}

export function writeList(rules: RuleSet, ships: readonly Ship[]): string {
  return ships.map((ship) => `${formatEnds(rules, ship)}\n`).join("");
}
