/** Runs one program through cases, and learns how that program must be run. */

import type { Case, GameCourse } from "./case.ts";
import { luring } from "./cases/lure.ts";
import type { RunProgram } from "../run-program.ts";
import { runCase, type CaseResult } from "./run-case.ts";

/** Each hang costs the whole timeout, so after this many the other cases are left out. */
const MAX_HANGS = 2;
/** Runs for shrinking all of a program's faults, and how many of them one that hangs counts as. */
const RETRIES = { most: 1500, forAHang: 100 };
/** A retry is stopped after this long, plus this many times the slowest run that ended. */
const PATIENCE = { ms: 300, times: 4 };

export class CaseRunner {
  private hangs = 0;
  private slowest = 0;
  private retriesLeft = RETRIES.most;

  constructor(
    private readonly program: RunProgram,
    private readonly timeout: number,
  ) {}

  /** Runs the first case under each variant of the course, and gives the run that got furthest. */
  async begin(course: GameCourse, seed: string): Promise<CaseResult> {
    const reach = ({ faults, isWhole }: CaseResult): number =>
      isWhole ? Infinity : (faults.at(-1)?.step ?? 0);
    let best = await this.run(course.cases(seed)[0] as Case);
    for (const variant of course.variants(best.run.stdout)) {
      if (best.isWhole && !variant.firstWords.length) break;
      const result = await this.run(variant.cases(seed)[0] as Case);
      if (variant.firstWords.length || reach(result) > reach(best)) best = result;
    }
    this.hangs = 0;
    return best;
  }

  /** Null for a case that is left out. */
  async examine(test: Case): Promise<CaseResult | null> {
    if (this.hangs >= MAX_HANGS) return null;
    const result = await this.run(test);
    const lure = test.isLure && result.isWhole && luring(test, result.comparison.printed.claims);
    return lure ? this.run(lure) : result;
  }

  readonly retry = async (test: Case): Promise<CaseResult | null> => {
    if (this.retriesLeft-- <= 0) return null;
    const patience = this.slowest > 0 ? PATIENCE.ms + PATIENCE.times * this.slowest : Infinity;
    const result = await runCase(this.program, test, Math.min(this.timeout, patience));
    if (result.run.end === "timed-out")
      this.retriesLeft -= this.slowest > 0 ? RETRIES.forAHang : RETRIES.most;
    return result;
  };

  private async run(test: Case): Promise<CaseResult> {
    const result = await runCase(this.program, test, this.timeout);
    if (result.run.end !== "timed-out") this.slowest = Math.max(this.slowest, result.run.ms);
    else if (result.faults.length > 0) this.hangs++;
    return result;
  }
}
