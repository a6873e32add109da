/** One case, run and judged. */

import { quote } from "../text/quoting.ts";
import type { Case } from "./cases/case.ts";
import { inputsOf, type Inputs } from "./cases/inputs.ts";
import { hearRun, type RunHearing } from "./hear-run.ts";
import type { Breach, Check } from "./referee/breach.ts";
import { referee, type Ruling } from "./referee/referee.ts";
import type { Run, RunProgram } from "./run-program.ts";

export interface Trial {
  readonly test: Case;
  readonly inputs: Inputs;
  readonly run: Run;
  readonly hearing: RunHearing;
  readonly breaches: readonly Breach[];
  /** Whether the program kept in step with the reference to its end. */
  readonly isWhole: boolean;
}

/** Checks that are about how the program ended, and not about what it printed. */
export const STOPPAGES: readonly Check[] = ["stops", "crash", "hang", "flood"];

export async function runTrial(
  program: RunProgram,
  test: Case,
  opening: string | null,
  timeout: number,
): Promise<Trial> {
  const inputs = inputsOf(test, opening);
  const run = await program(inputs, timeout);
  const hearing = await hearRun(test, opening, run.stdout);
  const ruling = referee(hearing);
  const breaches = withStoppage(ruling, run, hearing);
  return { test, inputs, run, hearing, breaches, isWhole: ruling.isWhole };
}

/** Only the first wrong thing counts: a program that has left the game may do anything after. */
function withStoppage(ruling: Ruling, run: Run, { printed, reference }: RunHearing): Breach[] {
  const breaches = [...ruling.breaches];
  const stop = breaches.at(-1)?.check === "stops" ? breaches.pop() : undefined;
  const stoppage = stoppageOf(run, stop !== undefined);
  if (stop) {
    const cause = stoppage && `${stoppage.cause}, and ${stop.cause}`;
    return [...breaches, { ...stop, ...(stoppage && cause && { check: stoppage.check, cause }) }];
  }
  if (!stoppage || !ruling.isWhole || reference.isCut) return breaches;
  const lastWords = printed.claims.at(-1)?.lead ?? 0;
  const extra = breaches.find(({ check, at }) => check === "wording" && at >= lastWords);
  const place = {
    at: extra?.at ?? lastWords,
    expectedAt: reference.text.length,
    step: ruling.step,
  };
  const cause = `${stoppage.cause} when the game is over`;
  return [...breaches.filter((one) => one !== extra), { ...place, check: stoppage.check, cause }];
}

/** The specifications ask for no exit code, so one counts only if the output stops short. */
function stoppageOf(run: Run, isShort: boolean): Pick<Breach, "check" | "cause"> | null {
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
export function movesUpTo({ hearing }: Trial, step: number): [number, number] {
  const counts: [number, number] = [0, 0];
  for (const event of hearing.reference.events.slice(0, step + 1)) {
    if (event.type === "shot.fired" || event.type === "move.refused") counts[event.player]++;
  }
  return counts;
}

export const keyOf = ({ check, subject }: Breach): string => `${check} ${subject}`;
