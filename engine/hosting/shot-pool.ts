import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import type { Level, Square, View } from "../../machines/events.ts";
import { chooseShot } from "../players/choose-shot.ts";
import { builtFile } from "../store/paths.ts";
import { workerFlags } from "../store/report-error.ts";

export type ChooseShot = (level: Level, view: View, seed: string) => Promise<Square>;

/** Chooses the computer's shots. The expert's take long enough to need a thread of their own. */
export class ShotPool {
  private pool: Tinypool | null = null;

  readonly chooseShot: ChooseShot = async (level, view, seed) => {
    if (level !== "expert") return chooseShot(level, view, seed);
    const pool = (this.pool ??= startPool());
    try {
      return await pool.run([level, view, seed]);
    } catch (error) {
      // A thread remembers an import that failed, so the next shot gets new threads.
      if (this.pool === pool) void this.close();
      throw error;
    }
  };

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = null;
    await pool?.destroy().catch(() => undefined);
  }
}

function startPool(): Tinypool {
  const pool = new Tinypool({
    filename: pathToFileURL(builtFile("shot-worker.js")).href,
    execArgv: workerFlags(),
    minThreads: 0,
    // One core is left to the server itself, and each thread costs memory.
    maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
    // A thread that stays keeps the openings that it has counted.
    idleTimeout: 60 * 60 * 1000,
  });
  // A thread that fails between shots is replaced at the next one.
  return pool.on("error", () => undefined);
}
