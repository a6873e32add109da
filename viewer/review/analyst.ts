import packed from "virtual:packed-worker";
import { fromBase64 } from "../log-file.ts";
import type { Jobs } from "./review-worker.ts";

let scriptUrl: Promise<string> | undefined;

async function unpack(): Promise<string> {
  const gzipped = new Blob([fromBase64(packed)]).stream();
  const script = await new Response(gzipped.pipeThrough(new DecompressionStream("gzip"))).text();
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/** A worker that starts with the first question, and answers questions in order. */
export class Analyst {
  private worker: Promise<Worker> | null = null;
  private waiting: { resolve: (answer: never) => void; reject: (error: Error) => void }[] = [];

  ask<Job extends keyof Jobs>(
    job: Job,
    ...input: Parameters<Jobs[Job]>
  ): Promise<Awaited<ReturnType<Jobs[Job]>>> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      (this.worker ??= this.start()).then((worker) => worker.postMessage({ job, input }), reject);
    });
  }

  /** Questions that are still open are never answered. */
  stop(): void {
    void this.worker?.then((worker) => worker.terminate());
    [this.worker, this.waiting] = [null, []];
  }

  private async start(): Promise<Worker> {
    const worker = new Worker(await (scriptUrl ??= unpack()));
    worker.onmessage = ({ data }) => this.waiting.shift()?.resolve(data as never);
    worker.onerror = ({ message }) => {
      for (const { reject } of this.waiting) reject(new Error(message));
      this.stop();
    };
    return worker;
  }
}
