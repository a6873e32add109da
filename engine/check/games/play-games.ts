/** Plays a course's whole games against a program, each from a fixed stdin. */

import type { GameEvent } from "../../../machines/events.ts";
import { claimsOf, type Claim } from "../../formats/printed/claims.ts";
import { PEDANTRY, STOPPAGES, type Check } from "../checks.ts";
import {
  unplayed,
  type CaseOutcome,
  type Course,
  type Played,
  type CaseOptions,
  type Problem,
} from "../course.ts";
import { remark, type Note } from "../finding.ts";
import { firstOfEach } from "../../system/groups.ts";
import { inParallel } from "../in-parallel.ts";
import type { Program } from "../run-program.ts";
import { explainUnrunnable } from "../stoppage.ts";
import { countChances, type Case, type GameCourse, type Probe } from "./case.ts";
import { CaseRunner } from "./case-runner.ts";
import { inputsOf } from "./cases/inputs.ts";
import { findCauses } from "./causes.ts";
import { describeFinding, describeNote } from "./describe-fault.ts";
import type { GameFault } from "./referee/comparison.ts";
import { keyOf } from "./referee/referee.ts";
import { isFault, type CaseResult, type FailedCase } from "./run-case.ts";

/** How many games the build that watches for overruns is given. */
const SAMPLES = 8;

/** The rules that hold at least once if the program gets a claim of this kind right. */
const TESTED_BY: Partial<Record<Claim["kind"], readonly Check[]>> = {
  menu: ["menu"],
  "random-fleet": ["random-fleet"],
  refusal: ["invalid-move"],
  shot: ["valid-move", "turn-order", "square", "result", "result-twice", "name"],
  sinking: ["sinking", "ship-name"],
  attack: ["attack"],
  grid: ["fleet", "grid-marks", "hidden-ships", "grids-due"],
  ending: ["early-end", "late-end", "winner", "round-count"],
  end: [...STOPPAGES, ...PEDANTRY, "binary", "wording"],
};

export function courseOf(games: GameCourse): Course {
  return {
    source: games.source,
    needsPrompts: false,
    checks: (isPinned, isExact) =>
      games.checks.filter(
        (check) =>
          (isPinned || !games.chanceChecks.includes(check)) &&
          (isExact || !PEDANTRY.includes(check)),
      ),
    play: (program, options) => playGames(games, program, options),
  };
}

/** Whether a case can be failed. */
const isCounted = (test: Case): boolean => !test.isOpen && !test.isOptional;

/** What is kept of a case. A sound one's text is let go. */
interface Kept {
  readonly outcome: CaseOutcome;
  readonly failed: readonly FailedCase[];
  readonly notes: readonly (readonly [key: string, Note])[];
  readonly unread: Problem | null;
  readonly medium: boolean | null;
}

async function playGames(
  course: GameCourse,
  program: Program,
  options: CaseOptions,
): Promise<Played> {
  const { command, seed, exact, width, onProgress } = options;
  const runner = new CaseRunner(program, options.timeout);
  let unrunnable = null as string | null;
  async function probe(test: Case): Promise<Probe> {
    const { run, comparison, isWhole, reached } = await runner.probe(test);
    unrunnable ??= explainUnrunnable(command, run);
    return { run, ...comparison.printed, reach: isWhole ? Infinity : reached };
  }
  const fit = await course.fit(probe, seed);
  function giveUp(problem: Problem): Played {
    const counted = course.cases(seed).filter(isCounted);
    return unplayed(
      problem,
      counted.map((test) => blank(test, "unread")),
    );
  }
  if (unrunnable) return giveUp({ kind: "unrunnable", message: unrunnable });
  if ("kind" in fit) return giveUp(fit);

  const { cases } = fit;
  const isSure = ({ test }: CaseResult, event: GameEvent | undefined): boolean =>
    program.isPinned || (event !== undefined && !test.course.isByChance(test, event));
  let done = 0;
  const all = await inParallel(cases, width, async (test, index) => {
    const result = await runner.run(test, index);
    onProgress?.(++done / cases.length);
    return result && keep(result, exact, isSure);
  });
  // With more workers, a case may have been run that one worker would have left out.
  const kept = cases.map((test, index) => (runner.isLeftOut(test, index) ? null : all[index]));
  const results = kept.flatMap((one) => one ?? []);

  const isMarked = (failed: FailedCase): boolean =>
    isSure(failed, failed.comparison.reference.events[failed.fault.step]) &&
    (program.isPinned || !course.chanceChecks.includes(failed.fault.check));
  // Where one shot is not understood, others may have been misread.
  const problem = results.find(({ unread }) => unread)?.unread ?? null;
  const causes = await findCauses(
    problem ? [] : results.flatMap(({ failed }) => failed),
    isMarked,
    runner,
  );
  const notes = firstOfEach(
    results.flatMap((one) => one.notes),
    ([key]) => key,
  );
  const games = cases.filter((test) => test.opponent && isCounted(test));
  const stride = Math.ceil(games.length / SAMPLES);
  return {
    problem,
    cases: cases.flatMap((test, at) =>
      isCounted(test)
        ? (kept[at]?.outcome ?? { ...blank(test, "skipped"), missed: course.checks })
        : [],
    ),
    findings: causes.map(({ failed, isMarked }) => ({ ...describeFinding(failed), isMarked })),
    notes: [
      ...(fit.note ? [remark("unspecified", fit.note)] : []),
      ...notes.map(([, note]) => note),
    ],
    medium: results.find(({ medium }) => medium !== null)?.medium ?? null,
    samples: runner.hasHung
      ? []
      : games.filter((test, at) => at % stride === 0 || countChances(test) > 2).map(inputsOf),
    game: null,
  };
}

const blank = ({ topic }: Case, state: CaseOutcome["state"]): CaseOutcome => ({
  topic,
  state,
  message: null,
  held: [],
  missed: [],
});

function keep(
  result: CaseResult,
  exact: boolean,
  isSure: (result: CaseResult, event?: GameEvent) => boolean,
): Kept {
  const { test, comparison, faults, reached } = result;
  const { printed, reference } = comparison;
  const failed = faults.flatMap((fault) =>
    isFault(fault, exact) ? { ...result, fault, needs: [] } : [],
  );
  const unread = faults.find(({ check }) => check === "unread");
  const testedBy = (claims: readonly Claim[], from: number): Check[] => {
    const checks = claims.flatMap((claim, at) => {
      const event = reference.events[reference.steps[from + at] ?? 0];
      return isSure(result, event) ? checksOf(test, claim, event) : [];
    });
    return [...new Set(checks)];
  };
  const hasMoves = (kind: "shot" | "prompt"): boolean =>
    claimsOf(printed.claims, kind).some(({ player }) => player === 1);
  const isCut = !result.isWhole && (failed.length > 0 || unread !== undefined);
  return {
    outcome: {
      topic: test.topic,
      state: failed.length > 0 ? "failed" : unread ? "unread" : "passed",
      message: failed[0]?.fault.cause ?? null,
      held: testedBy(reference.claims.slice(0, result.isWhole ? undefined : reached), 0),
      missed: isCut ? testedBy(reference.claims.slice(reached), reached) : [],
    },
    failed,
    notes: faults
      .filter((fault) => fault !== unread && !isFault(fault, exact))
      .map((fault) => [keyOf(fault), describeNote(result, fault)]),
    unread: unread ? unreadProblem(printed.text, unread) : null,
    medium: test.isOptional ? hasMoves("shot") && !hasMoves("prompt") : null,
  };
}

function checksOf({ opponent }: Case, claim: Claim, event: GameEvent | undefined): Check[] {
  const checks = [...(TESTED_BY[claim.kind] ?? [])];
  if (claim.kind === "ending" && claim.winner === null) checks.push("round-limit");
  if (claim.kind !== "shot" || event?.type !== "shot.fired") return checks;
  if (event.repeat) checks.push("repeat");
  if (event.player === 1 && opponent !== "emulation") checks.push("computer-shot", "queue");
  return checks;
}

function unreadProblem(text: string, { cause, subject, at }: GameFault): Problem {
  const keys =
    subject === "1" ? "computer.shot, computer.hit and computer.miss" : "says.hit and says.miss";
  const lines = (part: string): string[] => part.split("\n").filter((line) => line.trim() !== "");
  return {
    kind: "unread",
    message: `${cause}. Say what its words mean under ${keys}, in a --course file with "extends": "umbc"; if it refuses the move, give its form under square`,
    lastLines: [...lines(text.slice(0, at)).slice(-3), ...lines(text.slice(at)).slice(0, 4)],
  };
}
