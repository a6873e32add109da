/** How a run ended, in words. */

import { explainMissingDll, findMissingProgram } from "../bots/not-found.ts";
import { linesOf } from "../formats/printed/claims.ts";
import { cut } from "../text/quoting.ts";
import type { Check } from "./checks.ts";
import { OUTPUT_LIMIT, type Run } from "./run-program.ts";
import { withFullPaths } from "./user-command.ts";

export interface Stoppage {
  readonly check: Check;
  readonly cause: string;
}

/** How a POSIX shell exits when a file cannot be run, and when it is not there. */
const SHELL_FAILURES = [126, 127];

export function explainUnrunnable(command: string, run: Run): string | null {
  const { stdout, stderr, exitCode } = run;
  if (stdout !== "" || !exitCode) return null;
  const said = linesOf(stderr).at(-1)?.text ?? "it is no program";
  const cause = findMissingProgram(withFullPaths(command)) ?? explainMissingDll(exitCode);
  return cause ?? (SHELL_FAILURES.includes(exitCode) ? said : null);
}

/** No course asks for an exit code, so one counts only if the program `isEarly` in ending. */
export function stoppageOf(run: Run, timeout: number, isEarly: boolean): Stoppage | null {
  if (run.end === "timed-out")
    return {
      check: "hang",
      cause: `the program hangs (no progress in ${timeout} ms, the --timeout)`,
    };
  if (run.end === "flooded")
    return {
      check: "flood",
      cause: `the program prints without end (over the limit of ${OUTPUT_LIMIT})`,
    };
  if (run.crash) return { check: "crash", cause: `the program crashes (${run.crash})` };
  if (!isEarly || !run.exitCode) return null;
  const lines = linesOf(run.stderr).map(({ text }) => text);
  const complaint = lines.findLast((line) => /error|exception/i.test(line) && !/^at /.test(line));
  const exits = `the program exits with code ${run.exitCode | 0}`;
  if (!complaint) return { check: "stops", cause: exits };
  const said = complaint.replace(/^Exception in thread "\w+" (java\.\w+\.)?/, "");
  return { check: "crash", cause: `${exits} after "${cut(said, 100)}"` };
}
