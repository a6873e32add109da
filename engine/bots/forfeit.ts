import type { ForfeitReason } from "../../machines/events.ts";

/** Why a bot lost a game that it did not finish. */
export interface ForfeitCause {
  readonly reason: ForfeitReason;
  readonly message: string;
  /** The last lines that it wrote there. */
  readonly stderr: readonly string[];
}

export function forfeitLines(name: string, { reason, message, stderr }: ForfeitCause): string[] {
  return [`${name} forfeits (${reason}): ${message}`, ...stderr.map((line) => `  ! ${line}`)];
}

/** The `cause` that a log keeps. */
export function formatCause({ message, stderr }: ForfeitCause): string {
  return [message, ...stderr].join("\n");
}

export function parseCause(reason: ForfeitReason, cause = "it gave up"): ForfeitCause {
  const [message = "", ...stderr] = cause.split("\n");
  return { reason, message, stderr };
}
