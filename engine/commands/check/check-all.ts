import { mkdtempSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import type { RuleSet } from "../../../machines/events.ts";
import type { Report } from "../../check/check-program.ts";
import { removeFolder } from "../../check/run-program.ts";
import { ruleSets } from "../../rules/presets.ts";
import { makeFolder } from "../../store/durable.ts";
import { replaceFile } from "../../store/replace-file.ts";
import { failureOf } from "../../system/system-error.ts";
import { startPool, type WorkerPool } from "../../system/worker-pool.ts";
import { showProgress, type Progress } from "../../terminal/progress.ts";
import { onStop, stoppedBy } from "../../terminal/signals.ts";
import { print, warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";
import { toJson } from "../../text/quoting.ts";
import checkJob, { type Job } from "./check-worker.ts";
import { CSV_HEADER, csvRow, drawClass } from "./class-table.ts";
import { gradescopeResults } from "./gradescope.ts";
import { writeReport } from "./report-text.ts";

export interface CheckFlags {
  readonly rules?: RuleSet;
  readonly out?: string;
  readonly exact?: boolean;
  readonly seed?: string;
  readonly timeout: number;
  readonly workers?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly gradescope?: string;
}

export async function checkAll(programs: readonly string[], flags: CheckFlags): Promise<void> {
  const { rules = ruleSets.eecs183, seed = "check", timeout, exact = false, out } = flags;
  if (programs.some((program) => program.trim() === "")) {
    throw new Failure("bad-input", "PROGRAM is empty; give a command, such as ./game");
  }
  if (out) await makeFolder(out).catch((error) => Promise.reject(failureOf(error, `--out ${out}`)));
  const scratch = mkdtempSync(join(tmpdir(), "battleship-check-"));
  // This also runs when a signal or a failure ends the command.
  process.prependOnceListener("exit", () => removeFolder(scratch));
  const { workers = availableParallelism() } = flags;
  const width = Math.ceil(workers / programs.length);
  const jobs = programs.map((program, at): Job => {
    const own =
      out && programs.length > 1 ? join(out, folderName(program, at, programs.length)) : out;
    return { program, scratch, course: rules.name, seed, timeout, exact, width, out: own ?? null };
  });

  const interrupted = new Promise<never>((_, reject) =>
    onStop((signal) => reject(stoppedBy(signal, "Interrupted."))),
  );
  const reports = await Promise.race([reportOn(jobs, workers, flags), interrupted]);
  if (flags.gradescope)
    await replaceFile(flags.gradescope, `${toJson(gradescopeResults(reports))}\n`);
  if (reports.some(({ error }) => error)) throw new Failure("bad-input", "");
  if (reports.some(({ ok }) => !ok)) throw new Failure("failed", "");
}

/** Numbered, since two commands may come to the same letters. */
function folderName(program: string, index: number, count: number): string {
  const words = program.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const number = String(index + 1).padStart(String(count).length, "0");
  return `${number}_${[...words.join("-")].slice(-50).join("")}`;
}

/** Prints each report as soon as those before it are in. */
async function reportOn(
  jobs: readonly Job[],
  workers: number,
  { json, csv }: CheckFlags,
): Promise<Report[]> {
  const [only] = jobs.length === 1 ? jobs : [];
  const progress = showProgress(only ? 100 : jobs.length, only ? "cases" : "programs");
  const pool = only ? null : startPool("check-worker.js", Math.min(workers, jobs.length));
  const reports: Report[] = [];
  try {
    if (csv) await print(CSV_HEADER);
    for (const pending of only ? [checkOne(only, progress)] : checkMany(jobs, pool, progress)) {
      const report = await pending;
      reports.push(report);
      progress.clear();
      if (report.error) warn(`${report.program}: it cannot be run: ${report.error}`);
      if (json || csv) await print(json ? `${toJson(report)}\n` : csvRow(report));
      else if (!report.error) await print(writeReport(report) + (only ? "" : "\n"));
    }
  } finally {
    await pool?.destroy();
  }
  if (!only && !json && !csv) await print(drawClass(reports));
  return reports;
}

function checkOne(job: Job, progress: Progress): Promise<Report> {
  // A file or a pipe is spared ten lines about one program.
  return checkJob(job, (share) => process.stderr.isTTY && progress.update(Math.round(100 * share)));
}

function checkMany(
  jobs: readonly Job[],
  pool: WorkerPool | null,
  progress: Progress,
): Promise<Report>[] {
  let done = 0;
  return jobs.map((job) => {
    const report = pool?.run(job) as Promise<Report>;
    // A failure is met when its turn comes.
    report.then(
      () => progress.update(++done),
      () => undefined,
    );
    return report;
  });
}
