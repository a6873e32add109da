import { basename } from "node:path";
import type { Tracer } from "../game/trace.ts";
import { warn } from "../terminal/streams.ts";
import { serveViewer } from "../web/viewer-server.ts";
import { startBroadcast } from "./broadcast.ts";
import { traceFrames } from "./inspect-frames.ts";

/** The two servers behind `--inspect`. Each prints its address on stderr as it starts. */
export interface Inspection {
  /** Takes the transitions of both machines, for XState's own tools. */
  readonly tracer: Tracer;
  /** Serves the viewer on this log, which must exist. */
  showLog(path: string): Promise<void>;
  close(): Promise<void>;
}

export async function startInspection(): Promise<Inspection> {
  const broadcast = await startBroadcast();
  let viewer: Awaited<ReturnType<typeof serveViewer>> | undefined;
  warn(`@xstate/inspect: ${broadcast.url}`);
  return {
    tracer: traceFrames(broadcast.send),
    async showLog(path) {
      viewer = await serveViewer(path, warn);
      const view = new URLSearchParams({ game: basename(path), step: "last", panel: "inspector" });
      warn(`Inspector: ${new URL(`#${view}`, viewer.url)}`);
    },
    async close() {
      await Promise.all([broadcast.close(), viewer?.close()]);
    },
  };
}
