import { formatFault, type Fault } from "./formats/fault.ts";

/** `cli/` alone turns these into exit codes. */
export type FailureCode = "failed" | "bad-input" | "input-ended" | "interrupted" | "output-closed";

/** An expected failure that ends a command. Its message is one line: the place, then the cause. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
  ) {
    super(message);
  }
}

/** A damaged log could not be used; one past a limit is bad input. */
export function logFailure(file: string, fault: Fault, advice = ""): Failure {
  const code = fault.code === "too-large" ? "bad-input" : "failed";
  return new Failure(code, formatFault(file, fault) + advice);
}
