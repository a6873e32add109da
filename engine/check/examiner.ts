/** Runs one program through cases, and learns how that program must be run. */

import { findTestMenu } from "../formats/printed/eecs183-claims.ts";
import { hasMenu, type Case, type FileForm } from "./cases/case.ts";
import { luring } from "./cases/lure.ts";
import type { RunProgram } from "./run-program.ts";
import { runTrial, type Trial } from "./trial.ts";

/** The `umbc` specification does not say what a fleet file looks like, so these are tried. */
const UMBC_FORMS: readonly FileForm[] = ["picture", "labelled", "bare", "spaced", "brackets"];

/** Each hang costs the whole timeout, so after this many the other cases are left out. */
const MAX_HANGS = 2;
/** Runs for shrinking all of a program's faults, and how many of them one that hangs counts as. */
const RETRIES = { most: 1500, forAHang: 100 };
/** A retry is stopped after this long, plus this many times the slowest run that ended. */
const PATIENCE = { ms: 300, times: 4 };

export class Examiner {
  private opening: string | null = null;
  private form: FileForm | null = null;
  private hangs = 0;
  private slowest = 0;
  private retriesLeft = RETRIES.most;

  constructor(
    private readonly program: RunProgram,
    private readonly timeout: number,
  ) {}

  /** Runs the first case, and again if the program needs the test menu answered, or other files. */
  async begin(test: Case): Promise<Trial> {
    if (hasMenu(test.rules)) {
      const trial = await this.run(test);
      this.opening = findTestMenu(trial.run.stdout)?.choice ?? null;
      return this.opening === null ? trial : this.run(test);
    }
    const reach = ({ breaches, isWhole }: Trial): number =>
      isWhole ? Infinity : (breaches.at(-1)?.step ?? 0);
    let best: Trial | undefined;
    for (const form of UMBC_FORMS) {
      this.form = form;
      const trial = await this.run(test);
      if (!best || reach(trial) > reach(best)) best = trial;
      if (best.isWhole) break;
    }
    this.form = best?.test.files[0]?.form ?? null;
    this.hangs = 0;
    return best as Trial;
  }

  /** Null for a case that is left out. */
  async examine(test: Case): Promise<Trial | null> {
    if (this.hangs >= MAX_HANGS) return null;
    const trial = await this.run(test);
    const lure = test.isLure && trial.isWhole && luring(test, trial.hearing.printed.claims);
    return lure ? this.run(lure) : trial;
  }

  readonly retry = async (test: Case): Promise<Trial | null> => {
    if (this.retriesLeft-- <= 0) return null;
    const patience = this.slowest > 0 ? PATIENCE.ms + PATIENCE.times * this.slowest : Infinity;
    const trial = await runTrial(
      this.program,
      test,
      this.opening,
      Math.min(this.timeout, patience),
    );
    if (trial.run.end === "timed-out")
      this.retriesLeft -= this.slowest > 0 ? RETRIES.forAHang : RETRIES.most;
    return trial;
  };

  private async run(test: Case): Promise<Trial> {
    const { form } = this;
    const [own = null, other = null] = test.files.map(
      (file) => file && { ...file, form: form ?? file.form },
    );
    const trial = await runTrial(
      this.program,
      { ...test, files: [own, other] },
      this.opening,
      this.timeout,
    );
    if (trial.run.end !== "timed-out") this.slowest = Math.max(this.slowest, trial.run.ms);
    else if (trial.breaches.length > 0) this.hangs++;
    return trial;
  }
}
