import { availableParallelism } from "node:os";
import type { Level, RuleSet, Ship, Square } from "../../machines/events.ts";
import { toRoomRules } from "../network/room-rules.ts";
import { chooseShot } from "../players/choose-shot.ts";
import { startPool, type WorkerPool } from "../system/worker-pool.ts";
import type { FleetQuestion, ShotQuestion } from "./shot-worker.ts";

/** These levels think for long enough to need a thread of their own. */
const SLOW: readonly Level[] = ["expert", "admiral"];

/**
 * A preset's work is known to be short, and leaves a core to the server itself. Other rule sets'
 * may take seconds, so it has threads apart. There are few, since each costs memory.
 */
const THREADS = { presets: Math.min(4, Math.max(1, availableParallelism() - 1)), others: 4 };
type Lane = keyof typeof THREADS;

const laneOf = (rules: RuleSet): Lane =>
  typeof toRoomRules(rules) === "string" ? "presets" : "others";

/** Does all that could hold the server up: the computer's shots, and searches for a fleet. */
export class ShotPool {
  private readonly pools = new Map<Lane, WorkerPool>();

  readonly chooseShot = async (...question: ShotQuestion): Promise<Square> => {
    const [level, view, seed] = question;
    const lane = view[0]?.type === "game.created" ? laneOf(view[0].rules) : "others";
    return lane === "presets" && !SLOW.includes(level)
      ? chooseShot(level, view, seed)
      : this.run(lane, "shot", question);
  };

  readonly chooseFleet = (...question: FleetQuestion): Promise<Ship[]> =>
    this.run(laneOf(question[1]), "fleet", question);

  readonly findRuleFault = async (rules: RuleSet): Promise<string | null> =>
    laneOf(rules) === "presets" ? null : this.run("others", "ruleFault", rules);

  async close(): Promise<void> {
    await Promise.all([...this.pools.keys()].map((lane) => this.closeLane(lane)));
  }

  private async run<Answer>(lane: Lane, name: string, question: unknown): Promise<Answer> {
    const pool = this.pools.get(lane) ?? startShotPool(THREADS[lane]);
    this.pools.set(lane, pool);
    try {
      return await pool.run(question, { name });
    } catch (error) {
      // A thread remembers an import that failed, so the next shot gets new threads.
      if (this.pools.get(lane) === pool) void this.closeLane(lane);
      throw error;
    }
  }

  private async closeLane(lane: Lane): Promise<void> {
    const pool = this.pools.get(lane);
    this.pools.delete(lane);
    await pool?.destroy().catch(() => undefined);
  }
}

function startShotPool(threads: number): WorkerPool {
  // A thread that stays keeps the openings that it has counted.
  const pool = startPool("shot-worker.js", threads, { minThreads: 0, idleTimeout: 60 * 60 * 1000 });
  // A thread that fails between shots is replaced at the next one.
  return pool.on("error", () => undefined);
}
