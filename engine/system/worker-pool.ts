import { pathToFileURL } from "node:url";
import { Tinypool, type Options } from "tinypool";
import { builtFile } from "./built-file.ts";
import { workerFlags } from "./report-error.ts";

export type WorkerPool = Tinypool;

/** Threads that each run `script`, a file of the build. */
export function startPool(script: string, threads: number, options: Options = {}): WorkerPool {
  return new Tinypool({
    filename: pathToFileURL(builtFile(script)).href,
    execArgv: workerFlags(),
    minThreads: threads,
    maxThreads: threads,
    ...options,
  });
}
