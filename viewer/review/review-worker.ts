/** The worker: all that is too slow for the page's own thread. `analyst.ts` asks it. */

import { heatMapOf, observeAs, reviewHiding, reviewShots, SHOOTERS } from "../../engine/browser.ts";
import type { Level, Player, ReviewedShot, View } from "../../engine/browser.ts";
import { SCRIPT_JOBS } from "../inspector/script-jobs.ts";

/** Grades go out in batches, so that the page redraws a few times a second at most. */
const BATCH_MS = 150;

const JOBS = {
  ...SCRIPT_JOBS,
  /** The next batch of grades, beginning at step `from`. */
  grade(events: View, from: number): ReviewedShot[] {
    const until = performance.now() + BATCH_MS;
    const shots: ReviewedShot[] = [];
    for (const shot of reviewShots(events, from)) {
      shots.push(shot);
      if (performance.now() > until) break;
    }
    return shots;
  },
  heat: (events: View, player: Player) => heatMapOf(observeAs(events, player)),
  hiding: reviewHiding,
  shoot: (level: Level, view: View, player: Player, seed: string) =>
    SHOOTERS[level](observeAs(view, player), seed, []),
};

export type Jobs = typeof JOBS;

addEventListener("message", ({ data }: MessageEvent<{ job: keyof Jobs; input: never[] }>) => {
  // No job waits for anything outside itself, so the answers keep the order of the questions.
  Promise.resolve(Reflect.apply(JOBS[data.job], null, data.input)).then(postMessage, reportError);
});
