/** A course file, made ready for talking to its programs. */

import type { RuleSet, Square } from "../../../machines/events.ts";
import { rangeOf, shipsOf, type CourseFile } from "../../formats/course-file.ts";
import {
  fillIn,
  isNumber,
  labelAt,
  patternOf,
  writeSquare,
  type Notation,
  type Phrase,
} from "../../formats/printed/phrases.ts";

export type Prompt = {
  readonly key: "answer" | "place" | "fire";
  /** Its place among the prompts for one ship or one shot. */
  readonly index: number;
  readonly reply: string;
};

export type Telling = {
  readonly key: "says" | "computer";
  readonly what: "shot" | "hit" | "miss" | "sunk" | "repeat" | "won" | "lost";
};

export type Meaning = Prompt | Telling;

export interface Wording {
  readonly file: CourseFile;
  readonly rules: Pick<RuleSet, "size" | "fleet" | "contact">;
  readonly notation: Notation;
  readonly phrases: readonly Phrase<Meaning>[];
}

export const isPrompt = (meaning: Meaning): meaning is Prompt => "reply" in meaning;

export function wordingOf(file: CourseFile): Wording {
  const [rows, columns] = [rangeOf(file.rows ?? "A-J"), rangeOf(file.columns ?? "1-10")];
  // Two numbers that are typed at two prompts would run together in a message.
  const replies = Object.values({ ...file.place, ...file.fire }).join();
  const isTypedApart =
    isNumber(rows.first) && isNumber(columns.first) && !/\{(squares?|end)\}/.test(replies);
  const notation = {
    firstRow: rows.first,
    firstColumn: columns.first,
    square: file.square ?? (isTypedApart ? "{row},{col}" : "{row}{col}"),
  };
  const ships = shipsOf(file);
  const names = ships.flatMap(({ name }) => name ?? []);
  const phrase = (text: string, meaning: Meaning): Phrase<Meaning> => ({
    meaning,
    pattern: patternOf(text, notation, names),
  });
  const prompts = (["answer", "place", "fire"] as const).flatMap((key) =>
    Object.entries(file[key] ?? {}).map(([text, reply], index) =>
      phrase(text, { key, index, reply }),
    ),
  );
  const tellings = (["says", "computer"] as const).flatMap((key) =>
    Object.entries(file[key] ?? {}).flatMap(([what, texts]) =>
      [texts].flat().map((text) => phrase(text, { key, what: what as Telling["what"] })),
    ),
  );
  const rules = {
    size: rows.size,
    fleet: ships.map(({ length }) => length),
    contact: file.contact,
  };
  return { file, rules, notation, phrases: [...prompts, ...tellings] };
}

/** The keys without which a prompt for a ship or a shot cannot be answered. */
export function missingKeys({ file }: Wording): string[] {
  const needsDirections = Object.values(file.place ?? {}).some((reply) =>
    reply.includes("{direction}"),
  );
  const keys = ["rows", "columns", "ships", "opponent", ...(needsDirections ? ["directions"] : [])];
  return keys.filter((key) => !(key in file));
}

export const countSquares = ({ rules }: Wording): number =>
  rules.fleet.reduce((sum, length) => sum + length, 0);

export const placesShips = ({ file }: Wording): boolean => Object.keys(file.place ?? {}).length > 0;

/** What stands for each blank of a reply. */
export type Blanks = Readonly<Record<string, string>>;

export function labelBlanks({ notation }: Wording, row: string, col: string): Blanks {
  return { row, col, square: fillIn(notation.square, { row, col }) };
}

export function shotBlanks(wording: Wording, { row, col }: Square): Blanks {
  const { firstRow, firstColumn } = wording.notation;
  return labelBlanks(wording, labelAt(firstRow, row), labelAt(firstColumn, col));
}

/** The squares need not make a legal ship. */
export function shipBlanks(wording: Wording, squares: readonly Square[]): Blanks {
  const [start, end] = [squares[0] as Square, squares.at(-1) as Square];
  const { square: last = "", row: endRow = "", col: endCol = "" } = shotBlanks(wording, end);
  return {
    ...shotBlanks(wording, start),
    ...{ end: last, endRow, endCol },
    squares: squares.map((square) => writeSquare(wording.notation, square)).join(" "),
    direction: wording.file.directions?.[start.row === end.row ? 0 : 1] ?? "",
  };
}
