import { existsSync, realpathSync } from "node:fs";
import { open, rm, type FileHandle } from "node:fs/promises";
import { dirname } from "node:path";
import type { GameEvent } from "../../machines/events.ts";
import { lastLineStart, readLogBytes } from "../formats/log-bytes.ts";
import { writeLog, type ReadLog } from "../formats/log.ts";
import { LIMITS } from "../rules/limits.ts";
import { encodingOf } from "../text/encoding.ts";
import { Failure } from "../text/failure.ts";
import { appendDurably, makeFolder, syncEntry, withFile } from "./durable.ts";
import { lock, type Unlock } from "./lock.ts";
import { readCapped } from "./read-file.ts";
import { errorCode, failureOf } from "./system-error.ts";

/** The one writer of a log. What `append` has resolved for is on disk. */
export class LogWriter {
  private file: FileHandle | null = null;
  /** After a failed write or sync nothing is known of the file's end, so no more is added. */
  private failure: Failure | null = null;

  private constructor(
    readonly path: string,
    private readonly unlock: Unlock,
    /** What the file held when it was opened, until its end has been made ready to append to. */
    private found: { bytes: Buffer; torn: boolean } | null,
  ) {}

  /** A new log that begins with these events. If that fails, no file is left. */
  static async create(path: string, events: readonly GameEvent[]): Promise<LogWriter> {
    let writer: LogWriter | undefined;
    try {
      await makeFolder(dirname(path));
      writer = new LogWriter(path, lockLog(path), null);
      writer.file = await open(path, "ax");
      await appendDurably(writer.file, writeLog(events));
      await syncEntry(path);
      return writer;
    } catch (error) {
      const taken = writer && !writer.file && errorCode(error) === "EEXIST";
      if (writer?.file) await rm(path, { force: true }).catch(() => undefined);
      await writer?.close();
      throw taken ? alreadyExists(path) : cannotWrite(path, error);
    }
  }

  /** Locks a log, then reads it. Nothing changes until `append`, which needs a log with no fault. */
  static open(path: string): { writer: LogWriter; log: ReadLog } {
    const unlock = lockLog(path);
    try {
      const bytes = readCapped(path, LIMITS.logBytes);
      if (encodingOf(bytes) !== "utf-8") {
        throw new Failure(
          "failed",
          `${path}:1: the log is UTF-16; go on in a copy, with --log NEW`,
        );
      }
      const log = readLogBytes(bytes);
      return { writer: new LogWriter(path, unlock, { bytes, torn: log.tornLine !== null }), log };
    } catch (error) {
      unlock();
      throw error;
    }
  }

  /** One write and one sync, however many events. Calls must not overlap. */
  async append(events: readonly GameEvent[]): Promise<void> {
    if (this.failure) throw this.failure;
    try {
      this.file ??= await open(this.path, "a");
      const missingNewline = await this.prepareEnd();
      await appendDurably(this.file, missingNewline + writeLog(events));
    } catch (error) {
      throw (this.failure = cannotWrite(this.path, error));
    }
  }

  async close(): Promise<void> {
    this.failure ??= new Failure("failed", `${this.path}: the log is closed`);
    // Every write has been synced, so an error in closing loses nothing.
    await this.file?.close().catch(() => undefined);
    this.unlock();
  }

  /** Keeps the next event from fusing with a last line that has no newline. */
  private async prepareEnd(): Promise<string> {
    if (!this.found) return "";
    const { bytes, torn } = this.found;
    this.found = null;
    const start = lastLineStart(bytes);
    if (!torn) return start < bytes.length ? "\n" : "";

    const aside = `${this.path}.torn`;
    await withFile(aside, "a", async (file) => {
      const separator = Buffer.from((await file.stat()).size > 0 ? "\n" : "");
      await appendDurably(file, Buffer.concat([separator, bytes.subarray(start)]));
    });
    await syncEntry(aside);
    // Windows cannot truncate a file that was opened for appending.
    await withFile(this.path, "r+", async (file) => {
      await file.truncate(start);
      await file.datasync();
    });
    return "";
  }
}

/** By its real path, so that a link to a log shares the log's lock. */
function lockLog(path: string): Unlock {
  try {
    const real = existsSync(path) ? realpathSync(path) : path;
    return lock(real, (holder) => `${path}: the log is locked; ${holder} is writing to it`);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** So that a taken path is refused before a player has been asked anything. */
export function checkFree(path: string): void {
  if (existsSync(path)) throw alreadyExists(path);
}

function alreadyExists(path: string): Failure {
  return new Failure("bad-input", `${path}: it already exists, and a log is never overwritten`);
}

function cannotWrite(path: string, error: unknown): Failure {
  return failureOf(error, `${path}: cannot write the log`);
}
