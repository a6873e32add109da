import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import type { Level, Ship, Square } from "../../machines/events.ts";
import { chooseShot } from "../players/choose-shot.ts";
import { builtFile } from "../store/paths.ts";
import { workerFlags } from "../store/report-error.ts";
import type { FleetQuestion, ShotQuestion } from "./shot-worker.ts";

export type ChooseShot = (...question: ShotQuestion) => Promise<Square>;
export type ChooseFleet = (...question: FleetQuestion) => Promise<Ship[]>;

/** These levels think for long enough to need a thread of their own. */
const SLOW: readonly Level[] = ["expert", "admiral"];

/** Chooses the computer's shots, and the fleet of a level that hides its own. */
export class ShotPool {
  private pool: Tinypool | null = null;

  readonly chooseShot: ChooseShot = async (level, view, seed, earlier) =>
    SLOW.includes(level)
      ? this.run("shot", [level, view, seed, earlier])
      : chooseShot(level, view, seed);

  readonly chooseFleet: ChooseFleet = (...question) => this.run("fleet", question);

  private async run<Answer>(name: "shot" | "fleet", question: unknown): Promise<Answer> {
    const pool = (this.pool ??= startPool());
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
