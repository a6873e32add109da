import { once } from "node:events";
import type { DialogueIo } from "../dialogues/dialogue.ts";
import type { Menu } from "../dialogues/eecs183-menu.ts";
import { RunRecorder } from "../dialogues/run-recorder.ts";
import type { Tracer } from "../game/trace.ts";
import { warn } from "../terminal/streams.ts";
import { Failure } from "../text/failure.ts";
import { serveOnLoopback } from "../web/viewer-server.ts";
import { startBroadcast } from "./broadcast.ts";
import { traceFrames } from "./inspect-frames.ts";
import { runRoutes } from "./run-routes.ts";

/** What a dialogue tells the inspector and XState's tools. */
export interface Inspection {
  readonly tracer: Tracer;
  /** A line that went to stderr. */
  note(text: string): void;
  /** The command line is sound. What fails from here on is a step of the run. */
  begin(): void;
  showMenu(menu: Menu): void;
  /** The log must exist. */
  showLog(path: string): void;
}

function isScriptsFault(error: unknown): error is Failure {
  return error instanceof Failure && (error.code === "input-ended" || error.code === "bad-input");
}

/**
 * Runs a dialogue, then keeps serving until Ctrl-C: a script is over in milliseconds, and one that
 * went wrong is the one most worth inspecting. A command that never got going just fails, and
 * prints no address.
 */
export async function runInspected(
  input: DialogueIo["input"],
  dialogue: (inspection: Inspection) => Promise<void>,
): Promise<never> {
  const interrupted = once(process, "SIGINT");
  const recorder = new RunRecorder(input);
  const routes = runRoutes(recorder);
  const [broadcast, page] = await Promise.all([startBroadcast(), serveOnLoopback(routes.handle)]);

  const sendFrames = traceFrames(broadcast.send);
  let begun = false;
  function begin(): void {
    if (begun) return;
    begun = true;
    warn(`@xstate/inspect: ${broadcast.url}`);
    warn(`Inspector: ${page.url}#step=last&panel=inspector`);
  }
  try {
    await dialogue({
      tracer(transition) {
        recorder.step(transition);
        sendFrames(transition);
      },
      note: (text) => recorder.note(text),
      begin,
      showMenu: (menu) => recorder.watch(menu),
      showLog(path) {
        routes.showLog(path);
        begin();
      },
    }).then(
      () => recorder.end(null),
      (error: unknown) => {
        if (!begun || !isScriptsFault(error)) throw error;
        recorder.end(error.message);
        warn(error.message);
      },
    );
    warn("Still serving for inspection. Press Ctrl-C to stop.");
    await interrupted;
    throw new Failure("interrupted", "");
  } finally {
    await Promise.all([broadcast.close(), page.close()]);
  }
}
