import type { ReviewedShot, View } from "../../engine/browser.ts";
import { startWorker, type ReviewWorker } from "./start-worker.ts";

export function isMistake({ grade }: ReviewedShot): boolean {
  return grade === "mistake" || grade === "blunder";
}

/** A game's grades, which come in from a worker while the page goes on. */
export class Review {
  shots: readonly ReviewedShot[] = $state.raw([]);
  total = $state(0);
  failed = $state(false);
  readonly done = $derived(this.failed || this.shots.length >= this.total);
  private readonly byStep = $derived.by(() => {
    const shots: ReviewedShot[] = [];
    for (const shot of this.shots) shots[shot.step] = shot;
    return shots;
  });

  private worker: ReviewWorker | null = null;
  private sent: View = [];

  at(step: number): ReviewedShot | undefined {
    return this.byStep[step];
  }

  /** Grades what is new in a log that grew, and starts afresh on any other. */
  grade(events: View): void {
    if (this.sent.some((event, seq) => event !== events[seq])) this.stop();
    this.worker ??= startWorker(
      (reply) => reply.type === "grade" && (this.shots = [...this.shots, ...reply.shots]),
      () => (this.failed = true),
    );
    this.worker.send({ type: "grade", events: events.slice(this.sent.length) });
    this.sent = events;
    this.total = events.filter(({ type }) => type === "shot.fired").length;
  }

  stop(): void {
    this.worker?.stop();
    [this.worker, this.sent, this.shots, this.failed] = [null, [], [], false];
  }
}
