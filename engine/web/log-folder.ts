import { lstatSync, realpathSync, statSync, type Stats } from "node:fs";
import { readdir } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { summariseLog, type LogSummary } from "../formats/log-summary.ts";
import { LIMITS } from "../rules/limits.ts";
import { readCapped } from "../store/read-file.ts";
import { describeError } from "../store/system-error.ts";

/** How long a scan may keep the server from other work. */
const SLICE_MS = 4;
/** Replaying more logs, or longer ones, would keep the library waiting; those are skimmed. */
const REPLAYED = { logs: 200, bytes: 64 * 1024 };

export interface LogFolderOptions {
  /** It need not exist yet. */
  readonly folder: string;
  /** The one file to show, whatever it is called, instead of every `*.jsonl`. */
  readonly only?: string;
  /** A log that fails this is treated by every route as if it did not exist. */
  readonly isVisible?: (log: LogSummary) => boolean;
}

interface Known {
  readonly version: string;
  readonly summary: LogSummary;
}

/** The logs that may be seen in one folder. Every route reaches the disk through this. */
export class LogFolder {
  private readonly known = new Map<string, Known>();
  private files = 0;
  private scanning: Promise<LogSummary[]> | null = null;

  constructor(private readonly options: LogFolderOptions) {}

  /** Those who ask during a scan share it. Only files that changed are read again. */
  list(): Promise<LogSummary[]> {
    return (this.scanning ??= this.scan().finally(() => (this.scanning = null)));
  }

  /** A text that changes whenever the log does; null if there is none to be seen. */
  version(name: string): string | null {
    return this.visible(name)?.version ?? null;
  }

  /** At most one byte past the limit, which is enough for a reader to say so. */
  read(name: string): Buffer | null {
    return this.visible(name) && readCapped(join(this.options.folder, name), LIMITS.logBytes);
  }

  private async scan(): Promise<LogSummary[]> {
    const { folder, only } = this.options;
    const names = new Set(only === undefined ? await readdir(folder).catch(() => []) : [only]);
    this.files = names.size;
    for (const name of this.known.keys()) if (!names.has(name)) this.known.delete(name);
    const summaries: LogSummary[] = [];
    let sliceEnd = performance.now() + SLICE_MS;
    for (const name of names) {
      const log = this.visible(name);
      if (log) summaries.push(log.summary);
      if (performance.now() < sliceEnd) continue;
      await setImmediate();
      sliceEnd = performance.now() + SLICE_MS;
    }
    return summaries;
  }

  private visible(name: string): Known | null {
    const stats = this.stat(name);
    if (!stats?.isFile()) return null;
    const version = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
    let log = this.known.get(name);
    if (log?.version !== version) {
      log = { version, summary: this.summarise(name) };
      this.known.set(name, log);
    }
    return (this.options.isVisible?.(log.summary) ?? true) ? log : null;
  }

  /** Null for a name that is no log's, or that leads out of the folder. */
  private stat(name: string): Stats | null {
    const { folder, only } = this.options;
    const path = join(folder, name);
    try {
      if (only !== undefined) return name === only ? statSync(path) : null;
      if (!name.endsWith(".jsonl") || name !== basename(name)) return null;
      const stats = lstatSync(path);
      if (!stats.isSymbolicLink()) return stats;
      const target = realpathSync(path);
      const isInside = target.startsWith(join(realpathSync(folder), sep));
      return isInside && target.endsWith(".jsonl") ? statSync(target) : null;
    } catch {
      return null;
    }
  }

  private summarise(name: string): LogSummary {
    try {
      const bytes = readCapped(join(this.options.folder, name), LIMITS.logBytes);
      const isQuick = this.files <= REPLAYED.logs && bytes.length <= REPLAYED.bytes;
      return summariseLog(name, bytes, isQuick ? "replay" : "skim");
    } catch (error) {
      return { name, game: null, outcome: null, fault: describeError(error) };
    }
  }
}
