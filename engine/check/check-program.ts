/** Checks one program: runs every case, and shrinks and explains what goes wrong. */

import { explainMissingDll, findMissingProgram } from "../bots/not-found.ts";
import { claimsOf } from "../formats/printed/claims.ts";
import { quote } from "../text/quoting.ts";
import { hasMenu, type Case } from "./cases/case.ts";
import { findCauses } from "./causes.ts";
import { Examiner } from "./examiner.ts";
import { describeFinding, describeNote, type Finding, type Note } from "./finding.ts";
import type { Breach, Check } from "./referee/breach.ts";
import type { Run, RunProgram } from "./run-program.ts";
import { saveFindings } from "./save-finding.ts";
import type { Fault } from "./shrink/shrink.ts";
import { traitsOf } from "./shrink/traits.ts";
import type { Trial } from "./trial.ts";

export interface CheckOptions {
  readonly cases: readonly Case[];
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

const isOptional = ({ rules, opponent }: Case): boolean => hasMenu(rules) && opponent === "medium";

/** Whether a case can be failed. */
const isMarked = (test: Case): boolean => !test.isOpen && !isOptional(test);

/** What is kept of a trial. A sound one's text is let go. */
interface Verdict {
  readonly faults: readonly Fault[];
  readonly notes: readonly Note[];
  readonly medium: boolean | null;
}

export async function checkProgram(
  program: string,
  run: RunProgram,
  options: CheckOptions,
  onCase?: () => void,
): Promise<Report> {
  const { cases, exact, width, out } = options;
  const examiner = new Examiner(run, options.timeout);
  const first = await examiner.begin(cases[0] as Case);
  const error = explainUnrunnable(program, first.run);
  const verdicts: (Verdict | undefined)[] = error ? [] : [verdictOf(first, exact)];

  let next = error ? cases.length : 1;
  async function work(): Promise<void> {
    while (next < cases.length) {
      const index = next++;
      const trial = await examiner.examine(cases[index] as Case);
      if (trial) verdicts[index] = verdictOf(trial, exact);
      onCase?.();
    }
  }
  await Promise.all(Array.from({ length: width }, work));

  const given = verdicts.filter((verdict) => verdict !== undefined);
  const causes = await findCauses(
    given.flatMap(({ faults }) => faults),
    examiner.retry,
  );
  const folders = out === null ? [] : await saveFindings(out, causes);
  const notes = given.flatMap(({ notes }) => notes);
  const topics = topicsOf(cases, verdicts);
  return {
    program,
    ok: !error && causes.length === 0,
    error,
    cases: topics.reduce((sum, { cases }) => sum + cases, 0),
    passed: topics.reduce((sum, { passed }) => sum + passed, 0),
    skipped: error ? 0 : cases.filter((test, at) => isMarked(test) && !verdicts[at]).length,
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

function verdictOf(trial: Trial, exact: boolean): Verdict {
  const { test, hearing } = trial;
  // `umbc` does not say how a repeated shot is answered, but it cannot sink a fleet.
  const isRepeatOpen = !hasMenu(test.rules) && traitsOf(test).includes("a repeated shot");
  const found = trial.breaches
    .filter(({ check }) => !isRepeatOpen || check === "early-end")
    .map((breach) => ({ trial, breach }));
  if (isOptional(test)) {
    const fires = claimsOf(hearing.printed.claims, "shot").some(({ player }) => player === 1);
    const asks = claimsOf(hearing.printed.claims, "prompt").some(({ player }) => player === 1);
    return { faults: [], notes: [], medium: fires && !asks };
  }
  if (test.isOpen) {
    const stoppages = found.filter(({ breach }) => ["crash", "hang"].includes(breach.check));
    const notes = stoppages.map((fault) => {
      const message = `after ${quote(test.menu.join(" "))}, ${fault.breach.cause}`;
      return { ...describeNote(fault), check: "unspecified" as const, message };
    });
    return { faults: [], notes, medium: null };
  }
  const faults = found.filter(({ breach }) => isFault(test, breach, exact));
  const notes = found.filter((one) => !faults.includes(one)).map(describeNote);
  return { faults, notes, medium: null };
}

function isFault({ files }: Case, { check, subject }: Breach, exact: boolean): boolean {
  // Nothing forbids a word about a file that is missing.
  const isWarning = check === "wording" && subject === "extra" && files.includes(null);
  return !isWarning && !NEVER_FAULTS.includes(check) && (exact || !PEDANTRY.includes(check));
}

function topicsOf(cases: readonly Case[], verdicts: readonly (Verdict | undefined)[]): Topic[] {
  const marked = cases.flatMap((test, at) =>
    isMarked(test) ? { test, verdict: verdicts[at] } : [],
  );
  return [...new Set(marked.map(({ test }) => test.topic))].map((topic) => {
    const own = marked.filter(({ test }) => test.topic === topic).map(({ verdict }) => verdict);
    const [fault] = own.flatMap((verdict) => verdict?.faults ?? []);
    const passed = own.filter((verdict) => verdict?.faults.length === 0).length;
    return { topic, cases: own.length, passed, message: fault?.breach.cause ?? null };
  });
}
