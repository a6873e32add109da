/** Checks one program or one folder of source, and gives its report. */

import { setMaxListeners } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import type { GameEvent } from "../../machines/events.ts";
import {
  unplayed,
  type CaseOutcome,
  type Course,
  type Played,
  type CaseOptions,
  type Problem,
} from "./course.ts";
import { found, remark, type Found, type Note } from "./finding.ts";
import { isFolder } from "../store/read-file.ts";
import { groupBy } from "../system/groups.ts";
import {
  functionItems,
  markOf,
  ruleItems,
  sumOf,
  type Item,
  type Marking,
  type TopicMark,
} from "./mark.ts";
import { removeFolder, runToEnd, starterOf, type Program } from "./run-program.ts";
import { build } from "./source/build.ts";
import type { RunCommand } from "./source/calls.ts";
import type { BuildError, SourceMessage } from "./source/compiler.ts";
import type { FunctionResult } from "./source/functions.ts";
import { findOverruns } from "./source/overruns.ts";
import { unbuffered, withFullPaths } from "./user-command.ts";

export interface CheckOptions extends CaseOptions, Marking {
  /** The limit on the whole check. */
  readonly seconds: number;
  /** The folder of the course's own source files. */
  readonly with: string | null;
  /** A folder for scratch folders. */
  readonly scratch: string;
}

export interface CaseCount {
  readonly topic: string;
  readonly cases: number;
  readonly passed: number;
  /** The first fault in one of its cases. */
  readonly message: string | null;
}

/** docs/marking.md describes it, as `--json` prints it. */
export interface Report {
  readonly program: string;
  readonly ok: boolean;
  readonly error: string | null;
  readonly errorKind: Problem["kind"] | null;
  readonly lastLines: readonly string[];
  readonly score: number;
  readonly maxScore: number;
  readonly marks: readonly TopicMark[];
  readonly cases: number;
  readonly passed: number;
  readonly skipped: number;
  readonly medium: boolean | null;
  readonly findings: readonly Found[];
  readonly notes: readonly Note[];
  readonly topics: readonly CaseCount[];
  readonly game: readonly GameEvent[] | null;
}

export function checkCommand(course: Course, options: CheckOptions): Promise<Report> {
  const { command, scratch, seconds } = options;
  const deadline = AbortSignal.timeout(1000 * seconds);
  setMaxListeners(0, deadline);
  if (isFolder(command)) return checkFolder(course, options, deadline);
  const full = course.needsPrompts ? unbuffered(withFullPaths(command)) : withFullPaths(command);
  const start = starterOf(full, scratch, deadline);
  return checkProgram(course, { start, isPinned: false, deadline }, options);
}

export async function checkProgram(
  course: Course,
  program: Program,
  options: CheckOptions,
): Promise<Report> {
  const played = withLimit(await course.play(program, options), program, options);
  const checks = course.checks(program.isPinned, options.exact);
  return reportOf(played, ruleItems(checks, played.findings, judgedCases(played)), options);
}

async function checkFolder(
  course: Course,
  options: CheckOptions,
  deadline: AbortSignal,
): Promise<Report> {
  const { command: folder, timeout, exact } = options;
  const { gather, functions: unjudged, checkFunctions, gradesLeaks } = course.source;
  // A class's marks must all be out of the same total, even if some program finds its own chance.
  const checks = course.checks(true, exact);
  const scratch = mkdtempSync(join(options.scratch, "build-"));
  try {
    const built = await build({ folder, with: options.with, scratch, gather });
    if ("message" in built) {
      const items = [...functionItems(unjudged), ...ruleItems(checks, [], null)];
      return reportOf(unbuilt(built), items, options);
    }
    const programOf = (command: string): Program => ({
      start: starterOf(command, options.scratch, deadline),
      isPinned: built.isPinned,
      deadline,
    });
    const run: RunCommand = (command, inputs) =>
      runToEnd(programOf(command), inputs, { timeout, roominess: 2 });
    // The functions go first, since a slow program's games may use up the time.
    const { results, notes } = await checkFunctions(built, run);
    const functions = deadline.aborted ? unjudged : results;
    const games = await course.play(programOf(built.game), options);
    const isWatched = games.samples.length > 0 && !deadline.aborted;
    const overruns = isWatched
      ? await findOverruns(built, games.samples, run, { leaks: gradesLeaks })
      : [];

    const explained = functions.flatMap(({ explains }) => explains);
    const own = games.findings.filter(({ check }) => !explained.includes(check));
    const played = {
      ...games,
      findings: [...functions.flatMap(functionFinding), ...own],
      notes: [
        ...[...built.workshop.notes, ...notes].map((note) => remark("build", note)),
        ...overruns.map((overrun) => remark("overrun", placed(overrun))),
        ...games.notes,
      ],
    };
    const items = [...functionItems(functions), ...ruleItems(checks, own, judgedCases(games))];
    return reportOf(withLimit(played, programOf(built.game), options), items, options);
  } finally {
    removeFolder(scratch);
  }
}

const placed = ({ file, line, message }: SourceMessage): string =>
  file ? `${file}${line ? `:${line}` : ""}: ${message}` : message;

function unbuilt(error: BuildError): Played {
  if (!error.isStudents) return unplayed({ kind: "unrunnable", message: error.message });
  return {
    ...unplayed(null),
    findings: [found("compile", placed(error), { stderr: error.details })],
  };
}

function functionFinding({ name, topic, fault }: FunctionResult): Found[] {
  if (!fault) return [];
  const { message, rule, calls, expected, got, stdin, files } = fault;
  const rest = { function: name, where: `in ${name}`, topic, rule, calls, stdin, files };
  return [found("function", message, { ...rest, expected, printed: got })];
}

/** Null if no rule could be judged. */
const judgedCases = ({ problem, cases }: Played): readonly CaseOutcome[] | null =>
  problem && !cases.some(({ held }) => held.length > 0) ? null : cases;

function withLimit(played: Played, { deadline }: Program, { seconds }: CheckOptions): Played {
  if (!deadline.aborted) return played;
  const left = played.cases.filter(({ state }) => state === "skipped").length;
  const message = `the check was stopped after ${seconds} s (--max-time)${left > 0 ? `, with ${left} of its cases not run` : ""}`;
  const isDecided =
    played.findings.length > 0 ||
    (left === 0 &&
      played.cases.length > 0 &&
      !played.notes.some(({ check }) => check === "unconfirmed"));
  if (isDecided) return { ...played, notes: [...played.notes, remark("limit", message)] };
  return { ...played, problem: { kind: "unfinished", message } };
}

function reportOf(played: Played, items: readonly Item[], options: CheckOptions): Report {
  const { problem, cases, findings, notes, medium, game } = played;
  const marks = markOf(items, options);
  const count = (all: readonly CaseOutcome[], state: CaseOutcome["state"]): number =>
    all.filter((one) => one.state === state).length;
  const topics = groupBy(cases, ({ topic }) => topic).map(([topic, own]) => {
    const message = own.find((one) => one.message !== null)?.message ?? null;
    return { topic, cases: own.length, passed: count(own, "passed"), message };
  });
  return {
    program: options.command,
    ok: !problem && findings.length === 0,
    error: problem?.message ?? null,
    errorKind: problem?.kind ?? null,
    lastLines: problem?.lastLines ?? [],
    score: sumOf(marks.map(({ score }) => score)),
    maxScore: sumOf(marks.map(({ maxScore }) => maxScore)),
    marks,
    cases: cases.length,
    passed: count(cases, "passed"),
    skipped: count(cases, "skipped"),
    medium,
    findings,
    notes,
    topics,
    game,
  };
}
