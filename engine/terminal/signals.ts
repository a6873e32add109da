import { constants } from "node:os";
import { Failure } from "../text/failure.ts";

export type StopSignal = "SIGINT" | "SIGTERM" | "SIGHUP";

/**
 * Hears Ctrl-C, `kill` and a terminal that closes, so that a command can save its work and free its
 * locks. Gives the function that stops listening. A second Ctrl-C ends the process at once.
 */
export function onStop(stop: (signal: StopSignal) => void): () => void {
  // A terminal that closes may send its signal twice.
  process.once("SIGINT", stop).on("SIGTERM", stop).on("SIGHUP", stop);
  return () => void process.off("SIGINT", stop).off("SIGTERM", stop).off("SIGHUP", stop);
}

/**
 * The failure with which a command stops. Except after Ctrl-C, the process then ends by the signal
 * itself, as shells and service managers expect.
 */
export function stoppedBy(signal: StopSignal, message: string): Failure {
  if (signal !== "SIGINT") {
    process.once("exit", () => {
      process.exitCode = 128 + constants.signals[signal];
      process.removeAllListeners(signal);
      if (process.platform !== "win32") process.kill(process.pid, signal);
    });
  }
  return new Failure("interrupted", message);
}
