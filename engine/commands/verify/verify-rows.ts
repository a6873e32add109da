import type { ReadLog } from "../../formats/log.ts";
import { csvLine } from "../../text/csv.ts";
import type { Failure } from "../../text/failure.ts";
import { toJson } from "../../text/quoting.ts";

export type RowFormat = "json" | "csv";

export interface CheckedLog {
  readonly file: string;
  /** Null if the file could not be read. */
  readonly log: ReadLog | null;
  readonly failure: Failure | null;
}

export const CSV_HEADER = "file,ok,fault,player0,player1,over,winner,reason,rounds,refused\n";

/** A log's line in the table. For a damaged log it tells of the part before the damage. */
export function formatRow(format: RowFormat, { file, log, failure }: CheckedLog): string {
  const state = log?.states.at(-1);
  const outcome = state?.phase === "over" ? state.outcome : null;
  const verdict = { file, ok: !failure, fault: failure?.message ?? null };
  const players = state?.players.map(({ name }) => name) ?? null;
  const result = {
    over: outcome !== null,
    winner: outcome?.winner ?? null,
    reason: outcome?.reason ?? null,
    rounds: state?.round ?? 0,
    refused: log?.events.filter(({ type }) => type === "move.refused").length ?? 0,
  };
  return format === "json"
    ? `${toJson({ ...verdict, players, ...result })}\n`
    : csvLine([...Object.values(verdict), ...(players ?? [null, null]), ...Object.values(result)]);
}
