/** One case, run and judged. */

import { quote } from "../../text/quoting.ts";
import type { Case } from "./case.ts";
import { inputsOf } from "./cases/inputs.ts";
import { compareRun, type RunComparison } from "./compare-run.ts";
import type { GameFault, Check } from "../checks.ts";
import { referee, type RefereeResult } from "./referee/referee.ts";
import type { Inputs, Run, RunProgram } from "../run-program.ts";

export interface CaseResult {
  readonly test: Case;
  readonly inputs: Inputs;
  readonly run: Run;
  readonly comparison: RunComparison;
  readonly faults: readonly GameFault[];
  /** Whether the program kept in step with the reference to its end. */
  readonly isWhole: boolean;
}

/** Checks that are about how the program ended, and not about what it printed. */
export const STOPPAGES: readonly Check[] = ["stops", "crash", "hang", "flood"];

export async function runCase(
  program: RunProgram,
  test: Case,
  timeout: number,
): Promise<CaseResult> {
  const inputs = inputsOf(test);
  const run = await program(inputs, timeout);
  const comparison = await compareRun(test, run.stdout);
  const judged = referee(comparison);
  const faults = withStoppage(judged, run, comparison);
  return { test, inputs, run, comparison, faults, isWhole: judged.isWhole };
}

/** Only the first wrong thing counts: a program that has left the game may do anything after. */
function withStoppage(
  judged: RefereeResult,
  run: Run,
  { printed, reference }: RunComparison,
): GameFault[] {
  const faults = [...judged.faults];
  const stop = faults.at(-1)?.check === "stops" ? faults.pop() : undefined;
  const stoppage = stoppageOf(run, stop !== undefined);
  if (stop) {
    const cause = stoppage && `${stoppage.cause}, and ${stop.cause}`;
    return [...faults, { ...stop, ...(stoppage && cause && { check: stoppage.check, cause }) }];
  }
  if (!stoppage || !judged.isWhole || reference.isCut) return faults;
  const lastWords = printed.claims.at(-1)?.lead ?? 0;
  const extra = faults.find(({ check, at }) => check === "wording" && at >= lastWords);
  const place = {
    at: extra?.at ?? lastWords,
    expectedAt: reference.text.length,
    step: judged.step,
  };
  const cause = `${stoppage.cause} when the game is over`;
  return [...faults.filter((one) => one !== extra), { ...place, check: stoppage.check, cause }];
}

/** The specifications ask for no exit code, so one counts only if the output stops short. */
function stoppageOf(run: Run, isShort: boolean): Pick<GameFault, "check" | "cause"> | null {
  if (run.end === "timed-out") return { check: "hang", cause: "the program hangs" };
  if (run.end === "flooded") return { check: "flood", cause: "the program prints without end" };
  if (run.crash) return { check: "crash", cause: `the program crashes (${run.crash})` };
  if (!isShort || !run.exitCode) return null;
  const lines = run.stderr.split("\n").filter((line) => line.trim() !== "");
  const complaint = lines.findLast((line) => /error|exception/i.test(line)) ?? lines.at(-1);
  const said = complaint ? ` after ${quote(complaint.trim())}` : "";
  return { check: "crash", cause: `the program exits with code ${run.exitCode}${said}` };
}

/** The moves of both sides, invalid ones included, up to a step. */
export function movesUpTo({ comparison }: CaseResult, step: number): [number, number] {
  const counts: [number, number] = [0, 0];
  for (const event of comparison.reference.events.slice(0, step + 1)) {
    if (event.type === "shot.fired" || event.type === "move.refused") counts[event.player]++;
  }
  return counts;
}

export const keyOf = ({ check, subject }: GameFault): string => `${check} ${subject}`;
