import { availableParallelism } from "node:os";
import type { Level, Ship, Square } from "../../machines/events.ts";
import { chooseShot } from "../players/choose-shot.ts";
import { startPool, type WorkerPool } from "../system/worker-pool.ts";
import type { FleetQuestion, ShotQuestion } from "./shot-worker.ts";

export type ChooseShot = (...question: ShotQuestion) => Promise<Square>;
export type ChooseFleet = (...question: FleetQuestion) => Promise<Ship[]>;

/** These levels think for long enough to need a thread of their own. */
const SLOW: readonly Level[] = ["expert", "admiral"];

/** Chooses the computer's shots, and the fleet of a level that hides its own. */
export class ShotPool {
  private pool: WorkerPool | null = null;

  readonly chooseShot: ChooseShot = async (level, view, seed, earlier) =>
    SLOW.includes(level)
      ? this.run("shot", [level, view, seed, earlier])
      : chooseShot(level, view, seed);

  readonly chooseFleet: ChooseFleet = (...question) => this.run("fleet", question);

  private async run<Answer>(name: "shot" | "fleet", question: unknown): Promise<Answer> {
    const pool = (this.pool ??= startShotPool());
    try {
      return await pool.run(question, { name });
    } catch (error) {
      // A thread remembers an import that failed, so the next shot gets new threads.
      if (this.pool === pool) void this.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = null;
    await pool?.destroy().catch(() => undefined);
  }
}

function startShotPool(): WorkerPool {
  // One core is left to the server itself, and each thread costs memory.
  const threads = Math.min(4, Math.max(1, availableParallelism() - 1));
  // A thread that stays keeps the openings that it has counted.
  const pool = startPool("shot-worker.js", threads, { minThreads: 0, idleTimeout: 60 * 60 * 1000 });
  // A thread that fails between shots is replaced at the next one.
  return pool.on("error", () => undefined);
}
