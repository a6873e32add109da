import { Failure } from "../text/failure.ts";
import { describeError, errorCode } from "./system-error.ts";

const isDebugging = (): boolean => process.env.BATTLESHIP_DEBUG === "1";

/** Tells of an error in one line. Under `BATTLESHIP_DEBUG=1`, an unexpected one adds its stack. */
export function reportError(warn: (line: string) => void, error: unknown, context?: string): void {
  warn(context ? `${context}: ${describeError(error)}` : describeError(error));
  const stack = isDebugging() && unexpectedPart(error)?.stack;
  for (const line of stack ? stack.split("\n") : []) warn(line);
}

/** A `Failure` is expected, unless it wraps an error that did not come from the system. */
function unexpectedPart(error: unknown): Error | null {
  if (!(error instanceof Failure)) return error instanceof Error ? error : null;
  return /^E[A-Z]+$/.test(errorCode(error.cause) ?? "") ? null : unexpectedPart(error.cause);
}

/** A worker thread's `execArgv`. Without it, the thread's stacks would be those of minified code. */
export function workerFlags(): string[] | undefined {
  return isDebugging() ? ["--enable-source-maps"] : undefined;
}
