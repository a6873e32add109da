/** What the words of one line say about a ship: its squares, or its start, direction and length. */

import { squarePattern } from "../../rules/square.ts";

const SQUARE = squarePattern(String.raw`[\s,;"]*`);
/** A dash right after a bracket is a minus sign, not a separator. */
export const TOKEN = new RegExp(
  String.raw`(?<square>${SQUARE})|(?<dash>(?<![(\[])[-–—])|[\s,;"()[\]]+|(?<junk>[^\s,;]+)`,
  "gi",
);
/** The characters of a word. Unicode's own class of letters takes milliseconds to compile. */
const IN_A_WORD = String.raw`[a-z\d'’\u00c0-\u024f]`;
const SQUARE_AS_A_WORD = new RegExp(`(?<!${IN_A_WORD})${SQUARE}(?!${IN_A_WORD})`, "i");

export const withoutComment = (text: string): string => text.replace(/(?:#|\/\/).*/s, "").trim();

export const hasSquare = (text: string): boolean =>
  SQUARE_AS_A_WORD.test(withoutComment(text)) || isOnlySquares(text);

/** The squares' names, if the line holds nothing else. */
export function squareNames(text: string): string[] | null {
  const names: string[] = [];
  for (const { groups } of withoutComment(text).matchAll(TOKEN)) {
    if (groups?.junk) return null;
    if (groups?.square) names.push(groups.square);
  }
  return names.length > 0 ? names : null;
}

export const isOnlySquares = (text: string): boolean => squareNames(text) !== null;

interface Heading {
  readonly start: string;
  /** Whether the start is written as `A 2`, and so looks just like the `H 5` after it. */
  readonly isSpaced: boolean;
  /** One square's step, as rows and columns. */
  readonly step: readonly [number, number];
  readonly length: number | null;
}

const DIRECTIONS = [
  { word: /^(?:h|hr|hor\w*|across|r|right|e|east)$/i, step: [0, 1] },
  { word: /^(?:v|vd|ver\w*|d|down|s|south)$/i, step: [1, 0] },
  { word: /^(?:hl|l|left|w|west)$/i, step: [0, -1] },
  { word: /^(?:vu|u|up|n|north)$/i, step: [-1, 0] },
] as const;

const NAMES = [
  { name: /carrier/i, length: 5 },
  { name: /battle ?ship/i, length: 4 },
  { name: /cruiser|submarine|\bsub\b/i, length: 3 },
  { name: /destroyer|patrol/i, length: 2 },
];

const stepOf = (word: string) => DIRECTIONS.find((direction) => direction.word.test(word))?.step;
const BARE_SQUARE = new RegExp(`^${squarePattern("")}$`, "i");
const isSquare = (word: string): boolean => BARE_SQUARE.test(word);
const isNumber = (word: string): boolean => /^\d{1,9}$/.test(word);
const isLetter = (word: string): boolean => /^[a-z]$/i.test(word);
const isPart = (word: string): boolean => isNumber(word) || isLetter(word);
/** Long enough not to be a mistyped square. */
const isName = (word: string): boolean => /^[a-z'’\u00c0-\ufffd]{3,}[\w'’]*$/i.test(word);
/** What may stand in front of a ship's squares, and what behind them. */
const canLead = (word: string): boolean =>
  isName(word) || isNumber(word) || /^[a-z.]+$/i.test(word);
const canFollow = (word: string): boolean => isName(word) || isNumber(word) || !!stepOf(word);

const BULLET = /^(?:\d+[.)]|[-*•])\s/;
const BRACKETED = /[([]\s*([a-z]|\d+)[\s,;"]*([a-z]|\d+)\s*[)\]]/gi;
const WORD_BREAKS = [
  /[\s,;:=|"()[\]–—]+/,
  /->/,
  /\.\.+/,
  /(?<=\b[a-z]\d\d?)(?=[a-z]\d)/, // between the squares of A2A6
  /(?<=[\w)])-/, // a dash after a word, as in A2-A6
  /(?<!^)-(?!\d+\b)/, // a later dash that is no minus sign
];
const WORD_BREAK = new RegExp(WORD_BREAKS.map(({ source }) => source).join("|"), "i");

/** A bracket keeps a square together, and a minus sign stays with its number. */
export function wordsOf(text: string): string[] {
  return text
    .replace(BULLET, "")
    .replace(BRACKETED, (whole, one, other) => (isSquare(one + other) ? ` ${one}${other} ` : whole))
    .split(WORD_BREAK)
    .filter((word) => word && word.toLowerCase() !== "to");
}

/** The newer edition of the game calls its shortest ship a Patrol Boat, and its Destroyer is 3. */
export function lengthNamed(text: string, hasPatrolBoat: boolean): number | null {
  if (hasPatrolBoat && /destroyer/i.test(text)) return 3;
  return NAMES.find(({ name }) => name.test(text))?.length ?? null;
}

/** "Battleship" does not count, since it is also the game's name. */
export const namesAShip = (text: string): boolean =>
  NAMES.some(
    ({ name }) => !name.test("battleship") && RegExp(`\\b(?:${name.source})\\b`, "i").test(text),
  );

/** With `AO` as `A0`, and `lB` or `IB` as `1B`: letters that are often typed for digits. */
export function withLookAlikesMended(text: string, letterFirst: boolean): string {
  const number = letterFirst
    ? /(?<=\b(?!to\b)[a-z][ ,]{0,2})[oil\d]{1,2}\b/gi
    : /\b[oil\d]{1,2}(?=[ ,]{0,2}[a-z]\b)/gi;
  return text.replace(number, (typed) => typed.replace(/o/gi, "0").replace(/[il]/gi, "1"));
}

/** Every way to take one square out of the words. `A 2` is tried before `2 A` if `letterFirst`. */
function starts(words: readonly string[], letterFirst: boolean): { at: number; count: number }[] {
  const whole = words.flatMap((word, at) => (isSquare(word) ? [{ at, count: 1 }] : []));
  if (whole.length > 0) return whole.length === 1 ? whole : [];
  const isUsual = ({ at }: { at: number }) => Number(isNumber(words[at] ?? "") !== letterFirst);
  return words
    .flatMap((word, at) => (isSquare(word + (words[at + 1] ?? "")) ? [{ at, count: 2 }] : []))
    .sort((a, b) => isUsual(b) - isUsual(a));
}

/** `A2 H 5` or `Carrier,A2,down`, with the direction and the length on either side of the start. */
export function readHeading(words: readonly string[], letterFirst: boolean): Heading | null {
  for (const { at, count } of starts(words, letterFirst)) {
    const [before, after] = [words.slice(0, at), words.slice(at + count)];
    // Before the start, a letter such as S or D may be the ship's name.
    const step = after.map(stepOf).find(Boolean) ?? before.map(stepOf).findLast(Boolean);
    // The 1 in `1 Carrier` is no length, and that in `Ship 1` may not be.
    const isCounted = isNumber(before[0] ?? "") && lengthNamed(before.join(" "), false) !== null;
    const numbers = [...before.slice(Number(isCounted)), ...after].filter(isNumber);
    const isSound =
      before.every(canLead) &&
      before.filter(isLetter).length <= 1 &&
      after.every(canFollow) &&
      after.filter(stepOf).length <= 1 &&
      numbers.length <= 1 + Number(before.some(isName) && before.some(isNumber));
    if (!step || !isSound) continue;
    const start = words.slice(at, at + count).join("");
    const length = numbers.length > 0 ? Number(numbers.at(-1)) : null;
    return { start, isSpaced: count === 2, step, length };
  }
  return null;
}

/** `2,6,5,H` or `2 6 2 9`: nothing shows which number is the row, or whether it counts from 0. */
export function hasNumberedStart(words: readonly string[]): boolean {
  const letters = words.filter((word) => stepOf(word) || isLetter(word));
  const numbers = words.filter(isNumber).length;
  // Each direction has a start of two numbers, and with none there are two ends.
  const hasPairs = letters.length > 0 ? numbers >= 2 * letters.length : numbers === 4;
  return hasPairs && letters.every(stepOf) && !words.some(isSquare);
}

/** `Carrier A2 A6`: squares with other words around them. Else the first word that is out of place. */
export function readNamed(
  words: readonly string[],
): { squares: string[]; length: number | null } | string {
  const joined = words.some(isSquare) ? words : joinParts(words);
  const [first, last] = [joined.findIndex(isSquare), joined.findLastIndex(isSquare)];
  if (first < 0) return joined.find((word) => !isName(word)) ?? joined[0] ?? "";
  const odd = joined.find((word, at) => {
    if (at < first) return !canLead(word);
    return at <= last ? !isSquare(word) : !canFollow(word);
  });
  const length = joined.slice(last + 1).find(isNumber);
  return odd ?? { squares: joined.slice(first, last + 1), length: length ? Number(length) : null };
}

/** `Carrier A 2 A 6`. A part left over is a name or a length in front of the squares. */
function joinParts(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (let at = words.length - 1; at >= 0; at--) {
    const [before = "", word = ""] = [words[at - 1], words[at]];
    const isPair = isPart(before) && isPart(word) && isSquare(before + word);
    joined.unshift(isPair ? before + word : word);
    if (isPair) at--;
  }
  return joined;
}
