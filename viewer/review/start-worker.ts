import type { WorkerReply, WorkerRequest } from "./messages.ts";
// Inlined, since a page opened from file:// may not load a worker from a file.
import InlineWorker from "./review-worker.ts?worker&inline";

export interface ReviewWorker {
  send(request: WorkerRequest): void;
  stop(): void;
}

export function startWorker(
  onreply: (reply: WorkerReply) => void,
  onerror: () => void,
): ReviewWorker {
  const worker = new InlineWorker();
  worker.onmessage = ({ data }: MessageEvent<WorkerReply>) => onreply(data);
  worker.onerror = onerror;
  return {
    send: (request) => worker.postMessage(request),
    stop() {
      worker.onmessage = null;
      worker.terminate();
    },
  };
}
