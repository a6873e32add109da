import { existsSync, fstatSync, readFileSync, statSync } from "node:fs";
import { open, rm, type FileHandle } from "node:fs/promises";
import { dirname } from "node:path";
import type { GameEvent } from "../../machines/events.ts";
import { lastLineStart, readLogBytes } from "../formats/log-bytes.ts";
import { writeLog, type ReadLog } from "../formats/log.ts";
import { LIMITS } from "../rules/limits.ts";
import { encodingOf } from "../text/encoding.ts";
import { Failure } from "../text/failure.ts";
import { appendDurably, makeFolder, syncEntry, withFile } from "./durable.ts";
import type { Lock } from "./lock.ts";
import { lockLog, lockNewLog, noteInode } from "./log-lock.ts";
import { readCapped } from "./read-file.ts";
import { LogChanged, rescue } from "./rescue.ts";
import { errorCode, failureOf } from "../system/system-error.ts";

const NO_BYTES = Buffer.alloc(0);

/**
 * The one writer of a log. What `append` has resolved for is on disk, in the file that the path
 * names. If anything else changes that file, the writer fails with `LogChanged`.
 */
export class LogWriter {
  private file: FileHandle | null = null;
  /** After a failed write or sync nothing is known of the file's end, so no more is added. */
  private failure: Failure | null = null;
  /** What the file should hold: this text, and then any torn line that it was opened with. */
  private text = "";
  private torn: Buffer = NO_BYTES;
  /** Kept apart, since a look at the end of `text` would copy all of it on every move. */
  private lacksNewline = false;
  private size = 0;
  /** The file's time when it was last known to hold that. */
  private modified: bigint | null = null;
  private isFinished = false;

  private constructor(
    readonly path: string,
    private readonly lock: Lock,
  ) {}

  /** A new log that begins with these events. If it cannot be written, no file is left. */
  static async create(path: string, events: readonly GameEvent[]): Promise<LogWriter> {
    let writer: LogWriter | undefined;
    try {
      await makeFolder(dirname(path));
      writer = new LogWriter(path, lockNewLog(path));
      writer.file = await open(path, "ax");
      await writer.append(events);
      await syncEntry(path);
      noteInode(writer.lock, path);
      return writer;
    } catch (error) {
      const taken = writer && !writer.file && errorCode(error) === "EEXIST";
      const isOurs = writer?.file && !(error instanceof LogChanged);
      if (isOurs) await rm(path, { force: true }).catch(() => undefined);
      await writer?.release();
      throw taken ? alreadyExists(path) : cannotWrite(path, error);
    }
  }

  /** Locks a log, then reads it. Nothing changes until `append`, which needs a log with no fault. */
  static open(
    path: string,
    { isServer = false, read = readLogBytes } = {},
  ): { writer: LogWriter; log: ReadLog } {
    let lock: Lock | undefined;
    try {
      lock = lockLog(path, isServer);
      const bytes = readCapped(path, LIMITS.logBytes);
      if (encodingOf(bytes) !== "utf-8") {
        throw new Failure(
          "failed",
          `${path}:1: the log is UTF-16; go on in a copy, with --log NEW`,
        );
      }
      const log = read(bytes);
      const writer = new LogWriter(path, lock);
      const end = log.tornLine === null ? bytes.length : lastLineStart(bytes);
      writer.text = bytes.toString("utf8", 0, end);
      writer.lacksNewline = /[^\n]/.test(writer.text.slice(-1));
      writer.torn = Buffer.from(bytes.subarray(end));
      writer.size = bytes.length;
      writer.isFinished = log.fault !== null || endsGame(log.events);
      return { writer, log };
    } catch (error) {
      lock?.release();
      throw cannotWrite(path, error);
    }
  }

  /** One write and one sync, however many events. Calls must not overlap. */
  async append(events: readonly GameEvent[]): Promise<void> {
    // The next event must not join a last line that has no newline.
    const added = (this.lacksNewline ? "\n" : "") + writeLog(events);
    // Before, so that a file that is no longer our log is left alone.
    await this.check(added);
    try {
      this.file ??= await open(this.path, "a");
      if (this.torn.length > 0) await this.moveTornLine();
      await this.file.appendFile(added);
      this.modified = fstatSync(this.file.fd, { bigint: true }).mtimeNs;
      await this.file.datasync();
    } catch (error) {
      throw (this.failure = cannotWrite(this.path, error));
    }
    this.text += added;
    this.lacksNewline = false;
    this.size += Buffer.byteLength(added);
    this.isFinished = endsGame(events);
    await this.check();
  }

  /** Fails unless the path still names the file as we left it. A rescued copy gets `unsaved` too. */
  async check(unsaved = ""): Promise<void> {
    if (this.failure) throw this.failure;
    let change: string | null;
    try {
      change = this.findChange();
    } catch (error) {
      throw (this.failure = cannotWrite(this.path, error));
    }
    if (change) throw (this.failure = await rescue(this.path, change, this.text + unsaved));
  }

  /** A game that could be resumed is checked once more, since memory may hold its only copy. */
  async close(): Promise<void> {
    try {
      if (!this.failure && !this.isFinished) await this.check();
    } finally {
      await this.release();
    }
  }

  private async release(): Promise<void> {
    this.failure ??= new Failure("failed", `${this.path}: the log is closed`);
    // Every write has been synced, so an error in closing loses nothing.
    await this.file?.close().catch(() => undefined);
    this.lock.release();
  }

  private findChange(): string | null {
    const named = statSync(this.path, { bigint: true, throwIfNoEntry: false });
    if (!named) return "moved or deleted";
    // Both are asked afresh, since some file systems renumber a file. Windows needs the bigints.
    if (this.file && fstatSync(this.file.fd, { bigint: true }).ino !== named.ino) return "replaced";
    if (named.size < this.size) return "cut short";
    if (named.size > this.size) return "written to by another program";
    // A new time alone, as from `touch` or a backup, is no change.
    const isSame =
      this.size === 0 ||
      named.mtimeNs === this.modified ||
      readFileSync(this.path, "utf8") === this.text + this.torn.toString();
    this.modified = named.mtimeNs;
    return isSame ? null : "written to by another program";
  }

  private async moveTornLine(): Promise<void> {
    const aside = `${this.path}.torn`;
    await withFile(aside, "a", async (file) => {
      const separator = Buffer.from((await file.stat()).size > 0 ? "\n" : "");
      await appendDurably(file, Buffer.concat([separator, this.torn]));
    });
    await syncEntry(aside);
    this.size -= this.torn.length;
    this.torn = NO_BYTES;
    // Windows cannot truncate a file that was opened for appending.
    await withFile(this.path, "r+", async (file) => {
      await file.truncate(this.size);
      await file.datasync();
    });
  }
}

function endsGame(events: readonly GameEvent[]): boolean {
  return events.at(-1)?.type === "game.ended";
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
