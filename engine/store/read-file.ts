import { closeSync, openSync, readSync, statSync } from "node:fs";
import { logFailure } from "../formats/fault.ts";
import { readLogBytes } from "../formats/log-bytes.ts";
import type { ReadLog } from "../formats/log.ts";
import { LIMITS } from "../rules/limits.ts";
import { Failure } from "../text/failure.ts";
import { describeError } from "../system/system-error.ts";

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

export function checkExists(file: string): void {
  try {
    statSync(file);
  } catch (error) {
    throw cannotRead(file, error);
  }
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
