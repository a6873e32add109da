import type { ForfeitReason } from "../../machines/events.ts";

/** Why a bot lost a game that it did not finish. */
export interface Forfeit {
  readonly reason: ForfeitReason;
  readonly message: string;
  /** The last lines that it wrote there. */
  readonly stderr: readonly string[];
}

export function forfeitLines(name: string, { reason, message, stderr }: Forfeit): string[] {
  return [`${name} forfeits (${reason}): ${message}`, ...stderr.map((line) => `  ! ${line}`)];
}

/** The `cause` that a log keeps. */
export function formatCause({ message, stderr }: Forfeit): string {
  return [message, ...stderr].join("\n");
}

export function parseCause(reason: ForfeitReason, cause = "it gave up"): Forfeit {
  const [message = "", ...stderr] = cause.split("\n");
  return { reason, message, stderr };
}
