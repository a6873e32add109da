import { closeSync, opendirSync, openSync, readSync, statSync, type Stats } from "node:fs";
import { join } from "node:path";
import { logFailure } from "../formats/fault.ts";
import { readLogBytes } from "../formats/log-bytes.ts";
import type { ReadLog } from "../formats/log.ts";
import { LIMITS } from "../rules/limits.ts";
import { Failure } from "../text/failure.ts";
import { describeError, quietly } from "../system/system-error.ts";

const CHUNK_BYTES = 64 * 1024;
/** One for all reads: a new one for each log of a large folder would keep the collector busy. */
const chunk = Buffer.allocUnsafe(CHUNK_BYTES);

/** At most one byte more than `limit`, so that a caller can tell that there was too much. */
export function readCapped(file: string, limit: number): Buffer {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, "r");
    const chunks: Buffer[] = [];
    // A pipe or a device has no size to ask for, and may never end.
    for (let total = 0; total <= limit;) {
      const count = readSync(descriptor, chunk, 0, Math.min(CHUNK_BYTES, limit + 1 - total), null);
      if (count === 0) break;
      chunks.push(Buffer.from(chunk.subarray(0, count)));
      total += count;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw cannotRead(file, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function cannotRead(file: string, error: unknown): Failure {
  return new Failure("bad-input", `${file}: cannot read it: ${describeError(error)}`, {
    cause: error,
  });
}

/** Whatever `read` throws is told as a failure to read `path`. */
export function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw cannotRead(path, error);
  }
}

export function checkExists(file: string): Stats {
  return reading(file, () => statSync(file));
}

/** False also for what cannot be looked at. */
export function isFolder(path: string): boolean {
  return quietly(() => statSync(path).isDirectory()) ?? false;
}

/** On a memory stick or in a zip file, macOS keeps a hidden `._NAME` beside each file. */
export const isMacCompanion = (name: string): boolean => name.startsWith("._");

/** The paths of the logs directly in a folder, in order. It throws the system's errors as they are. */
export function logsIn(folder: string): string[] {
  const logs: string[] = [];
  // An entry at a time, since all of a large folder's at once would set the peak of memory.
  const entries = opendirSync(folder);
  for (let entry; (entry = entries.readSync());) {
    const isLog = /\.jsonl$/i.test(entry.name) && !isMacCompanion(entry.name);
    if (isLog && (entry.isFile() || entry.isSymbolicLink())) logs.push(join(folder, entry.name));
  }
  entries.closeSync();
  return logs.sort();
}

export function readLogFile(file: string): ReadLog {
  return readLogBytes(readCapped(file, LIMITS.logBytes));
}

/**
 * A log up to `step`, or whole. Damage is refused, unless the step asked for lies before it; what
 * is skipped, damage or a torn line, goes to `warn`.
 */
export function logUpTo(
  file: string,
  log: ReadLog,
  step: number | undefined,
  warn: (message: string) => void,
): Pick<ReadLog, "events" | "states"> {
  const lastStep = log.events.length - 1;
  if (log.fault) {
    const advice = lastStep < 0 ? "" : ` (--step ${lastStep} is the last sound step)`;
    const failure = logFailure(file, log.fault, advice);
    if (step === undefined || step > lastStep) throw failure;
    warn(failure.message);
  }
  if (log.tornLine !== null) warn(tornWarning(file, log.tornLine));
  if (step !== undefined && step > lastStep) {
    throw new Failure("bad-input", `--step ${step}: ${file} has steps 0 to ${lastStep}`);
  }
  const count = (step ?? lastStep) + 1;
  return { events: log.events.slice(0, count), states: log.states.slice(0, count) };
}

export function tornWarning(file: string, line: number): string {
  return `${file}:${line}: the last line is torn (it was never finished), and is skipped`;
}
