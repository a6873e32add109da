import { getSystemErrorMap } from "node:util";
import { Failure } from "../text/failure.ts";

export function errorCode(error: unknown): string | undefined {
  return error instanceof Error ? (error as NodeJS.ErrnoException).code : undefined;
}

/** The cause alone, without Node's code and call: `no space left on device`. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (errorCode(error) === "EISDIR") return "it is a folder, not a file";
  if (errorCode(error) === "ENOTDIR") return "part of its path is a file, not a folder";
  const { errno } = error as NodeJS.ErrnoException;
  return (errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || error.message;
}

/** Shortages, and a file that Windows has open elsewhere. */
const PASSING = ["EMFILE", "ENFILE", "ENOMEM", "EAGAIN", "EBUSY"];

/** Whether trying again in a moment may well succeed. */
export function isPassing(error: unknown): boolean {
  if (error instanceof Failure) return isPassing(error.cause);
  return PASSING.includes(errorCode(error) ?? "");
}

/** The error as a `Failure`, if it is not one yet. `what` gives the place and what went wrong. */
export function failureOf(error: unknown, what: string): Failure {
  if (error instanceof Failure) return error;
  return new Failure("failed", `${what}: ${describeError(error)}`, { cause: error });
}

/** For work whose failure needs no telling: its result, or undefined if it throws. */
export function quietly<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
