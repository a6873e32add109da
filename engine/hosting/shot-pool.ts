import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { Tinypool } from "tinypool";
import type { Level, Square, View } from "../../machines/events.ts";
import { chooseShot } from "../players/choose-shot.ts";
import { builtFile } from "../store/paths.ts";

export type ChooseShot = (level: Level, view: View, seed: string) => Promise<Square>;

/** Chooses the computer's shots. The expert's take long enough to need a thread of their own. */
export class ShotPool {
  private readonly pool = new Tinypool({
    filename: pathToFileURL(builtFile("shot-worker.js")).href,
    minThreads: 0,
    // One core is left to the server itself, and each thread costs memory.
    maxThreads: Math.min(4, Math.max(1, availableParallelism() - 1)),
    // A thread that stays keeps the openings that it has counted.
    idleTimeout: 60 * 60 * 1000,
  });

  readonly chooseShot: ChooseShot = async (level, view, seed) =>
    level === "expert" ? this.pool.run([level, view, seed]) : chooseShot(level, view, seed);

  close(): Promise<void> {
    return this.pool.destroy();
  }
}
