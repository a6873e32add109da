/** Runs one program's cases, and sees to it that a limit never passes for a bug. */

import type { Limits, Program } from "../run-program.ts";
import type { Case } from "./case.ts";
import { inputsOf } from "./cases/inputs.ts";
import { luring } from "./cases/lure.ts";
import { runCase, type CaseResult } from "./run-case.ts";
import { traitsOf } from "./shrink/traits.ts";

/** Each hang costs the whole timeout. After this many, cases with all that they share are left out. */
const MAX_HANGS = 2;
/** What may be spent on shrinking all of a program's faults. A run that hangs counts as many. */
const SHRINKING = { runs: 1500, forAHang: 40, ms: 90_000 };
/** A try is given up after this silence, plus this many times the longest of any run that ended. */
const PATIENCE = { ms: 300, times: 4 };
/** Colours and lines of debugging may take a sound program past the usual limit on its output. */
const ROOMY = 8;
/** More characters than any round takes. */
const ONE_ROUND = 10_000;

export class CaseRunner {
  private readonly hung = new Map<number, Case>();
  private readonly probed = new Map<string, CaseResult>();
  private limits: Limits;
  private longestSilence = 0;
  private runsLeft = SHRINKING.runs;
  private shrinksUntil = Infinity;
  /** Whether a hang has been seen twice, the second time with twice the timeout. */
  hasHung = false;

  constructor(
    private readonly program: Program,
    timeout: number,
  ) {
    this.limits = { timeout, roominess: 1 };
  }

  async probe(test: Case): Promise<CaseResult> {
    const id = JSON.stringify(inputsOf(test));
    const known = this.probed.get(id);
    const result = known?.test.course === test.course ? known : await this.runSurely(test);
    this.probed.set(id, result);
    return result;
  }

  /** Null for a case that is left out, or for which there is no time. */
  async run(test: Case, index: number): Promise<CaseResult | null> {
    if (this.isLeftOut(test, index) || this.program.deadline.aborted) return null;
    let result = index === 0 ? await this.probe(test) : await this.runSurely(test);
    const lure = test.isLure && result.isWhole && luring(test, result.comparison.printed.claims);
    if (lure) result = await this.runSurely(lure);
    if (result.faults.some(({ check }) => check === "hang")) this.hung.set(index, test);
    return result.run.end === "stopped" ? null : result;
  }

  /** It depends only on the cases before this one, so that any number of workers gives one answer. */
  isLeftOut(test: Case, index: number): boolean {
    const earlier = [...this.hung].flatMap(([at, hung]) => (at < index ? [traitsOf(hung)] : []));
    const shared = earlier[0]?.filter((trait) => earlier.every((all) => all.includes(trait))) ?? [];
    return earlier.length >= MAX_HANGS && shared.every((trait) => traitsOf(test).includes(trait));
  }

  /** A case that a limit ends is run again with more room, before that is held against it. */
  async runSurely(test: Case): Promise<CaseResult> {
    const { limits } = this;
    let result = await runCase(this.program, test, limits);
    const isEndedBy = (check: string): boolean => result.faults.some((one) => one.check === check);
    const { text, claims } = result.comparison.printed;
    const wasStillPlaying = text.length - (claims.at(-1)?.lead ?? 0) < ONE_ROUND;
    if (isEndedBy("flood") && wasStillPlaying && limits.roominess < ROOMY) {
      const again = await runCase(this.program, test, { ...limits, roominess: ROOMY });
      if (again.reached > result.reached || again.run.end !== "flooded") {
        this.limits = { ...limits, roominess: ROOMY };
        result = again;
      }
    } else if (isEndedBy("hang") && !this.hasHung) {
      const again = await runCase(this.program, test, { ...limits, timeout: 2 * limits.timeout });
      if (again.run.end === "timed-out") this.hasHung = true;
      else result = again;
    }
    if (result.run.end !== "timed-out")
      this.longestSilence = Math.max(this.longestSilence, result.run.longestSilence);
    return result;
  }

  /** For shrinking. It gives up early, so a hang that it sees proves nothing. */
  async runHastily(test: Case): Promise<CaseResult> {
    this.shrinksUntil = Math.min(this.shrinksUntil, performance.now() + SHRINKING.ms);
    const timeout = Math.min(
      this.limits.timeout,
      PATIENCE.ms + PATIENCE.times * this.longestSilence,
    );
    const result = await runCase(this.program, test, { ...this.limits, timeout });
    this.runsLeft -= result.run.end === "timed-out" ? SHRINKING.forAHang : 1;
    return result;
  }

  readonly isSpent = (): boolean =>
    this.runsLeft <= 0 || performance.now() > this.shrinksUntil || this.program.deadline.aborted;
}
