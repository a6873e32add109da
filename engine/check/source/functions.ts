/** Holds each function to its contract, and blames the lowest one that is wrong. */

import { asSeen, squeeze } from "../../formats/printed/claims.ts";
import { cut, printable } from "../../text/quoting.ts";
import type { Check } from "../checks.ts";
import type { Built } from "./build.ts";
import { runCalls, type Call, type CallResult, type RunCommand } from "./calls.ts";
import { GAME } from "./contracts/game.ts";
import { PLAYER } from "./contracts/player.ts";
import { POSITION } from "./contracts/position.ts";
import { ENDING } from "./contracts/common.ts";
import { SHIP } from "./contracts/ship.ts";
import { hasOlderHeaders } from "./eecs183-sources.ts";
import { reachIn } from "./reach.ts";

export interface FunctionFault {
  readonly message: string;
  readonly rule: string;
  /** The C++ statements that repeat it, if the functions that they call first are right. */
  readonly calls: readonly string[];
  readonly expected: string;
  readonly got: string;
  readonly stdin: string;
  readonly files: Readonly<Record<string, string>>;
  /** Only the printed words are wrong. */
  readonly isWording: boolean;
}

export interface FunctionResult {
  readonly name: string;
  /** Its class. */
  readonly topic: string;
  /** `open` is what these headers do not ask for. */
  readonly state: "right" | "wrong" | "hidden" | "open";
  /** The lower function at fault. */
  readonly hiddenBy?: string;
  readonly fault?: FunctionFault;
  /** The kinds of fault in a whole game that its wrong results can cause. */
  readonly explains: readonly Check[];
}

interface Mistake {
  readonly call: Call;
  readonly fault: FunctionFault;
  readonly explains: readonly Check[];
}

const CALLS = [...POSITION, ...SHIP, ...PLAYER, ...GAME];
/** What the driver fills an int with before a constructor runs; a grid is filled with U. */
const UNSET = String(0x55555555);
/** The words that tell a result. Other printed words are only wording. */
const TELLING = /\b(hit\b|miss|s[au]nk|input|position|random)/gi;
/** How a wrong member of a Player shows in a game. */
const SHOWS_AS: readonly [RegExp, Check[]][] = [
  [/name$/, ["name", "winner"]],
  [/num_ships$/, ["fleet", "sinking", "result", "result-twice", "turn-order"]],
  [/remaining_ships$/, ENDING],
  [/ships\[/, ["sinking", "ship-name", "result", "result-twice", "turn-order"]],
  [/grid$/, ["fleet", "grid-marks", "hidden-ships", "result", "repeat"]],
  [
    /^prints$/,
    ["result", "result-twice", "sinking", "ship-name", "turn-order", "square", "name", "wording"],
  ],
  [/^returns$/, ["random-fleet"]],
];

/** Whole games judge white space. */
const squash = (text: string): string => squeeze(asSeen(text).text);
const gist = (text: string): string =>
  (text.match(TELLING) ?? []).map((word) => word.charAt(0).toLowerCase()).join("");

function matches(field: string, expected: string | RegExp, got: string): boolean {
  if (typeof expected !== "string") return expected.test(got);
  if (field === "writes") return squash(got) === squash(expected);
  if (field !== "prints") return got === expected;
  // A line of debugging is left to whole games too.
  const lines = got
    .split("\n")
    .filter((line) => gist(line) || squash(expected).includes(squash(line)));
  return [got, lines.join("")].some((text) => squash(text) === squash(expected));
}

/** A value as a student would say it: `returns 3`, `row 0`, `grid[2][1] 'X'`. */
function describe(field: string, value: string | RegExp, other: string | RegExp): string {
  const name = field.replace(/^(pos|ship|player|game|result)\./, "");
  if (typeof value !== "string") return `${name} ${value.source.replace(/[$^[\]]/g, "")}`;
  if (name.endsWith("grid")) {
    const index = [...value].findIndex((letter, at) => letter !== String(other)[at]);
    const letter = value[index] === "U" ? "unset" : `'${value[index]}'`;
    return `${name}[${Math.floor(index / 8)}][${index % 8}] ${letter}`;
  }
  if (value === UNSET) return `${name} unset`;
  if (/^(-?\d+|true|false)$/.test(value)) return `${name} ${value}`;
  const whole = value.trim().replace(/\s*\n\s*/g, " ↵ ");
  const text = printable(whole.length > 100 ? `${cut(whole, 100)}…` : whole);
  return `${name} ${text === "" && field === "prints" ? "nothing" : `"${text}"`}`;
}

function judge(
  call: Call,
  outcome: Exclude<CallResult, { like: Call }>,
  isOlder: boolean,
): Mistake | null {
  const isConstructor = call.name.endsWith(")");
  function mistake(
    does: string,
    expected: string,
    got: string,
    explains: readonly Check[],
    isWording = false,
  ): Mistake {
    const fault = {
      message: `${[call.call, does, call.where].filter(Boolean).join(" ")}; ${call.rule}`,
      rule: `${call.rule.charAt(0).toUpperCase()}${call.rule.slice(1)}.`,
      calls: [...(call.before ?? []), `${isConstructor ? "auto made = " : ""}${call.call};`],
      stdin: String(call.given?.cin ?? ""),
      files: call.files ?? {},
    };
    return { call, explains, fault: { ...fault, expected, got, isWording } };
  }
  if ("death" in outcome)
    return mistake(
      outcome.how,
      "returns",
      outcome.how,
      call.explains?.length === 0 ? [] : [outcome.death],
    );

  const wrong = Object.entries(call.expected)
    .filter(([field]) => !(field === "prints" && isOlder && call.olderLeaveWordsOpen))
    .map(([field, value]) => {
      const expected = value instanceof RegExp ? value : String(value);
      return { field, expected, got: outcome.fields[field] ?? "" };
    })
    .filter(({ field, expected, got }) => !matches(field, expected, got));
  if (!wrong[0]) return null;
  const { field, expected, got } = wrong[0];
  const isWording =
    wrong.length === 1 &&
    field === "prints" &&
    !call.name.includes("print_") &&
    squash(got) !== "" &&
    gist(got) === gist(String(expected));
  const shown = SHOWS_AS.filter(([member]) => wrong.some(({ field }) => member.test(field)));
  const explains = call.explains ?? shown.flatMap(([, checks]) => checks);
  const told = describe(field, got, expected);
  const verb = field.startsWith("result.")
    ? "returns one with "
    : isConstructor
      ? "has "
      : "leaves ";
  const does = /^(returns|prints|writes)$/.test(field) ? told : verb + told;
  return mistake(
    does,
    describe(field, expected, got),
    told,
    isWording ? [...explains, "wording"] : explains,
    isWording,
  );
}

/** Each call's blame: null if it is right, else the lowest wrong call that it rests on, or itself. */
async function blameCalls(
  driver: string,
  calls: readonly Call[],
  lower: (call: Call) => Call[],
  isOlder: boolean,
  run: RunCommand,
): Promise<Map<Call, Mistake | null>> {
  const verdicts = new Map<Call, Mistake | { like: Call } | null>();
  // Lower calls are made only to explain a wrong one.
  for (let next = calls; next.length > 0;) {
    for (const [call, outcome] of await runCalls(driver, next, run))
      verdicts.set(call, "like" in outcome ? outcome : judge(call, outcome, isOlder));
    const suspects = next.filter((call) => verdicts.get(call)).flatMap(lower);
    next = [...new Set(suspects)].filter((call) => !verdicts.has(call));
  }
  function blame(call: Call): Mistake | null {
    const verdict = verdicts.get(call);
    if (!verdict) return null;
    if ("like" in verdict) return blame(verdict.like);
    const culprit = lower(call).find((use) => verdicts.get(use));
    return culprit ? blame(culprit) : verdict;
  }
  return new Map(calls.map((call) => [call, blame(call)]));
}

/** Every function, with none judged. Every program has the same, so that every mark has one maximum. */
export const FUNCTIONS = [...new Set(CALLS.map(({ name }) => name))].map(
  (name): FunctionResult => ({
    name,
    topic: name.replace(/::.*/, ""),
    state: "hidden",
    explains: [],
  }),
);

const OTHER_HEADERS =
  "The headers are not the course's, so no function was judged alone. Name the course's files with --with";
const OLDER_HEADERS =
  "The headers are an older term's. What they may leave open, such as a repeated shot, was not judged in single functions";

export async function checkFunctions(
  { driver, workshop }: Built,
  run: RunCommand,
): Promise<{ results: FunctionResult[]; notes: string[] }> {
  if (driver === null)
    return { results: FUNCTIONS.map((one) => ({ ...one, state: "open" })), notes: [OTHER_HEADERS] };
  const isOlder = hasOlderHeaders(workshop.files);
  const isAsked = ({ headers }: Call): boolean => headers !== (isOlder ? "current" : "older");
  const mayCall = reachIn(workshop);
  const lower = ({ name, uses = [] }: Call): Call[] =>
    uses.filter((use) => isAsked(use) && mayCall(name, use.name));
  const calls = CALLS.filter(isAsked);
  const blames = await blameCalls(driver, calls, lower, isOlder, run);
  const mistakes = [...new Set(blames.values())].filter((mistake) => mistake !== null);

  function judged(result: FunctionResult): FunctionResult {
    const { name } = result;
    const wrong = mistakes.filter(({ call }) => call.name === name);
    const fault = (wrong.find(({ fault }) => !fault.isWording) ?? wrong[0])?.fault;
    const explains = [...new Set(wrong.flatMap((mistake) => mistake.explains))];
    if (fault) return { ...result, state: "wrong", fault, explains };
    const own = calls.filter((call) => call.name === name);
    // It is right only if each part of its contract was seen to hold.
    const unseen = own.find(({ rule }) =>
      own.every((call) => call.rule !== rule || blames.get(call)),
    );
    if (unseen) return { ...result, state: "hidden", hiddenBy: blames.get(unseen)?.call.name };
    return { ...result, state: own.length > 0 ? "right" : "open" };
  }

  return { results: FUNCTIONS.map(judged), notes: isOlder ? [OLDER_HEADERS] : [] };
}
