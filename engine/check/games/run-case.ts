/** One case, run and judged. */

import {
  claimsOf,
  describeInvisible,
  linesOf,
  squeeze,
  type Claim,
} from "../../formats/printed/claims.ts";
import { SYMBOLS } from "../../game/grids.ts";
import { isCheck, PEDANTRY, type Check } from "../checks.ts";
import { runToEnd, type Inputs, type Limits, type Program, type Run } from "../run-program.ts";
import { stoppageOf } from "../stoppage.ts";
import { hasEmptyFile, type Case } from "./case.ts";
import { inputsOf } from "./cases/inputs.ts";
import { compareRun, type RunComparison } from "./compare-run.ts";
import type { GameFault } from "./referee/comparison.ts";
import { rowOffset } from "./referee/judge-grid.ts";
import { referee, type RefereeResult } from "./referee/referee.ts";
import { traitsOf } from "./shrink/traits.ts";

export interface CaseResult extends Pick<RefereeResult, "faults" | "reached" | "isWhole"> {
  readonly test: Case;
  readonly inputs: Inputs;
  readonly run: Run & { readonly longestSilence: number };
  readonly comparison: RunComparison;
}

/** A case with one of its faults, and what is known to be needed for that. */
export interface FailedCase extends CaseResult {
  readonly fault: GameFault & { readonly check: Check };
  readonly needs: readonly string[];
}

/** Enough for a welcome and a round's boards. */
const LINES_IN_A_ROUND = 50;

export async function runCase(program: Program, test: Case, limits: Limits): Promise<CaseResult> {
  const inputs = inputsOf(test);
  const progress = async (output: string): Promise<number> =>
    referee(await compareRun(test, output)).reached;
  const run = await runToEnd(program, inputs, limits, progress);
  const comparison = await compareRun(test, run.stdout);
  const judged = referee(comparison);
  const all = [
    ...judgeInvisible(comparison, judged),
    ...withStoppage(judged, run, comparison, limits),
  ];
  const faults = run.end === "stopped" ? [] : withinSpecification(test, all, comparison, run);
  const { reached, isWhole } = judged;
  return { test, inputs, run, comparison, faults, reached, isWhole };
}

/** Whether it breaks a rule, or gets only a note. */
export function isFault(fault: GameFault, exact: boolean): fault is FailedCase["fault"] {
  return isCheck(fault.check) && (exact || !PEDANTRY.includes(fault.check));
}

/** A specification cannot be broken where it says nothing. */
function withinSpecification(
  test: Case,
  faults: GameFault[],
  comparison: RunComparison,
  run: Run,
): GameFault[] {
  if (test.isOptional) return [];
  if (test.isOpen) {
    return faults
      .filter(({ check }) => check === "crash" || check === "hang")
      .map((fault) => ({
        ...fault,
        check: "unspecified",
        cause: `after "${test.menu.join(" ")}", ${fault.cause}`,
      }));
  }
  if (hasEmptyFile(test)) return judgeEmptyFleet(test, faults, comparison, run);
  // It may have a word to say about a file that is missing.
  if (test.files.includes(null)) return faults.filter(({ check }) => check !== "extra-text");
  // Where the wording is free, so is the answer to a repeated shot. It only cannot sink a fleet.
  const isRepeatOpen = !test.course.isWordForWord && traitsOf(test).includes("a repeated shot");
  if (isRepeatOpen) return faults.filter(({ check }) => check === "early-end");
  // Nor need we understand its answer to an invalid move.
  const { events } = comparison.reference;
  return faults.filter(
    ({ check, step }) => check !== "unread" || events[step + 1]?.type !== "move.refused",
  );
}

/** Nothing says how a game with no ships goes. But there must be none, and it must load. */
function judgeEmptyFleet(
  { rules }: Case,
  faults: GameFault[],
  comparison: RunComparison,
  run: Run,
): GameFault[] {
  const { printed, reference } = comparison;
  const step = 2;
  const [random] = claimsOf(printed.claims, "random-fleet").filter(({ player }) => player !== 1);
  const cause = "with an empty grid1.txt, it makes a random fleet";
  if (random) return [{ check: "unspecified", cause, at: random.start, expectedAt: 0, step }];
  const grid = claimsOf(printed.claims, "grid").find(({ owner }) => owner === 0);
  const row = grid?.rows.findIndex((marks) => marks.includes(SYMBOLS.ship)) ?? -1;
  if (grid && row >= 0) {
    const at = rowOffset(rules, printed.text, grid, row);
    const expected = printed.text
      .slice(at)
      .split("\n", 1)[0]
      ?.replaceAll(SYMBOLS.ship, SYMBOLS.water)
      .trimEnd();
    const cause = "the player's grid shows a ship, but grid1.txt is empty";
    return [{ check: "fleet", cause, expected, at, expectedAt: reference.text.length, step }];
  }
  if (!printed.text.includes("grid2.txt")) return faults;
  const hasLoaded = claimsOf(printed.claims, "menu").length > 0;
  return hasLoaded || (run.end === "exited" && !run.crash)
    ? []
    : faults.filter(({ check }) => ["crash", "hang", "flood"].includes(check));
}

/** The first character that cannot be seen, placed on the same line of both texts. */
function judgeInvisible(
  comparison: RunComparison,
  { pairs, faults, step }: RefereeResult,
): GameFault[] {
  const { printed, reference, invisible, isWordForWord } = comparison;
  const isBinary = (character: string): boolean => !/\p{Cf}/u.test(character);
  const first = invisible.find(({ character }) => isBinary(character)) ?? invisible[0];
  if (!first || !isWordForWord) return [];
  const { at, character } = first;
  const pair = pairs.find(([, shown]) => at <= shown.end);
  // Past the first fault, or the end of its input, a program is not judged.
  const stop = faults.at(-1);
  if (!pair && (stop?.check !== "stops" || at > stop.at)) return [];
  const expectedAt = pair
    ? sameLine(
        reference.text,
        pair[0],
        squeeze(printed.text.slice(at, pair[1].end)).length,
        printed.text[at - 1] !== "\n",
      )
    : (stop?.expectedAt ?? 0);
  const cause = isBinary(character)
    ? `${describeInvisible(first)}, which is not text`
    : describeInvisible(first);
  return [
    {
      check: isBinary(character) ? "binary" : "invisible",
      cause,
      at,
      expectedAt,
      step: reference.steps[reference.claims.indexOf(pair?.[0] as Claim)] ?? step,
    },
  ];
}

/** The offset that has `left` visible characters after it in the claim, or the one before those. */
function sameLine(text: string, due: Claim, left: number, isAfterText: boolean): number {
  const visible = [...text.slice(0, due.end).matchAll(/\S/g)];
  return visible[Math.max(0, visible.length - left - Number(isAfterText))]?.index ?? due.start;
}

/** Only the first wrong thing counts: a program that has left the game may do anything after. */
function withStoppage(
  judged: RefereeResult,
  run: Run,
  comparison: RunComparison,
  { timeout }: Limits,
): GameFault[] {
  const { printed, reference, invisible, isWordForWord } = comparison;
  const faults = [...judged.faults];
  const last = faults.at(-1);
  // What could not be read may be the last words of a program that died.
  const hasDied =
    run.crash !== null || run.end === "timed-out" || /^Traceback|^Exception in/m.test(run.stderr);
  const isLastWords =
    last?.check === "unread" &&
    hasDied &&
    linesOf(printed.text, judged.pairs.at(-1)?.[1].end).length < LINES_IN_A_ROUND;
  const stop = last?.check === "stops" || isLastWords ? faults.pop() : undefined;
  const stoppage = stoppageOf(run, timeout, stop !== undefined);
  if (stop && !stoppage && isWordForWord && invisible.length > 0 && printed.text.trim() === "")
    return faults;
  if (stop) {
    const cause = !stoppage
      ? stop.cause
      : isLastWords
        ? stoppage.cause
        : `${stoppage.cause}, and ${stop.cause}`;
    return [...faults, { ...stop, subject: undefined, check: stoppage?.check ?? "stops", cause }];
  }
  if (!stoppage || !judged.isWhole || reference.isCut) return faults;
  const at = printed.claims.at(-1)?.lead ?? 0;
  const cause = `${stoppage.cause} after all that was due`;
  const place = { at, expectedAt: reference.text.length, step: judged.step };
  return [...faults.filter((one) => one.at < at), { ...place, check: stoppage.check, cause }];
}

/** The moves of both sides, invalid ones included, up to a step. */
export function movesUpTo({ comparison }: CaseResult, step: number): [number, number] {
  const counts: [number, number] = [0, 0];
  for (const event of comparison.reference.events.slice(0, step + 1)) {
    if (event.type === "shot.fired" || event.type === "move.refused") counts[event.player]++;
  }
  return counts;
}

export function countMoves(failed: FailedCase): number {
  const [own, other] = movesUpTo(failed, failed.fault.step);
  return own + other;
}
