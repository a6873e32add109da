/** Checks one program of a class, in a thread of its own. */

import { checkProgram, type CheckOptions, type Report } from "../../check/check-program.ts";
import { programRunner } from "../../check/run-program.ts";
import { withFullPaths } from "../../check/user-command.ts";

export interface Job extends CheckOptions {
  readonly program: string;
  /** A folder for scratch folders. */
  readonly scratch: string;
}

export default function checkJob(job: Job, onCase?: (share: number) => void): Promise<Report> {
  const run = programRunner(withFullPaths(job.program), job.scratch);
  return checkProgram(job.program, run, job, onCase);
}
