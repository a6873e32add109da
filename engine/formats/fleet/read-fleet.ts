import type { RuleSet, Ship } from "../../../machines/events.ts";
import { squarePattern } from "../../rules/square.ts";
import { findRichText, LineDecoder, NOT_UTF8, UNREADABLE } from "../../text/encoding.ts";
import { Failure } from "../../text/failure.ts";
import { formatFault, invalid, type Fault } from "../fault.ts";
import { hasSquare, squareNames, withoutComment } from "./list-words.ts";
import { readList } from "./list.ts";
import { isRowLike, wholeRows } from "./picture-grid.ts";
import { readPicture } from "./picture.ts";
import type { Line, ReadFleet } from "./reading.ts";

/** In place of a file's name, the word that asks for a random fleet. */
export const RANDOM_FLEET = "random";

/** Far more than the largest picture has, with its blank lines, borders and comments. */
const PICTURE_LINES = 500;

const JSON_OF_NUMBERS =
  "this is JSON that names no square; write a line for each ship, with each end as a letter and a number";

/** `(0, 4)` is meant as a square, though a line of them repeats its marks as a row does. */
const NUMBER_PAIR = /[([]\d+, ?\d+[)\]]/;

/** A spreadsheet writes an empty row as its separators alone. */
const isWritten = ({ text }: Line): boolean => /[^\s,;"{}]/.test(text);

/** Reads a list or a picture, told apart by content. docs/rules.md describes both. */
export function readFleet(rules: RuleSet, text: string): ReadFleet | Fault {
  const lines = text
    .replace(/^\ufeff/, "")
    .split(/\r\n?|\n/)
    .map((text, index) => ({ text, number: index + 1 }))
    .filter(({ text }) => !/^```\w*\s*$/.test(text));
  const list = readList(rules, lines.filter(isWritten));
  if (!("code" in list)) return list;
  const rows = wholeRows(rules.size, lines.slice(0, PICTURE_LINES));
  const picture = readPicture(rules, rows);
  // A fleet of fixed lengths does not come out of other text by chance.
  const isProven = rules.allowedFleets === "standard" && !("code" in picture);
  const fleet = isProven || isPicture(rules, rows) ? picture : list;
  return "code" in fleet && isJsonOfNumbers(text) ? invalid(1, JSON_OF_NUMBERS) : fleet;
}

/** Objects with keys and no square's name. With a named square, it may well be read as a list. */
function isJsonOfNumbers(text: string): boolean {
  return /^[\s[]*\{\s*["']\w/.test(text) && !RegExp(`["']${squarePattern("")}`, "i").test(text);
}

function isPicture({ size }: RuleSet, lines: readonly Line[]): boolean {
  let [rows, ships, others] = [0, 0, 0];
  for (const { text } of lines.filter(isWritten)) {
    const names = squareNames(text) ?? [];
    // `C000D000` is a row, though it could be cut into squares.
    const isShip = names.length > 1 && !names.some((name) => /\d{3}/.test(name));
    if (NUMBER_PAIR.test(text)) ships++;
    else if (!isShip && isRowLike(text, size)) rows++;
    else if (hasSquare(text)) ships++;
    else if (/\w/.test(withoutComment(text))) others++;
  }
  return rows > 2 * ships && rows >= others;
}

/** `readFleet` for a file's bytes. Where they are not plain text, that is the cause it names. */
export function readFleetBytes(rules: RuleSet, bytes: Uint8Array): ReadFleet | Fault {
  const decoder = new LineDecoder();
  const text = decoder.decode(bytes, { isLast: true });
  const richText = findRichText(text);
  if (richText) return invalid(1, richText);

  const fleet = readFleet(rules, text);
  const { badLine } = decoder;
  if (badLine === null) return fleet;
  if (!("code" in fleet)) {
    return { ...fleet, warnings: [{ line: badLine, message: NOT_UTF8 }, ...fleet.warnings] };
  }
  const isCause = UNREADABLE.test(text.split("\n")[fleet.line - 1] ?? "");
  return isCause ? invalid(badLine, NOT_UTF8) : fleet;
}

/** The ships in a file; undefined, which asks for a random fleet, for `random` or no file. */
export function loadFleetWith(
  read: (file: string) => Uint8Array,
  rules: RuleSet,
  file: string | undefined,
  warn: (message: string) => void,
): readonly Ship[] | undefined {
  if (file === undefined || file === RANDOM_FLEET) return undefined;
  const fleet = readFleetBytes(rules, read(file));
  if ("code" in fleet) throw new Failure("bad-input", formatFault(file, fleet));
  for (const warning of fleet.warnings) warn(formatFault(file, warning));
  return fleet.ships;
}
