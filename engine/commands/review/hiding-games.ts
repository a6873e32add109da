/** The expert's games that judge both fleets, shared out among this thread and others. */

import { setImmediate } from "node:timers/promises";
import { PLAYERS, type View } from "../../../machines/events.ts";
import {
  planHiding,
  shotsToSink,
  type ExpertGame,
  type Hiding,
} from "../../analysis/review-hiding.ts";
import { startPool } from "../../system/worker-pool.ts";
import { showProgress } from "../../terminal/progress.ts";

/** Each thread counts the openings for itself, so more would gain little. */
const MAX_THREADS = 8;

/** The counts are in shared memory, so that no thread has to wait to be given its next game. */
export interface SharedGames {
  readonly games: readonly ExpertGame[];
  readonly taken: Int32Array;
  readonly shots: Int32Array;
}

const sharedCounts = (length: number): Int32Array =>
  new Int32Array(new SharedArrayBuffer(4 * length));

/** False if no game was left. */
export function playNextGame({ games, taken, shots }: SharedGames): boolean {
  const index = Atomics.add(taken, 0, 1);
  const game = games[index];
  if (game) Atomics.store(shots, index, shotsToSink(game));
  return game !== undefined;
}

/** Sets the other threads going. This one joins in when it calls the function given. */
export function beginHiding(events: View, threads: number): () => Promise<(Hiding | null)[]> {
  const plans = PLAYERS.map((player) => planHiding(events, player));
  // Fleets of the same lengths are held against the same random ones.
  const keys = [
    ...new Set(plans.flatMap((plan) => plan?.games ?? []).map((game) => JSON.stringify(game))),
  ];
  const games = keys.map((key) => JSON.parse(key) as ExpertGame);
  const shared = { games, taken: sharedCounts(1), shots: sharedCounts(games.length) };
  const others = Math.min(threads, MAX_THREADS, games.length) - 1;
  const pool = others > 0 ? startPool("folder-worker.js", others) : null;
  const helped = Promise.all(
    Array.from({ length: others }, () => pool?.run(shared, { name: "playGames" })),
  );
  // A failure is thrown below, once the grades are out.
  helped.catch(() => undefined);

  return async () => {
    const progress = showProgress(games.length, "games by the expert");
    try {
      while (playNextGame(shared)) {
        if (process.stderr.isTTY) progress.update(shared.shots.filter(Boolean).length);
        await setImmediate();
      }
      await helped;
    } finally {
      progress.clear();
      await pool?.destroy();
    }
    const shotsOf = (game: ExpertGame): number =>
      shared.shots[keys.indexOf(JSON.stringify(game))] ?? 0;
    return plans.map((plan) => plan?.judge(shotsOf) ?? null);
  };
}
