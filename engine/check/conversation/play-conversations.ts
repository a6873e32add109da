/** Checks a program of any course by talking to it. */

import { gistOf } from "../../formats/printed/claims.ts";
import {
  unplayed,
  type CaseOutcome,
  type Played,
  type CaseOptions,
  type Problem,
} from "../course.ts";
import { remark, type Found, type Note } from "../finding.ts";
import { groupBy } from "../../system/groups.ts";
import { inParallel } from "../in-parallel.ts";
import { stdinOf, type Program } from "../run-program.ts";
import { shrink } from "../shrink.ts";
import { explainUnrunnable } from "../stoppage.ts";
import { gameCases, openingCase, otherOpenings, shortCases, type TalkCase } from "./cases.ts";
import { describeTalk, endsAtALimit, isEffect, likelySlips, type Failed } from "./findings.ts";
import { judgeTalk, strangeLines, type Judgement, type Known } from "./judge-talk.ts";
import { HIDDEN, type TalkFault } from "./judge-waters.ts";
import { logOf } from "./talk-log.ts";
import { talk, type Pace, type Talk } from "./talk.ts";
import { wordingOf, type Wording } from "./wording.ts";

const PACE = { prompt: 20, refusal: 300 };
/** A fault is believed only if it shows again with every wait this many times as long. */
const PATIENT = { prompt: 5, refusal: 2, timeout: 2 };
/** Where chance has a say, it costs marks only if it shows this many times in a row. */
const RERUNS = 5;
/** For each finding. */
const SHRINKING = { runs: 30, ms: 15_000 };

export const playConversations = (
  program: Program,
  wording: Wording,
  options: CaseOptions,
): Promise<Played> => new Conversations(program, wording, options).play();

type Judged = Talk & Judgement;
type Confirmed = { readonly failed: Failed; readonly isMarked: boolean } | null;

const keyOf = ({ check, subject }: TalkFault): string => subject ?? check;

const failuresOf = (all: readonly { held: Judged | null }[]): Failed[] =>
  all.flatMap(({ held }) => held?.faults.map((fault) => ({ ...held, fault })) ?? []);

class Conversations {
  private pace: Pace;
  private known: Known;
  private problem: Problem | null = null;
  private isFileWrong = false;
  private readonly confirmed = new Map<string, Promise<Confirmed>>();

  constructor(
    private readonly program: Program,
    private readonly wording: Wording,
    private readonly options: CaseOptions,
  ) {
    const { timeout } = options;
    this.pace = { ...PACE, timeout };
    this.known = { timeout, hasOpened: false, refusals: new Set() };
  }

  async play(): Promise<Played> {
    const { wording, options } = this;
    const { opening, refusedFleets } = await this.open();
    const unrunnable = explainUnrunnable(options.command, opening.run);
    if (unrunnable) return unplayed({ kind: "unrunnable", message: unrunnable });
    if (opening.unread || this.program.deadline.aborted) return unplayed(opening.unread);
    // A program that pauses over a move may pause over a bad one too.
    this.pace = {
      ...this.pace,
      refusal: Math.min(options.timeout, PACE.refusal + 2 * opening.slowest),
    };
    this.known = { ...this.known, hasOpened: true };

    const short = await this.holdAll([...refusedFleets, ...shortCases(wording, opening.test)], 0);
    const refused = short.flatMap(({ held }) =>
      held?.faults.length === 0 && held.exchanges[0] ? strangeLines(held, held.exchanges[0]) : [],
    );
    this.known = { ...this.known, refusals: new Set(refused.map(({ text }) => gistOf(text))) };
    const takesEdges = !short.some(
      ({ test, held }) => test.lastShip?.flaw === null && held?.faults.length,
    );
    // These go first, since a slow program's games may use up the time.
    await this.confirmAll(failuresOf(short));
    const games = await this.holdAll(gameCases(wording, options.seed, takesEdges), 1 / 2);

    const all = [...short, ...games];
    const failed = failuresOf(all);
    const limit = endsAtALimit(wording, failed);
    if (limit) this.problem ??= { kind: "unread", message: limit };
    const { findings, notes, dismissed } = await this.findCauses(
      failed.filter(({ fault }) => !limit || fault.check !== "early-end"),
    );
    const whole = games.find(
      ({ held }) => held?.exchanges.at(-1)?.reply.ending && held.faults.length === 0,
    )?.held;
    return {
      problem: this.problem,
      cases: all.map(({ test, held }) => outcomeOf(test, held, dismissed, findings)),
      medium: null,
      findings,
      notes,
      samples:
        whole && this.program.isPinned
          ? [{ args: [], files: {}, stdin: stdinOf(whole.typed) }]
          : [],
      game: whole ? logOf(wording, whole) : null,
    };
  }

  /** A program that refuses our first ships may take others, which shows that the file is right. */
  private async open(): Promise<{ opening: Judged; refusedFleets: TalkCase[] }> {
    const { wording, options } = this;
    const first = await this.holdSurely(openingCase(wording, options.seed));
    const mayBeRefused = first.unread && first.shipsTyped > 1 && first.exchanges.length === 0;
    const cases = mayBeRefused ? otherOpenings(wording, options.seed) : [];
    const others = await Promise.all(cases.map((test) => this.hold(test)));
    const opening = others.find(({ exchanges }) => exchanges.length > 0) ?? first;
    return { opening, refusedFleets: opening === first ? [] : [{ ...first.test, script: [] }] };
  }

  private async hold(test: TalkCase, isPatient = false, wording = this.wording): Promise<Judged> {
    const { prompt, refusal, timeout } = this.pace;
    const patient = {
      prompt: prompt * PATIENT.prompt,
      refusal: refusal * PATIENT.refusal,
      timeout: timeout * PATIENT.timeout,
    };
    const held = await talk(this.program, wording, test, isPatient ? patient : this.pace);
    return { ...held, ...judgeTalk(wording, held, this.known) };
  }

  /** What is not understood may only have come late, unless it is a new prompt at which it waits. */
  private async holdSurely(test: TalkCase): Promise<Judged> {
    const held = await this.hold(test);
    const isLate =
      held.end === "silent" || held.text.slice(held.lastAt).trim() === "" || this.known.hasOpened;
    if (!held.unread || !isLate || this.problem) return held;
    const again = await this.hold(test, true);
    // If chance took the second game elsewhere, the words that were not understood are still there.
    return again.unread || held.end === "silent" || held.end === "waits" ? again : held;
  }

  /** A case is left out once something has not been understood, since the file must be mended first. */
  private holdAll(
    cases: readonly TalkCase[],
    from: number,
  ): Promise<{ test: TalkCase; held: Judged | null }[]> {
    const { width, onProgress } = this.options;
    let done = 0;
    // A conversation is mostly waiting, so all that may run at once do.
    return inParallel(cases, { ...width, busy: width.most }, async (test) => {
      if (this.problem || this.program.deadline.aborted) return { test, held: null };
      const held = await this.holdSurely(test);
      this.problem ??= held.unread;
      onProgress?.(from + ++done / cases.length / 2);
      return { test, held: held.end === "ended" && held.run.end === "stopped" ? null : held };
    });
  }

  private hasChance({ exchanges, test }: Talk): boolean {
    return !this.program.isPinned && exchanges.length > 0 && !test.badMove && !test.aims;
  }

  /** One example of each kind of fault, and what came of holding it again. */
  private async confirmAll(
    all: readonly Failed[],
  ): Promise<{ examples: Failed[]; confirmed: Confirmed[] }> {
    const examples = groupBy(all, ({ fault }) => keyOf(fault)).map(([, own]) =>
      own.reduce((best, one) => (!one.fault.subject && one.fault.at < best.fault.at ? one : best)),
    );
    const confirmed = await inParallel(examples, this.options.width, (one) => {
      const known = this.confirmed.get(keyOf(one.fault)) ?? this.confirm(one);
      this.confirmed.set(keyOf(one.fault), known);
      return known;
    });
    return { examples, confirmed };
  }

  private async findCauses(
    all: readonly Failed[],
  ): Promise<{ findings: Found[]; notes: Note[]; dismissed: string[] }> {
    const { examples, confirmed } = await this.confirmAll(all);
    const causes = confirmed.filter((one) => one !== null);
    const kinds = causes.map(({ failed }) => failed);
    const isLate = this.program.deadline.aborted;
    const unconfirmed = examples.filter((_, at) => !confirmed[at]);
    return {
      findings: (this.isFileWrong ? [] : causes)
        .filter(({ failed }) => !isEffect(failed, kinds, all))
        .map(({ failed, isMarked }) => ({ ...describeTalk(this.wording, failed), isMarked })),
      notes: this.problem
        ? []
        : unconfirmed.map(({ fault }) =>
            remark(
              "unconfirmed",
              `this was seen, but ${isLate ? "there was no time to repeat the case" : "not again when the case was repeated"}: ${fault.cause}`,
            ),
          ),
      dismissed: unconfirmed.map(({ fault }) => keyOf(fault)),
    };
  }

  /** Null unless the fault shows again, so that a wait that was too short never becomes a finding. */
  private async confirm(failed: Failed): Promise<Confirmed> {
    const failing = (held: Judged): Failed | null => {
      const fault = held.faults.find((one) => keyOf(one) === keyOf(failed.fault));
      return fault ? { ...held, fault } : null;
    };
    const hasChance = this.hasChance(failed);
    const test = hasChance ? failed.test : scriptOf(failed);
    // One after another, since programs that start together may draw their chance from one second.
    const again: (Failed | null)[] = [];
    const isOpen = (): boolean => again.every(Boolean) || !again.some(Boolean);
    while (again.length < (hasChance ? RERUNS : 1) && isOpen() && !this.program.deadline.aborted)
      again.push(failing(await this.hold(test, true)));
    if (!again.some(Boolean)) return null;
    if (await this.isTheFilesFault(failed)) return null;

    const upToFault = ({ text, fault }: Failed): string => text.slice(0, fault.at);
    const isMarked = again.every(Boolean) && (!hasChance || again.length === RERUNS);
    if (!again.every((one) => one && upToFault(one) === upToFault(failed)))
      return { failed, isMarked };
    let runs = 0;
    const until = performance.now() + SHRINKING.ms;
    const retry = async (smaller: TalkCase): Promise<Failed | null> => {
      runs++;
      return failing(await this.hold(smaller));
    };
    const smallest = await shrink(
      { ...failed, test: scriptOf(failed) },
      {
        steps: [({ test }) => withFewerShots(test, this.wording.file.opponent === "human" ? 2 : 1)],
        sizeOf: (test: TalkCase) => test.script?.length ?? 0,
        idOf: (test) => JSON.stringify(test.script),
        retry,
        isSpent: () =>
          runs >= SHRINKING.runs || performance.now() > until || this.program.deadline.aborted,
      },
    );
    return { failed: smallest, isMarked };
  }

  /** Whether all is well under a file that differs by one likely slip. */
  private async isTheFilesFault({ test, fault }: Failed): Promise<boolean> {
    if (fault.subject === HIDDEN) return false;
    if (!["result", "sinking", "early-end", "late-end", "valid-ship"].includes(fault.check))
      return false;
    for (const { file, advice } of likelySlips(this.wording.file)) {
      const wording = wordingOf(file);
      const edges = shortCases(wording, openingCase(wording, this.options.seed)).filter(
        ({ lastShip }) => lastShip?.flaw === null,
      );
      // Chance alone may spare one game, so the case is held several times.
      const cases = [...Array.from({ length: 3 }, () => test), ...edges];
      const held = await Promise.all(cases.map((one) => this.hold(one, false, wording)));
      if (held.some(({ faults, unread }) => faults.length > 0 || unread)) continue;
      [this.problem, this.isFileWrong] = [{ kind: "unread", message: advice }, true];
      return true;
    }
    return false;
  }
}

/** The same conversation, with its shots fixed, up to the fault. */
function scriptOf({ test, exchanges, fault }: Failed): TalkCase {
  const script = exchanges.flatMap(({ square, at }) =>
    square && at <= fault.at + 1 ? square : [],
  );
  return { ...test, script };
}

/** Long runs of shots go first. Two players lose theirs in pairs, so that the turns stay as they were. */
function withFewerShots(test: TalkCase, unit: number): TalkCase[] {
  const { script = [] } = test;
  const cases: TalkCase[] = [];
  for (let count = Math.floor((script.length - 1) / unit); count > 0; count >>= 1) {
    for (let from = 0; from + count * unit < script.length; from += count * unit)
      cases.push({ ...test, script: script.toSpliced(from, count * unit) });
  }
  return cases;
}

function outcomeOf(
  test: TalkCase,
  held: Judged | null,
  dismissed: readonly string[],
  findings: readonly Found[],
): CaseOutcome {
  const { topic, tests } = test;
  if (!held || held.unread)
    return { topic, state: held ? "unread" : "skipped", message: null, held: [], missed: tests };
  const faults = held.faults.filter((fault) => !dismissed.includes(keyOf(fault)));
  // Only a fault that counts may cost the rules that it hides.
  const isCut = faults.some(
    ({ check }) =>
      check !== "result-twice" && findings.some((one) => one.isMarked && one.check === check),
  );
  const shown =
    held.exchanges.length > 1
      ? tests.filter((check) => /valid-move|square|result|turn-order/.test(check))
      : [];
  return {
    topic,
    state: faults.length > 0 ? "failed" : "passed",
    message: faults[0]?.cause ?? null,
    held: isCut ? shown : tests,
    missed: isCut ? tests : [],
  };
}
