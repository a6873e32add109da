/** Checks one program: runs every case, and shrinks and explains what goes wrong. */

import { explainMissingDll, findMissingProgram } from "../bots/not-found.ts";
import { claimsOf } from "../formats/printed/claims.ts";
import { quote } from "../text/quoting.ts";
import { courseNamed } from "./courses/courses.ts";
import type { Case } from "./games/case.ts";
import { findCauses } from "./games/causes.ts";
import { CaseRunner } from "./games/case-runner.ts";
import { describeFinding, describeNote, type Finding, type Note } from "./finding.ts";
import type { GameFault, Check } from "./checks.ts";
import type { Run, RunProgram } from "./run-program.ts";
import { saveFindings } from "./save-finding.ts";
import type { FailedCase } from "./games/shrink/shrink.ts";
import { traitsOf } from "./games/shrink/traits.ts";
import type { CaseResult } from "./games/run-case.ts";

export interface CheckOptions {
  readonly course: string;
  readonly seed: string;
  readonly timeout: number;
  readonly exact: boolean;
  /** How many cases may run at once. */
  readonly width: number;
  /** Where its findings' folders go. */
  readonly out: string | null;
}

export interface Topic {
  readonly topic: string;
  readonly cases: number;
  readonly passed: number;
  /** The first fault in one of its cases. */
  readonly message: string | null;
}

export interface Report {
  readonly program: string;
  readonly ok: boolean;
  /** Why it cannot be run at all. */
  readonly error: string | null;
  readonly cases: number;
  readonly passed: number;
  /** Cases that were not run, since the program kept hanging. */
  readonly skipped: number;
  /** Whether the optional medium AI is done. Null where the course has none, or it was not run. */
  readonly medium: boolean | null;
  readonly findings: readonly Finding[];
  readonly notes: readonly Note[];
  readonly topics: readonly Topic[];
}

/** Faults only under `--exact`. */
const PEDANTRY: readonly Check[] = ["white-space", "position-format", "repeat-mark"];
const NEVER_FAULTS: readonly Check[] = ["computer-repeat", "winner-unread"];
/** How a POSIX shell exits when a file is there but cannot be run. */
const NOT_EXECUTABLE = 126;

/** Whether a case can be failed. */
const isMarked = (test: Case): boolean => !test.isOpen && !test.isOptional;

/** What is kept of a result. A sound one's text is let go. */
interface Judgement {
  readonly faults: readonly FailedCase[];
  readonly notes: readonly Note[];
  readonly medium: boolean | null;
}

export async function checkProgram(
  program: string,
  run: RunProgram,
  options: CheckOptions,
  onCase?: (share: number) => void,
): Promise<Report> {
  const { course, seed, exact, width, out } = options;
  const runner = new CaseRunner(run, options.timeout);
  const first = await runner.begin(courseNamed(course), seed);
  const cases = first.test.course.cases(seed);
  const error = explainUnrunnable(program, first.run);
  const judgements: (Judgement | undefined)[] = error ? [] : [judgementOf(first, exact)];

  let next = error ? cases.length : 1;
  async function work(): Promise<void> {
    while (next < cases.length) {
      const index = next++;
      const result = await runner.examine(cases[index] as Case);
      if (result) judgements[index] = judgementOf(result, exact);
      onCase?.(index / cases.length);
    }
  }
  await Promise.all(Array.from({ length: width }, work));

  const given = judgements.filter((judgement) => judgement !== undefined);
  const causes = await findCauses(
    given.flatMap(({ faults }) => faults),
    runner.retry,
  );
  const folders = out === null ? [] : await saveFindings(out, causes);
  const notes = given.flatMap(({ notes }) => notes);
  const topics = topicsOf(cases, judgements);
  return {
    program,
    ok: !error && causes.length === 0,
    error,
    cases: topics.reduce((sum, { cases }) => sum + cases, 0),
    passed: topics.reduce((sum, { passed }) => sum + passed, 0),
    skipped: error ? 0 : cases.filter((test, at) => isMarked(test) && !judgements[at]).length,
    medium: given.find(({ medium }) => medium !== null)?.medium ?? null,
    findings: causes.map((fault, at) => describeFinding(fault, folders[at] ?? null)),
    notes: notes.filter((note, at) => at === notes.findIndex(({ check }) => check === note.check)),
    topics,
  };
}

function explainUnrunnable(program: string, { stdout, stderr, exitCode }: Run): string | null {
  if (stdout !== "" || !exitCode) return null;
  const lines = stderr.split(/\r?\n/).filter((line) => line !== "");
  const cause = findMissingProgram(program) ?? explainMissingDll(exitCode);
  return cause ?? (exitCode === NOT_EXECUTABLE ? (lines.at(-1) ?? "it is no program") : null);
}

function judgementOf(result: CaseResult, exact: boolean): Judgement {
  const { test, comparison } = result;
  // `umbc` does not say how a repeated shot is answered, but it cannot sink a fleet.
  const isRepeatOpen = !test.course.isWordForWord && traitsOf(test).includes("a repeated shot");
  const found = result.faults
    .filter(({ check }) => !isRepeatOpen || check === "early-end")
    .map((fault) => ({ result, fault }));
  if (test.isOptional) {
    const fires = claimsOf(comparison.printed.claims, "shot").some(({ player }) => player === 1);
    const asks = claimsOf(comparison.printed.claims, "prompt").some(({ player }) => player === 1);
    return { faults: [], notes: [], medium: fires && !asks };
  }
  if (test.isOpen) {
    const stoppages = found.filter(({ fault }) => ["crash", "hang"].includes(fault.check));
    const notes = stoppages.map((fault) => {
      const message = `after ${quote(test.menu.join(" "))}, ${fault.fault.cause}`;
      return { ...describeNote(fault), check: "unspecified" as const, message };
    });
    return { faults: [], notes, medium: null };
  }
  const faults = found.filter(({ fault }) => isFault(test, fault, exact));
  const notes = found.filter((one) => !faults.includes(one)).map(describeNote);
  return { faults, notes, medium: null };
}

function isFault({ files }: Case, { check, subject }: GameFault, exact: boolean): boolean {
  // Nothing forbids a word about a file that is missing.
  const isWarning = check === "wording" && subject === "extra" && files.includes(null);
  return !isWarning && !NEVER_FAULTS.includes(check) && (exact || !PEDANTRY.includes(check));
}

function topicsOf(cases: readonly Case[], judgements: readonly (Judgement | undefined)[]): Topic[] {
  const marked = cases.flatMap((test, at) =>
    isMarked(test) ? { test, judgement: judgements[at] } : [],
  );
  return [...new Set(marked.map(({ test }) => test.topic))].map((topic) => {
    const own = marked.filter(({ test }) => test.topic === topic).map(({ judgement }) => judgement);
    const [fault] = own.flatMap((judgement) => judgement?.faults ?? []);
    const passed = own.filter((judgement) => judgement?.faults.length === 0).length;
    return { topic, cases: own.length, passed, message: fault?.fault.cause ?? null };
  });
}
