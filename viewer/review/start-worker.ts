import type { WorkerReply, WorkerRequest } from "./review-worker.ts";
// Inlined, since a page opened from file:// may not load a worker from a file.
import InlineWorker from "./review-worker.ts?worker&inline";

export function startWorker(onreply: (reply: WorkerReply) => void, onerror: () => void) {
  const worker = new InlineWorker();
  worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => onreply(data);
  worker.onerror = onerror;
  return {
    send: (request: WorkerRequest): void => worker.postMessage(request),
    stop(): void {
      worker.onmessage = null;
      worker.terminate();
    },
  };
}

export type ReviewWorker = ReturnType<typeof startWorker>;
