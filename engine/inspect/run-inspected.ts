import { once } from "node:events";
import { menuMachine } from "../../machines/menu.ts";
import { warn } from "../terminal/streams.ts";
import { Failure } from "../text/failure.ts";
import { startInspection, type Inspection } from "./inspection.ts";

function isScriptsFault(error: unknown): error is Failure {
  return error instanceof Failure && (error.code === "input-ended" || error.code === "bad-input");
}

/**
 * Runs a dialogue, then keeps serving until Ctrl-C: a script is over in milliseconds, and one that
 * went wrong is the one most worth inspecting. A command that never got going just fails.
 */
export async function runInspected(
  dialogue: (inspection: Omit<Inspection, "close">) => Promise<void>,
): Promise<never> {
  const interrupted = once(process, "SIGINT");
  const inspection = await startInspection();
  let begun = false;
  try {
    await dialogue({
      tracer(transition) {
        begun ||= transition.machine === menuMachine.id;
        inspection.tracer(transition);
      },
      async showLog(path) {
        await inspection.showLog(path);
        begun = true;
      },
    }).catch((error: unknown) => {
      if (!begun || !isScriptsFault(error)) throw error;
      warn(error.message);
    });
    warn("Still serving for inspection. Press Ctrl-C to stop.");
    await interrupted;
    throw new Failure("interrupted", "");
  } finally {
    await inspection.close();
  }
}
