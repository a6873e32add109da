import { statSync } from "node:fs";
import { logFailure } from "../../formats/fault.ts";
import { cannotRead, logsIn, readLogFile, tornWarning } from "../../store/read-file.ts";
import { saveSpreadsheet } from "../../store/replace-file.ts";
import { showProgress } from "../../terminal/progress.ts";
import { print, warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";
import { plural } from "../../text/figures.ts";
import { printable } from "../../text/quoting.ts";
import { CSV_HEADER, formatRow, type CheckedLog, type RowFormat } from "./verify-rows.ts";

/** Fewer logs than this are done before anyone could read a progress line. */
const PROGRESS_FROM = 500;

/** Checks one log at a time and keeps none, so memory does not grow with their number. */
export async function verify(
  paths: readonly string[],
  format: RowFormat | null,
  spreadsheet?: string,
): Promise<void> {
  const files = paths.flatMap(logsAt);
  const progress = files.length >= PROGRESS_FROM ? showProgress(files.length, "logs") : null;
  const table = [CSV_HEADER];
  let faults = 0;
  let code: Failure["code"] = "failed";
  if (format === "csv") await print(CSV_HEADER);
  for (const [index, found] of files.entries()) {
    const isMissing = typeof found !== "string";
    const { file, log, failure } = isMissing ? found : check(found);
    const torn = log?.tornLine ?? null;
    if (format || failure || torn !== null) progress?.clear();
    if (torn !== null) warn(tornWarning(file, torn));
    if (spreadsheet) table.push(formatRow("csv", { file, log, failure }));
    if (format) await print(formatRow(format, { file, log, failure }));
    else if (failure && !isMissing) await print(`${printable(failure.message)}\n`);
    if (failure && isMissing) {
      if (files.length === 1) throw failure;
      warn(failure.message);
    }
    if (failure) faults++;
    if (failure?.code === "bad-input") code = failure.code;
    progress?.update(index + 1);
  }
  progress?.clear();
  if (spreadsheet) await saveSpreadsheet(spreadsheet, table);
  const checked = `${plural(files.length, "log")} checked`;
  if (faults > 0) throw new Failure(code, `${checked}, ${faults} with a fault.`);
  warn(`${checked}, no fault.`);
}

/** The files to check. A path that leads nowhere has its result already. */
function logsAt(path: string): (string | CheckedLog)[] {
  try {
    if (!statSync(path).isDirectory()) return [path];
    const logs = logsIn(path);
    if (logs.length === 0) warn(`${path}: there is no .jsonl file directly in this folder`);
    return logs;
  } catch (error) {
    return [{ file: path, log: null, failure: cannotRead(path, error) }];
  }
}

function check(file: string): CheckedLog {
  try {
    const log = readLogFile(file);
    const { fault, oddity } = log;
    const odd = oddity && logFailure(file, oddity, " (no result depends on it, so the log opens)");
    return { file, log, failure: fault ? logFailure(file, fault) : (odd ?? null) };
  } catch (error) {
    if (error instanceof Failure) return { file, log: null, failure: error };
    throw error;
  }
}
