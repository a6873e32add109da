/** A course as JSON: how its programs ask and answer, and how they are marked. See docs/courses.md. */

import * as v from "valibot";
import { CONTACTS } from "../../machines/events.ts";
import { packFleet } from "../rules/random-fleet.ts";
import { cut, quote, toJson } from "../text/quoting.ts";
import { invalid, type Fault } from "./fault.ts";
import { readJson } from "./json.ts";
import { indexOfLabel } from "./printed/phrases.ts";

export const COURSE_NAMES = ["eecs183", "umbc", "hyperskill", "huji"] as const;

const EXAMPLE = '{ "rows": "A-J", "columns": "1-10" }';
const RANGE = /^(?:[a-z]-[a-z]|[A-Z]-[A-Z]|\d{1,2}-\d{1,2})$/;
const SHIP = /^(?:(.{1,40}?)\s+)?([1-9]\d?)$/;

const blanksOf = (text: string): string[] => text.match(/(?<=\{)\w+(?=\})/g) ?? [];
const listed = (names: readonly string[]): string => names.map((name) => `"${name}"`).join(", ");

/** A line of text in which only these blanks may stand. */
function template(...blanks: string[]): v.GenericSchema<string> {
  const allowed = blanks.length > 0 ? `, with no blank but {${blanks.join("}, {")}}` : "";
  const message = `one line of text of up to 200 characters${allowed}`;
  const isSound = (text: string): boolean =>
    /^.{0,200}$/.test(text) && blanksOf(text).every((blank) => blanks.includes(blank));
  return v.pipe(v.string(message), v.check(isSound, message));
}

const phrase = v.pipe(
  template("row", "col", "square", "ship", "player"),
  v.check((text) => /[^\s.]/.test(text), "a phrase with something to look for"),
  v.check((text) => {
    const blanks = blanksOf(text.replaceAll("{square}", "{row}{col}"));
    return new Set(blanks).size === blanks.length && text.split("...").length <= 4;
  }, "a phrase with each blank once, and ... at most three times"),
);
const phrases = v.optional(
  v.lazy((input) => (Array.isArray(input) ? v.array(phrase) : phrase)) as v.GenericSchema<
    string | string[]
  >,
);
const oneOf = <const Values extends readonly string[]>(values: Values) =>
  v.picklist(values, `one of ${listed(values)}`);
const isObject = (input: unknown): boolean =>
  typeof input === "object" && input !== null && !Array.isArray(input);
const anObject = v.custom<Record<string, unknown>>(isObject, "an object, in { }");
const keys = <const Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(anObject, v.strictObject(entries, `the keys are ${Object.keys(entries).join(", ")}`));
const prompts = (...blanks: string[]) => v.pipe(anObject, v.record(phrase, template(...blanks)));

const A_RANGE = 'a range of 5 to 26 letters or numbers, such as "A-J" or "1-10"';
const range = v.pipe(
  v.string(A_RANGE),
  v.check(
    (text) => RANGE.test(text) && rangeOf(text).size >= 5 && rangeOf(text).size <= 26,
    A_RANGE,
  ),
);
const A_SHIP = 'a length, or a name and a length, such as "Sloop 3"';
const ship = v.pipe(
  v.union([v.string(), v.number()], A_SHIP),
  v.check((one) => SHIP.test(String(one)), A_SHIP),
);
const argument = v.pipe(v.string("a word"), v.regex(/^[\w-]{1,40}$/, "a word"));
const A_COUNT = "a whole number from 1 to 1000";
const POINTS = "a number from 0 to 1000";

const FIELDS = {
  extends: oneOf(COURSE_NAMES),
  rows: range,
  columns: range,
  square: v.pipe(
    template("row", "col"),
    v.check((text) => blanksOf(text).sort().join() === "col,row", "text with {row} and {col}"),
  ),
  opponent: oneOf(["computer", "human", "none"]),
  ships: v.pipe(
    v.array(ship, "a list of ships"),
    v.check((ships) => ships.length >= 1 && ships.length <= 20, "a list of 1 to 20 ships"),
  ),
  contact: oneOf(CONTACTS),
  turn: oneOf(["one-shot", "until-miss"]),
  shots: v.pipe(
    v.number(A_COUNT),
    v.integer(A_COUNT),
    v.minValue(1, A_COUNT),
    v.maxValue(1000, A_COUNT),
  ),
  directions: v.pipe(
    v.array(template(), "a list of two words"),
    v.length(2, "a list of two words, for across and for down"),
  ),
  first: keys({ human: v.optional(argument), computer: argument }),
  answer: prompts(),
  place: prompts("row", "col", "square", "end", "endRow", "endCol", "squares", "direction"),
  fire: prompts("row", "col", "square"),
  says: keys({
    hit: phrases,
    miss: phrases,
    sunk: phrases,
    repeat: phrases,
    won: phrases,
    lost: phrases,
  }),
  computer: keys({ shot: phrases, hit: phrases, miss: phrases, sunk: phrases, repeat: phrases }),
  weights: v.pipe(
    anObject,
    v.record(v.string(), v.pipe(v.number(POINTS), v.minValue(0, POINTS), v.maxValue(1000, POINTS))),
  ),
  hide: v.array(v.string("the name of a topic"), "a list of topics"),
};

const fileSchema = keys(v.partial(v.object(FIELDS)).entries);
export type CourseFile = v.InferOutput<typeof fileSchema>;
export type CourseKey = keyof CourseFile;

/** What is wrong with values that are each sound alone. */
export interface Conflict {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

export function rangeOf(text: string): { first: string; size: number } {
  const [first = "", last = ""] = text.split("-");
  return { first, size: indexOfLabel(first, last) + 1 };
}

export function shipsOf({ ships = [] }: CourseFile): { name?: string; length: number }[] {
  return ships.map((one) => {
    const [, name, length] = SHIP.exec(String(one)) ?? [];
    return { name, length: Number(length) };
  });
}

export function findBoardConflict(file: CourseFile): Conflict | null {
  const { rows, columns, contact, ships } = file;
  if (!rows || !columns) return null;
  const { size } = rangeOf(rows);
  if (size !== rangeOf(columns).size) {
    const message = `the board must be square, but it has ${size} rows and ${rangeOf(columns).size} columns`;
    return { path: ["columns"], message };
  }
  const fleet = shipsOf(file).map(({ length }) => length);
  if (!ships || (Math.max(...fleet) <= size && packFleet({ size, fleet, contact }))) return null;
  return { path: ["ships"], message: `the ships cannot be placed on a board of size ${size}` };
}

export function readCourseFile(
  text: string,
  findConflict: (file: CourseFile) => Conflict | null,
): CourseFile | Fault {
  const json = readJson(text, EXAMPLE);
  if ("code" in json) return json;
  const { success, output, issues } = v.safeParse(fileSchema, json.value);
  const conflict = success ? findConflict(output) : explain(issues[0]);
  return conflict ? invalid(json.lineOf(conflict.path), conflict.message) : (output as CourseFile);
}

function explain({ path: steps, type, input, message }: v.BaseIssue<unknown>): Conflict {
  const path = (steps ?? []).map(({ key }) => key as string | number);
  const name = path.filter((key) => typeof key === "string").join(".") || "the file";
  if (type === "strict_object") {
    const key = quote(String(path.at(-1)));
    return {
      path,
      message: input === undefined ? `${key} is missing` : `${key} is not a key here; ${message}`,
    };
  }
  const what = steps?.at(-1)?.origin === "key" ? `a prompt in ${path[0]}` : cut(name, 60);
  return { path, message: `${what} is ${cut(toJson(input), 60)}; it must be ${message}` };
}
