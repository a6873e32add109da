import { heatMapOf, observe, reviewShots } from "../../engine/browser.ts";
import type { HeatMap, Player, ReviewedShot, View, ViewEvent } from "../../engine/browser.ts";

export type WorkerRequest =
  /** `events` are those that the worker has not yet been sent. */
  | { readonly type: "grade"; readonly events: View }
  | { readonly type: "heat"; readonly events: View; readonly player: Player };

export type WorkerReply =
  | { readonly type: "grade"; readonly shots: readonly ReviewedShot[] }
  | { readonly type: "heat"; readonly map: HeatMap };

/** Grades go out in batches, so that the page redraws a few times a second at most. */
const BATCH_MS = 150;

const log: ViewEvent[] = [];
// It is never asked past the last shot, so it can go on when a live game grows.
const grading = reviewShots(log);

const reply = (message: WorkerReply): void => postMessage(message);

function grade(events: View): void {
  log.push(...events);
  let shots: ReviewedShot[] = [];
  let sentAt = performance.now();
  for (const { type } of events) {
    const shot = type === "shot.fired" && grading.next().value;
    if (shot) shots.push(shot);
    if (performance.now() - sentAt < BATCH_MS) continue;
    reply({ type: "grade", shots });
    [shots, sentAt] = [[], performance.now()];
  }
  reply({ type: "grade", shots });
}

addEventListener("message", ({ data }: MessageEvent<WorkerRequest>) => {
  if (data.type === "grade") grade(data.events);
  else reply({ type: "heat", map: heatMapOf(observe(data.events, data.player)) });
});
