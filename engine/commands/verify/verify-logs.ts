import { opendirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { EndReason, Player } from "../../../machines/events.ts";
import { logFailure } from "../../formats/fault.ts";
import type { ReadLog } from "../../formats/log.ts";
import { cannotRead, readLogFile, tornWarning } from "../../store/read-file.ts";
import { showProgress } from "../../terminal/progress.ts";
import { print, warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";
import { plural } from "../../text/figures.ts";
import { printable, toJson } from "../../text/quoting.ts";

/** Fewer logs than this are done before anyone could read a progress line. */
const PROGRESS_FROM = 500;

/** A line of `verify --json`. For a damaged log it tells of the part before the damage. */
interface Row {
  readonly file: string;
  readonly ok: boolean;
  readonly fault: string | null;
  readonly players: readonly string[] | null;
  readonly over: boolean;
  readonly winner: Player | null;
  readonly reason: EndReason | null;
  readonly rounds: number;
  readonly refused: number;
}

/** Checks one log at a time and keeps none, so memory does not grow with their number. */
export async function verify(paths: readonly string[], json: boolean): Promise<void> {
  const files = paths.flatMap(logsAt);
  const progress = files.length >= PROGRESS_FROM ? showProgress(files.length, "logs") : null;
  let faults = 0;
  let code: Failure["code"] = "failed";
  for (const [index, file] of files.entries()) {
    const { log, failure } = check(file);
    const torn = log?.tornLine ?? null;
    if (json || failure || torn !== null) progress?.clear();
    if (torn !== null) warn(tornWarning(file, torn));
    if (json) await print(`${toJson(rowOf(file, log, failure))}\n`);
    else if (failure) await print(`${printable(failure.message)}\n`);
    if (failure) faults++;
    if (failure?.code === "bad-input") code = failure.code;
    progress?.update(index + 1);
  }
  progress?.clear();
  const checked = `${plural(files.length, "log")} checked`;
  if (faults > 0) throw new Failure(code, `${checked}, ${faults} with a fault.`);
  warn(`${checked}, no fault.`);
}

function logsAt(path: string): string[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
    const logs: string[] = [];
    // An entry at a time, since all of a large folder's at once would set the peak of memory.
    const folder = opendirSync(path);
    for (let entry; (entry = folder.readSync());) {
      const isLog = entry.name.endsWith(".jsonl") && (entry.isFile() || entry.isSymbolicLink());
      if (isLog) logs.push(join(path, entry.name));
    }
    folder.closeSync();
    if (logs.length === 0) warn(`${path}: there is no .jsonl file directly in this folder`);
    return logs.sort();
  } catch (error) {
    throw cannotRead(path, error);
  }
}

function check(file: string): { log: ReadLog | null; failure: Failure | null } {
  try {
    const log = readLogFile(file);
    return { log, failure: log.fault && logFailure(file, log.fault) };
  } catch (error) {
    if (error instanceof Failure) return { log: null, failure: error };
    throw error;
  }
}

function rowOf(file: string, log: ReadLog | null, failure: Failure | null): Row {
  const state = log?.states.at(-1);
  const outcome = state?.phase === "over" ? state.outcome : null;
  return {
    file,
    ok: !failure,
    fault: failure?.message ?? null,
    players: state?.players.map(({ name }) => name) ?? null,
    over: outcome !== null,
    winner: outcome?.winner ?? null,
    reason: outcome?.reason ?? null,
    rounds: state?.round ?? 0,
    refused: log?.events.filter(({ type }) => type === "move.refused").length ?? 0,
  };
}
