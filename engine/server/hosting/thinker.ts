import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Level, Square, View } from "../../../machines/events.ts";
import { chooseShot } from "../../ai/choose-shot.ts";
import { builtFile } from "../../store/paths.ts";

export type ChooseShot = (level: Level, view: View, seed: string) => Promise<Square>;

interface Thread {
  readonly worker: Worker;
  /** A worker answers in the order asked, so rooms take turns. */
  readonly waiting: { resolve(square: Square): void; reject(error: Error): void }[];
}

/** One core is left to the server itself, and each thread costs memory. */
const MAX_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

/** Chooses the computer's shots. The expert's take long enough to need a thread of their own. */
export class Thinker {
  private readonly threads = new Set<Thread>();

  readonly chooseShot: ChooseShot = async (level, view, seed) => {
    if (level !== "expert") return chooseShot(level, view, seed);
    const { worker, waiting } = this.leastBusy();
    worker.postMessage([level, view, seed]);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  };

  async close(): Promise<void> {
    await Promise.all([...this.threads].map(({ worker }) => worker.terminate()));
  }

  private leastBusy(): Thread {
    const [best] = [...this.threads].sort((a, b) => a.waiting.length - b.waiting.length);
    if (best && (best.waiting.length === 0 || this.threads.size === MAX_THREADS)) return best;
    const thread: Thread = { worker: new Worker(builtFile("think-worker.js")), waiting: [] };
    thread.worker.on("message", (square: Square) => thread.waiting.shift()?.resolve(square));
    thread.worker.on("error", (error) => {
      this.threads.delete(thread);
      for (const { reject } of thread.waiting) reject(error);
    });
    this.threads.add(thread);
    return thread;
  }
}
