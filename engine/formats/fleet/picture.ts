/** A fleet as a picture: which of its marks are water, and which make ships. */

import type { RuleSet, Ship, Square } from "../../../machines/events.ts";
import { findFleetFault } from "../../rules/fleet.ts";
import { shipLength } from "../../rules/ship.ts";
import { findTouching, splitByRuns, splitInto } from "../../rules/split.ts";
import { formatSquare } from "../../rules/square.ts";
import { UNREADABLE } from "../../text/encoding.ts";
import { quote } from "../../text/quoting.ts";
import { invalid, type Fault } from "../fault.ts";
import { commonest, findGrid, quoteRow, type PictureRow } from "./picture-grid.ts";
import type { Line, ReadFleet, Warning } from "./reading.ts";

const TELL_APART = "give each ship a mark of its own, or its two ends in a list";

const unmarked = ({ row, col }: Square): Square => ({ row, col });
const inRowOrder = (a: Square, b: Square): number => a.row - b.row || a.col - b.col;

/** Any grid of marks the size of the board. */
export function readPicture(rules: RuleSet, lines: readonly Line[]): ReadFleet | Fault {
  const { rows, fault, warnings } = findGrid(rules, lines);
  const sound = rows.filter(({ number }) => !fault || number < fault.line);
  const squares = shipSquaresIn(sound);
  const stray = findStray(squares);
  if (stray && (!fault || sound.length > rules.size / 2)) {
    const cause = `${quote(stray.mark)} is neither a ship (S * #) nor water (o - . ~)`;
    return faultIn(rows, stray, cause);
  }
  if (fault) return fault;

  const ships = toShips(rules, rows, squares);
  if ("code" in ships) return ships;
  // A misread picture would hardly give exactly the lengths that the rule set needs.
  const doubts = rules.allowedFleets === "standard" ? [] : findDoubts(rules, rows, squares);
  return { ships, warnings: [...warnings, ...doubts] };
}

function findDoubts({ size }: RuleSet, rows: readonly PictureRow[], squares: Marked[]): Warning[] {
  const isOnlyOne = ({ mark }: Marked) =>
    squares.filter((other) => other.mark === mark).length === 1;
  const isCrowded = squares.length > size ** 2 / 2;
  const odd = squares.find((square) => isCrowded || (!isUsualShip(square) && isOnlyOne(square)));
  if (!odd) return [];
  const reading = isCrowded ? "ship, so ships cover most of the board" : "a ship's square";
  return [
    { line: rows[odd.row]?.number ?? 1, message: `${quote(odd.mark)} is read as ${reading}` },
  ];
}

function faultIn(rows: readonly PictureRow[], { row }: Square, cause: string): Fault {
  const line = rows[row] as PictureRow;
  return invalid(line.number, `${cause} (in ${quoteRow(line)})`);
}

/** Different marks are different ships, unless they are only several ways to draw a ship's square. */
function toShips(rules: RuleSet, rows: readonly PictureRow[], squares: Marked[]): Ship[] | Fault {
  const isUsual = squares.every(isUsualShip);
  const kindOf = ({ mark }: Marked): string => (isUsual ? mark.toUpperCase() : mark);
  const groups = [...new Set(squares.map(kindOf))].map((kind) =>
    squares.filter((square) => kindOf(square) === kind).map(unmarked),
  );
  const byMark = split(rules, rows, groups);
  const merged = split(rules, rows, [squares.map(unmarked)]);
  if ("code" in merged) return byMark;
  // If ignoring the marks gives exactly the lengths needed, that is the fleet that was meant.
  if ("code" in byMark) return isUsual || rules.allowedFleets === "standard" ? merged : byMark;
  const marksMeet = squares.some((a) =>
    squares.some((b) => kindOf(a) !== kindOf(b) && isBeside(a, b)),
  );
  const isOneKind = isUsual && (!marksMeet || byMark.some((ship) => shipLength(ship) === 1));
  return isOneKind ? merged : byMark;
}

/** Cuts each group of squares into ships. No ship has squares in two groups. */
function split(rules: RuleSet, rows: readonly PictureRow[], groups: Square[][]): Ship[] | Fault {
  const mayTouch = (rules.contact ?? "any") === "any";
  // Where no sinking is announced, it makes little difference where one ship ends.
  const mayGuess = mayTouch && !rules.announceSinking;
  const [only, other] = groups;
  const guessed = mayGuess && only && !other && splitInto(only, rules.fleet);
  const ships = guessed || groups.flatMap(splitByRuns).sort((a, b) => inRowOrder(a.start, b.start));
  const fault = findFleetFault(rules, ships);
  const place = ships[fault?.ship ?? -1]?.start;

  const [touching] = (mayGuess ? [] : groups.map(findTouching))
    .filter((squares) => squares !== null)
    .map((squares) => ({ squares, top: squares.toSorted(inRowOrder)[0] as Square }))
    .sort((a, b) => inRowOrder(a.top, b.top));
  if (touching && !(place && place.row < touching.top.row)) {
    const names = touching.squares.map((square) => formatSquare(rules, square)).join(", ");
    const cause = mayTouch
      ? `and the picture does not show where each ends; ${TELL_APART}`
      : "which this rule set does not allow";
    return faultIn(rows, touching.top, `ships touch at ${names}, ${cause}`);
  }
  if (!fault) return ships;
  const advice = mayTouch && ships.length > 0 ? `; if ships touch end to end, ${TELL_APART}` : "";
  const cause = fault.message + advice;
  return place ? faultIn(rows, place, cause) : invalid(rows[0]?.number ?? 1, cause);
}

interface Marked extends Square {
  readonly mark: string;
}

const SHIP = /^[s*#]$/i;
const WATER = /^[o.~-]?$/;
/** As the dialogues print them. */
const SHOT = /^[XxOHM]$/;

const isUsualShip = ({ mark }: Marked): boolean => SHIP.test(mark);

const isBeside = (a: Square, b: Square): boolean =>
  Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1;

/** The squares that are not water, in row order. */
export function shipSquaresIn(rows: readonly PictureRow[]): Marked[] {
  const all = rows.flatMap(({ cells }, row) => cells.map((mark, col) => ({ row, col, mark })));
  const marks = all.map(({ mark }) => mark);
  // Where water has another mark, a capital O is a hit or a ship, and must not be skipped.
  const capitalIsWater = !marks.some((mark) => /^[.~-]$/.test(mark));
  const isUsualWater = (mark: string) => WATER.test(mark) || (capitalIsWater && mark === "O");

  const dry = all.filter(({ mark }) => !isUsualWater(mark));
  const hasWater = dry.length < all.length || new Set(marks).size === 1;
  if (hasWater && dry.length > 0 && dry.every(isUsualShip)) return dry;

  const water = commonest(marks);
  const ships = dry.filter(({ mark }) => mark !== water);
  // Ships may be drawn with what is usually water, if nothing else is there to be a ship.
  return ships.length > 0 ? ships : all.filter(({ mark }) => mark !== water);
}

/**
 * The first mark that is a shot or a slip. Beside the usual marks of a ship, others are ships too
 * only if most of their squares lie beside one of their own kind.
 */
export function findStray(squares: readonly Marked[]): Marked | undefined {
  const unreadable = squares.find(({ mark }) => UNREADABLE.test(mark));
  if (unreadable || !squares.some(isUsualShip)) return unreadable;
  const others = squares.filter((square) => !isUsualShip(square));
  const strays = others.filter(
    (square) =>
      SHOT.test(square.mark) ||
      !others.some((other) => other.mark === square.mark && isBeside(square, other)),
  );
  return strays.length > others.length / 2 ? strays[0] : undefined;
}
