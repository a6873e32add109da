/** `commands/program.ts` alone turns these into exit codes. */
export type FailureCode = "failed" | "bad-input" | "input-ended" | "interrupted" | "output-closed";

/** An expected failure that ends a command. Its message is one line: the place, then the cause. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
