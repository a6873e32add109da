import { Worker } from "node:worker_threads";
import { builtFile } from "../store/paths.ts";
import { Failure } from "../text/failure.ts";
import type { Order, Report } from "./arena-worker.ts";
import type { GameResult } from "./game-runner.ts";
import { countGames, type Plan } from "./plan.ts";

export interface Listener {
  result(result: GameResult, done: number): void;
  note(line: string): void;
}

/**
 * Plays all of a plan's games, each on whichever worker is free, and gives the results in the plan's
 * order. However it ends, it returns only once every worker has ended its bots.
 */
export async function playAll(plan: Plan, threads: number, hear: Listener): Promise<GameResult[]> {
  const total = countGames(plan);
  const results = new Array<GameResult>(total);
  let [dealt, done] = [0, 0];
  let failure: unknown;
  let stopping = false;

  const send = (worker: Worker, order: Order): void => worker.postMessage(order);
  const deal = (worker: Worker): void => send(worker, dealt < total ? dealt++ : "stop");

  function abandon(error: unknown): void {
    if (stopping) return;
    [stopping, failure] = [true, error];
    for (const worker of workers) send(worker, "stop");
  }

  function take(worker: Worker, report: Report): void {
    if (stopping) return;
    if (report.type === "note") return hear.note(report.line);
    if (report.type === "failure") return abandon(new Failure(report.code, report.message));
    deal(worker);
    results[report.result.index] = report.result;
    hear.result(report.result, ++done);
  }

  const interrupt = (): void =>
    abandon(new Failure("interrupted", `Interrupted after ${done} of ${total} games.`));
  process.once("SIGINT", interrupt);
  const workers = Array.from({ length: Math.min(threads, total) }, () => {
    const worker = new Worker(builtFile("arena-worker.js"), { workerData: plan });
    deal(worker);
    return worker.on("message", (report: Report) => take(worker, report)).on("error", abandon);
  });
  await Promise.all(workers.map((worker) => new Promise((exited) => worker.on("exit", exited))));
  process.off("SIGINT", interrupt);
  if (stopping) throw failure;
  return results;
}
