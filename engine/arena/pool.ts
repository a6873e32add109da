import { Worker } from "node:worker_threads";
import { builtFile } from "../system/built-file.ts";
import { workerFlags } from "../system/report-error.ts";
import { onStop, stoppedBy, type StopSignal } from "../terminal/signals.ts";
import { Failure } from "../text/failure.ts";
import { plural } from "../text/figures.ts";
import type { Order, Report } from "./arena-worker.ts";
import type { GameResult } from "./game-result.ts";
import type { RollCall } from "./game-runner.ts";
import { countGames, type Plan } from "./plan.ts";
import { Schedule } from "./schedule.ts";

export interface Listener {
  /** No game begins until this has resolved. */
  rollCall(notFound: RollCall): Promise<void>;
  result(result: GameResult, done: number): void;
  note(line: string): void;
}

/**
 * Plays a plan's games, each on whichever worker is free. However it ends, it returns only once every
 * worker has ended its bots.
 */
export async function playAll(plan: Plan, threads: number, hear: Listener): Promise<GameResult[]> {
  const total = countGames(plan);
  const schedule = new Schedule(plan);
  let failure: unknown;
  let stopping = false;

  const send = (worker: Worker, order: Order): void => worker.postMessage(order);
  const deal = (worker: Worker, last?: number): void => send(worker, schedule.next(last) ?? "stop");

  function abandon(error: unknown): void {
    if (stopping) return;
    [stopping, failure] = [true, error];
    for (const worker of workers) send(worker, "stop");
  }

  function begin(): void {
    if (!stopping) for (const worker of workers) deal(worker);
  }

  function take(worker: Worker, report: Report): void {
    if (stopping) return;
    if (report.type === "note") return hear.note(report.line);
    if (report.type === "error") return abandon(report.error);
    if (report.type === "failure") return abandon(new Failure(report.code, report.message));
    if (report.type === "roll-call")
      return void hear.rollCall(report.notFound).then(begin, abandon);
    schedule.record(report.result);
    deal(worker, report.result.index);
    hear.result(report.result, schedule.done);
  }

  function interrupt(signal: StopSignal): void {
    const games = plan.untilDecided
      ? plural(schedule.done, "game")
      : `${schedule.done} of ${total} games`;
    const advice = plan.logPrefix ? " To go on, run the same command again." : "";
    abandon(stoppedBy(signal, `Interrupted after ${games}.${advice}`));
  }

  const stopListening = onStop(interrupt);
  const workers = Array.from({ length: Schedule.width(plan, threads) }, (_, number) => {
    const worker = new Worker(builtFile("arena-worker.js"), {
      workerData: plan,
      execArgv: workerFlags(),
    });
    if (number === 0) send(worker, "call-roll");
    return worker.on("message", (report: Report) => take(worker, report)).on("error", abandon);
  });
  await Promise.all(workers.map((worker) => new Promise((exited) => worker.on("exit", exited))));
  stopListening();
  if (stopping) throw failure;
  return schedule.counted;
}
