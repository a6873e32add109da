/** What the contracts of the four classes share. */

import type { Ship, Square } from "../../../../machines/events.ts";
import { ruleSets } from "../../../rules/presets.ts";
import { allSquares } from "../../../rules/square.ts";
import type { Check } from "../../checks.ts";
import type { Call, Fields } from "../calls.ts";

export const RULES = ruleSets.eecs183;
export const at = (row: number, col: number): Square => ({ row, col });
export const SQUARES = allSquares(RULES.size);
/** One in each row and each column. */
export const SAMPLE = SQUARES.filter(({ row, col }) => col === (3 * row + 1) % RULES.size);
/** Every length and direction, with ships that touch each other and the corners. */
export const FLEET: readonly Ship[] = [
  { start: at(0, 0), end: at(0, 1) },
  { start: at(1, 1), end: at(3, 1) },
  { start: at(7, 7), end: at(7, 3) },
  { start: at(5, 7), end: at(2, 7) },
  { start: at(5, 2), end: at(5, 4) },
];
export const SIXTH: Ship = { start: at(2, 3), end: at(2, 4) };

export const SHOT: Check[] = ["result", "result-twice", "sinking", "turn-order"];
export const PLACING: Check[] = ["fleet", "grid-marks", ...SHOT];
export const ENDING: Check[] = ["early-end", "late-end", "winner"];

export const lower = (text: string): string => text.toLowerCase();
export const onlyCurrent = (call: Call): Call => ({ ...call, headers: "current" });
export const within = (owner: string, fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [`${owner}.${key}`, value]));

export type Ask = (method: string, test: Partial<Call> & Pick<Call, "rule" | "expected">) => Call;

/** Makes calls of an object's methods. A member that a test does not name must stay as it was. */
export function methodsOf(type: string, object: string, shared: Partial<Call>): Ask {
  return (method, test) => ({
    ...shared,
    ...test,
    name: `${type}::${method.replace(/\(.*/, "")}`,
    call: `${object}.${method}`,
    given: { ...shared.given, ...test.given },
    uses: [...(shared.uses ?? []), ...(test.uses ?? [])],
    // The test's own fields come first, since the first wrong one is reported.
    expected: { ...test.expected, ...shared.given, ...test.expected },
  });
}
