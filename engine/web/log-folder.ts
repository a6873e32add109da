import { lstatSync, realpathSync, statSync, type Stats } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { summariseLog, type LogSummary } from "../formats/log-summary.ts";
import { LIMITS } from "../rules/limits.ts";
import { isBeingWritten } from "../store/log-lock.ts";
import { isMacCompanion, readCapped } from "../store/read-file.ts";
import { reportError } from "../system/report-error.ts";
import { describeError, isPassing } from "../system/system-error.ts";
import { Failure } from "../text/failure.ts";

/** How long a scan may keep the server from other work, such as a hosted move. */
const SLICE_MS = 0.2;
/** With more files than this, a scan serves for a while, and most scans are partial. */
const LARGE = { files: 1000, reuseMs: 500, fullScanMs: 5000 };
/** Replaying more logs, or longer ones, would keep the library waiting; those are skimmed. */
const REPLAYED = { logs: 200, bytes: 64 * 1024 };

const SAMPLES = "samples/";

export interface LogFolderOptions {
  /** It need not exist yet. */
  readonly folder: string;
  /** The one file to show, whatever it is called, instead of every `*.jsonl`. */
  readonly only?: string;
  /** A second folder, whose logs are listed as `samples/NAME`. */
  readonly samples?: string;
  /** A log that fails this is treated by every route as if it did not exist. */
  readonly isVisible?: (log: LogSummary) => boolean;
  /** Tells the server's owner of an unexpected error. */
  readonly warn?: (line: string) => void;
}

interface Reading {
  /** Changes whenever the file does. */
  readonly content: string;
  readonly summary: LogSummary;
  /** A log that could not be read is tried again each time. */
  readonly isRead: boolean;
}

/** A reading, with whether the log has a writer. */
interface Known {
  readonly read: Reading;
  readonly version: string;
  readonly summary: LogSummary;
}

/** The logs that may be seen in one folder. Every route reaches the disk through this. */
export class LogFolder {
  private readonly known = new Map<string, Known>();
  private files = 0;
  private listed: readonly LogSummary[] = [];
  private scanning: Promise<readonly LogSummary[]> | null = null;
  private scannedAt = -Infinity;
  private fullyScannedAt = -Infinity;

  constructor(private readonly options: LogFolderOptions) {}

  /** The same array for as long as nothing in it changes. Those who ask during a scan share it. */
  async list(): Promise<readonly LogSummary[]> {
    if (this.isLargeAndRecent(this.scannedAt, LARGE.reuseMs)) return this.listed;
    return (this.scanning ??= this.scan().finally(() => (this.scanning = null)));
  }

  /** A text that changes whenever the log does; null if there is none to be seen. */
  version(name: string): string | null {
    return this.visible(name)?.version ?? null;
  }

  isLive(name: string): boolean {
    return this.visible(name)?.summary.live ?? false;
  }

  /** At most one byte past the limit, which is enough for a reader to say so. */
  read(name: string): Buffer | null {
    return this.visible(name) && readCapped(join(...this.locate(name)), LIMITS.logBytes);
  }

  private isLargeAndRecent(time: number, withinMs: number): boolean {
    return this.files > LARGE.files && performance.now() - time < withinMs;
  }

  /** Only files that changed are read again. A partial scan passes over finished and hidden logs. */
  private async scan(): Promise<readonly LogSummary[]> {
    const names = await this.readNames();
    this.files = names.length;
    const isPartial = this.isLargeAndRecent(this.fullyScannedAt, LARGE.fullScanMs);
    const summaries: LogSummary[] = [];
    let found = 0;
    let sliceEnd = performance.now() + SLICE_MS;
    for (const name of names) {
      const known = this.known.get(name);
      const canWait = known && (known.summary.outcome !== null || !this.isVisible(known));
      const log = isPartial && canWait ? known : this.look(name);
      if (!log) continue;
      found++;
      if (this.isVisible(log)) summaries.push(log.summary);
      if (performance.now() < sliceEnd) continue;
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MS;
    }
    if (this.known.size > found) this.forgetAllBut(new Set(names));
    this.scannedAt = performance.now();
    if (!isPartial) this.fullyScannedAt = this.scannedAt;
    const { listed } = this;
    const isSame =
      summaries.length === listed.length && summaries.every((log, at) => log === listed[at]);
    return isSame ? listed : (this.listed = summaries);
  }

  private async readNames(): Promise<string[]> {
    const { folder, only, samples } = this.options;
    if (only !== undefined) return [only];
    const namesIn = (folder: string): Promise<string[]> =>
      readdir(folder).catch((error: unknown) => {
        if (isPassing(error)) throw error;
        return [];
      });
    const sampleNames = samples === undefined ? [] : await namesIn(samples);
    return (await namesIn(folder)).concat(sampleNames.map((name) => SAMPLES + name));
  }

  private locate(name: string): [folder: string, file: string] {
    const { folder, samples } = this.options;
    const isSample = samples !== undefined && name.startsWith(SAMPLES);
    return isSample ? [samples, name.slice(SAMPLES.length)] : [folder, name];
  }

  private forgetAllBut(names: ReadonlySet<string>): void {
    for (const name of this.known.keys()) if (!names.has(name)) this.known.delete(name);
  }

  private isVisible({ summary }: Known | Reading): boolean {
    return this.options.isVisible?.(summary) ?? true;
  }

  private visible(name: string): Known | null {
    const log = this.look(name);
    return log && this.isVisible(log) ? log : null;
  }

  private look(name: string): Known | null {
    const stats = this.stat(name);
    if (!stats?.isFile()) {
      this.known.delete(name);
      return null;
    }
    const old = this.known.get(name);
    const content = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
    const read =
      old?.read.content === content && old.read.isRead
        ? old.read
        : { content, ...this.summarise(name) };
    // A writer comes and goes without changing the file.
    const isLive =
      !read.summary.outcome &&
      this.isVisible(read) &&
      isBeingWritten(join(this.options.folder, name));
    const version = isLive ? `${content} live` : content;
    if (old?.version === version && old.read === read) return old;
    const summary = isLive ? { ...read.summary, live: true as const } : read.summary;
    const isSame = old && isDeepStrictEqual(old.summary, summary);
    const log = { read, version, summary: isSame ? old.summary : summary };
    this.known.set(name, log);
    return log;
  }

  /** Null for a name that is no log's, or that leads out of the folder. */
  private stat(name: string): Stats | null {
    const { only } = this.options;
    if (only === undefined ? !name.endsWith(".jsonl") : name !== only) return null;
    const [folder, file] = this.locate(name);
    const path = join(folder, file);
    try {
      if (only !== undefined) return statSync(path);
      if (file !== basename(file) || isMacCompanion(file)) return null;
      const stats = lstatSync(path);
      if (!stats.isSymbolicLink()) return stats;
      const target = realpathSync(path);
      const isInside = target.startsWith(join(realpathSync(folder), sep));
      return isInside && target.endsWith(".jsonl") ? statSync(target) : null;
    } catch {
      return null;
    }
  }

  private summarise(name: string): Omit<Reading, "content"> {
    try {
      const bytes = readCapped(join(...this.locate(name)), LIMITS.logBytes);
      const isQuick = this.files <= REPLAYED.logs && bytes.length <= REPLAYED.bytes;
      return { summary: summariseLog(name, bytes, isQuick ? "replay" : "skim"), isRead: true };
    } catch (error) {
      if (isPassing(error)) throw error;
      const isRead = !(error instanceof Failure);
      if (isRead && this.options.warn) reportError(this.options.warn, error, name);
      return { summary: { name, game: null, outcome: null, fault: describeError(error) }, isRead };
    }
  }
}
