import { Failure } from "../text/failure.ts";
import { formatBytes } from "../text/figures.ts";

/** What is wrong with a text, and where. */
export interface Fault {
  /** `too-large` is past a limit, and `unsupported` needs a newer release. */
  readonly code: "invalid" | "too-large" | "unsupported";
  /** Counted from 1. */
  readonly line: number;
  readonly message: string;
}

export function invalid(line: number, message: string): Fault {
  return { code: "invalid", line, message };
}

export function tooLarge(line: number, what: string, limit: number): Fault {
  return { code: "too-large", line, message: `${what} is longer than ${formatBytes(limit)}` };
}

export function formatFault(file: string, { line, message }: Omit<Fault, "code">): string {
  return `${file}:${line}: ${message}`;
}

/** A damaged log could not be used; one past a limit is bad input. */
export function logFailure(file: string, fault: Fault, advice = ""): Failure {
  const code = fault.code === "too-large" ? "bad-input" : "failed";
  return new Failure(code, formatFault(file, fault) + advice);
}
