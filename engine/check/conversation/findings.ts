/** Which faults of conversations are findings, and their words. */

import type { CourseFile } from "../../formats/course-file.ts";
import { lineNumberAt } from "../../formats/printed/claims.ts";
import { CHECKS, STOPPAGES, type Check } from "../checks.ts";
import { excerpt, found, type Found } from "../finding.ts";
import { stdinOf } from "../run-program.ts";
import { nameOf } from "./judge-game.ts";
import { HIDDEN, type TalkFault } from "./judge-waters.ts";
import { logOf } from "./talk-log.ts";
import type { Talk } from "./talk.ts";
import type { Wording } from "./wording.ts";

export type Failed = Talk & { readonly fault: TalkFault };

/** These are mostly one bug, seen at different moments of a game. Causes come first. */
const MISCOUNTS: readonly Check[] = [
  "result",
  "fleet",
  "repeat",
  "sinking",
  "early-end",
  "late-end",
];

/** Where a crash on bad input happened: the program's own lines in the trace, or else the signal. */
function traceOf({ test, fault, run }: Failed): string | null {
  if (fault.check !== "crash" || !(test.badMove ?? test.lastShip)) return null;
  const frames = run.stderr.match(/^\s*(?:at (?!java)\S+:\d+|File ".*", line \d+)/gm);
  return frames?.join() ?? `${Boolean(test.badMove)} ${run.crash ?? run.stderr}`;
}

/** Whether another of the `causes` is most likely the same bug. `all` has every failed case. */
export function isEffect(
  failed: Failed,
  causes: readonly Failed[],
  all: readonly Failed[],
): boolean {
  const { check } = failed.fault;
  if (traceOf(failed) !== null)
    return causes.find((one) => traceOf(one) === traceOf(failed)) !== failed;

  const mayBeMiscount =
    (check === "ship-name" && !failed.test.aims) ||
    (check === "early-end" && failed.test.repeatsAfter);
  if (mayBeMiscount && causes.some(({ fault }) => fault.subject === HIDDEN)) return true;

  const showsWithoutRepeats = all.some(
    ({ fault, exchanges }) => fault.check === check && !exchanges.some(({ isRepeat }) => isRepeat),
  );
  const earlier = MISCOUNTS.slice(0, Math.max(0, MISCOUNTS.indexOf(check)));
  return causes.some(
    ({ fault }) =>
      earlier.includes(fault.check) &&
      (fault.check === "repeat" ? !showsWithoutRepeats : fault.check !== "sinking"),
  );
}

/** Games that end after as many shots, however they stand, have a limit that the file lacks. */
export function endsAtALimit({ file }: Wording, all: readonly Failed[]): string | null {
  const early = all.filter(({ fault, test }) => fault.check === "early-end" && !test.repeatsAfter);
  const [count, other] = new Set(early.map(({ exchanges }) => exchanges.length));
  const stands = new Set(
    early.map(
      ({ exchanges }) => exchanges.filter(({ reply }) => reply.own?.result === "hit").length,
    ),
  );
  if (file.shots || other !== undefined || stands.size < 2) return null;
  return `its games end after ${count} shots; if that is the rule, add "shots": ${count} to the course file`;
}

/** Slips in a course file that would look like the program's bugs. */
export function likelySlips(file: CourseFile): { file: CourseFile; advice: string }[] {
  const namesPlayer = Object.keys(file.fire ?? {}).some((prompt) => prompt.includes("{player}"));
  const turn = {
    file: { ...file, turn: "until-miss" as const },
    advice: 'a hit seems to earn another shot; add "turn": "until-miss" to the course file',
  };
  const directions = {
    file: { ...file, directions: file.directions?.toReversed() },
    advice: 'its ships lie the other way than "directions" says, which gives across and then down',
  };
  return [
    ...(file.opponent === "human" && !file.turn && !namesPlayer ? [turn] : []),
    ...(file.directions ? [directions] : []),
  ];
}

/** Where a rule asks less of any course than of those whose words we know. */
const LOOSER_RULES: Partial<Record<Check, string>> = {
  "invalid-move": "A move that is off the board, or is no square, does not count as a shot.",
  "valid-move": "A first shot at a square of the board is accepted.",
  repeat:
    "A second shot at a square may be refused, a hit or a miss, but it neither sinks nor wins.",
  fleet: "The hidden fleet is a legal one.",
  "turn-order": "After a miss, it is the other player's turn.",
  "round-limit": "The game ends when the player's shots are used up.",
  "ship-name": "A sinking names the ship that sank.",
  winner: "The winner is the player who sank the other's fleet.",
  crash: "The program does not crash, whatever is typed.",
  hang: "The program answers each move.",
};

export function describeTalk(wording: Wording, failed: Failed): Found {
  const { fault, text, typed, exchanges, run } = failed;
  const before = exchanges.filter(({ at }) => at <= fault.at);
  const last = before.at(-1);
  const round = last ? before.filter(({ player }) => player === last.player).length : null;
  const events = logOf(wording, failed, fault.at);
  const hasEnded = STOPPAGES.includes(fault.check) && fault.check !== "flood";
  return found(fault.check, fault.cause, {
    rule: LOOSER_RULES[fault.check] ?? CHECKS[fault.check].rule,
    expected: fault.expected,
    printed: hasEnded ? null : excerpt(text, fault.at),
    moves: before.length,
    round,
    where: last
      ? `at move ${round} of ${nameOf(wording, last.player)}`
      : "while the ships are placed",
    line: lineNumberAt(text, fault.at),
    stdin: stdinOf(typed.slice(0, last?.typedLines)),
    stderr: hasEnded && run.end === "exited" ? run.stderr : "",
    evidence: {
      raw: text,
      actual: text,
      expected: null,
      at: fault.at,
      expectedAt: 0,
      events,
      view: `step=${(events?.length ?? 1) - 1}`,
    },
  });
}
