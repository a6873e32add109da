import { accessSync, chmodSync, constants, existsSync, mkdtempSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { RuleSet } from "../../../machines/events.ts";
import type { Report } from "../../check/check-program.ts";
import { courseFrom, topicsOf } from "../../check/courses/courses.ts";
import { removeFolder } from "../../check/run-program.ts";
import { writeLog } from "../../formats/log.ts";
import { isFolder } from "../../store/read-file.ts";
import { makeFolder } from "../../store/durable.ts";
import { replaceFile, saveSpreadsheet } from "../../store/replace-file.ts";
import { failureOf } from "../../system/system-error.ts";
import { startPool } from "../../system/worker-pool.ts";
import { showProgress } from "../../terminal/progress.ts";
import { onStop, stoppedBy } from "../../terminal/signals.ts";
import { print, warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";
import { toJson } from "../../text/quoting.ts";
import { loadCourse } from "../load-course.ts";
import checkJob, { type Job } from "./check-worker.ts";
import { classPage } from "./class-page.ts";
import { csvHeader, csvRow, drawClass } from "./class-table.ts";
import { filesOf } from "./finding-files.ts";
import { gradescopeResults, severalPrograms } from "./gradescope.ts";
import { OutFolder } from "./out-folder.ts";
import { describeError, hasResults, writeReport } from "./report-text.ts";

export interface CheckFlags {
  readonly rules?: RuleSet;
  readonly course?: string;
  readonly with?: string;
  readonly out?: string;
  readonly exact?: boolean;
  readonly seed?: string;
  readonly timeout: number;
  readonly maxTime: number;
  readonly workers?: number;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly spreadsheet?: string;
  readonly gradescope?: string;
}

/** Cases that sleep or wait leave their core free, so by default this many may share one. */
const SLOW_CASES_TO_A_CORE = 4;

export async function checkAll(programs: readonly string[], flags: CheckFlags): Promise<void> {
  const { seed = "check", timeout, maxTime: seconds, exact = false, out } = flags;
  const course = loadCourse(flags.course ?? flags.rules?.name ?? "eecs183");
  await checkPaths(programs, flags);
  const scratch = mkdtempSync(join(tmpdir(), "battleship-check-"));
  // A program may be run as another user, who must be able to pass through.
  chmodSync(scratch, 0o711);
  // This also runs when a signal or a failure ends the command.
  process.prependOnceListener("exit", () => removeFolder(scratch));
  const { workers = availableParallelism() } = flags;
  const busy = Math.ceil(workers / programs.length);
  const width = { busy, most: flags.workers ? busy : SLOW_CASES_TO_A_CORE * busy };
  const { weights, hide } = course;
  const options = { course, weights, hide, scratch, seed, timeout, seconds, exact, width };
  const jobs = programs.map((command): Job => ({ ...options, command, with: flags.with ?? null }));
  const topics = topicsOf(courseFrom(course), programs.some(isFolder));

  const folder = out === undefined ? null : new OutFolder(out);
  const reports: Report[] = [];
  async function reportAll(): Promise<void> {
    if (flags.csv) await print(csvHeader(topics));
    for await (const checked of checkEach(jobs, workers)) {
      const own =
        programs.length > 1
          ? `${folderName(checked.program, reports.length, programs.length)}/`
          : "";
      const report = saved(checked, folder, out ?? "", own);
      reports.push(report);
      if (report.error) describeError(report).forEach((line) => warn(line));
      if (flags.json) await print(`${toJson(forJson(report))}\n`);
      else if (flags.csv) await print(csvRow(report, topics));
      else if (hasResults(report)) await print(writeReport(report) + (own && "\n"));
    }
  }
  const interrupted = new Promise<never>((_, reject) =>
    onStop((signal) => reject(stoppedBy(signal, "Interrupted."))),
  );
  await Promise.race([reportAll(), interrupted]);

  const isClass = reports.length > 1;
  if (isClass && !flags.json && !flags.csv) await print(drawClass(reports));
  if (out && folder && reports.some(hasResults)) {
    if (isClass)
      warn(`The class: ${join(out, folder.saveFile("index.html", classPage(reports, out)))}`);
    folder.finish();
  }
  if (flags.spreadsheet)
    await saveSpreadsheet(flags.spreadsheet, [
      csvHeader(topics),
      ...reports.map((one) => csvRow(one, topics)),
    ]);
  if (flags.gradescope) {
    if (isClass) warn(`${flags.gradescope}: ${severalPrograms(reports.length)}`);
    await replaceFile(flags.gradescope, `${toJson(gradescopeResults(reports))}\n`);
  }
  if (reports.some(({ error }) => error)) throw new Failure("bad-input", "");
  if (reports.some(({ ok }) => !ok)) throw new Failure("failed", "");
}

/** A class takes minutes, so whatever would fail after it must fail before it. */
async function checkPaths(programs: readonly string[], flags: CheckFlags): Promise<void> {
  if (programs.some((program) => program.trim() === ""))
    throw new Failure("bad-input", "PROGRAM is empty; give a folder, or a command such as ./game");
  if (flags.with && !isFolder(flags.with))
    throw new Failure("bad-input", `--with ${flags.with}: there is no such folder`);
  for (const flag of ["out", "gradescope", "spreadsheet"] as const) {
    const path = flags[flag];
    if (path === undefined) continue;
    if (flag !== "out" && isFolder(path))
      throw new Failure("bad-input", `--${flag} ${path}: that is a folder; name a file`);
    try {
      if (flag === "out") await makeFolder(path);
      accessSync(existsSync(path) ? path : `${dirname(resolve(path))}/.`, constants.W_OK);
    } catch (error) {
      throw new Failure("bad-input", failureOf(error, `--${flag} ${path}`).message);
    }
  }
}

/** Gives each report as soon as those before it are in. */
async function* checkEach(jobs: readonly Job[], workers: number): AsyncGenerator<Report> {
  const [only] = jobs.length === 1 ? jobs : [];
  const progress = only ? showProgress(100, null) : showProgress(jobs.length, "programs");
  if (only) {
    // A file or a pipe is spared ten lines about one program.
    const onProgress = (share: number): unknown =>
      process.stderr.isTTY && progress.update(Math.round(100 * share));
    yield await checkJob({ ...only, onProgress }).finally(progress.clear);
    return;
  }
  const pool = startPool("check-worker.js", Math.min(workers, jobs.length));
  let done = 0;
  const pending = jobs.map((job) => pool.run(job) as Promise<Report>);
  // A failure is met when its turn comes.
  for (const report of pending)
    report.then(
      () => progress.update(++done),
      () => undefined,
    );
  try {
    for (let next; (next = pending.shift());) yield await next.finally(progress.clear);
  } finally {
    await pool.destroy();
  }
}

/** Numbered, since two commands may come to the same letters. */
function folderName(program: string, index: number, count: number): string {
  const words = program.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const number = String(index + 1).padStart(String(count).length, "0");
  return `${number}_${[...words.join("-")].slice(-50).join("")}`;
}

/** Saves a report's findings under `own`, if there is a folder, and lets go of their whole texts. */
function saved(report: Report, folder: OutFolder | null, out: string, own: string): Report {
  const findings = report.findings.map((finding, at) => {
    const bug = finding.function?.replace(/\W+/g, "-").replace(/-$/, "") ?? finding.check;
    const name = folder?.saveFolder(`${own}${at + 1}-${bug}`, filesOf(report.program, finding));
    return { ...finding, evidence: null, folder: name ? join(out, name) : null };
  });
  if (report.game && folder)
    warn(`A whole game: ${join(out, folder.saveFile(`${own}game.jsonl`, writeLog(report.game)))}`);
  return { ...report, findings, game: null };
}

function forJson(report: Report): object {
  const findings = report.findings.map((finding) => ({ ...finding, evidence: undefined }));
  return { ...report, findings, game: undefined };
}
