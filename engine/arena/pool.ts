import { Worker } from "node:worker_threads";
import { builtFile } from "../system/built-file.ts";
import { workerFlags } from "../system/report-error.ts";
import { onStop, stoppedBy, type StopSignal } from "../terminal/signals.ts";
import { Failure } from "../text/failure.ts";
import { plural } from "../text/figures.ts";
import type { Order, WorkerReport } from "./arena-worker.ts";
import { Commentary } from "./commentary.ts";
import type { RollCall } from "./game-runner.ts";
import { countGames, type Plan } from "./plan.ts";
import { Schedule } from "./schedule.ts";
import type { FinishedRun } from "./summary.ts";

/**
 * Plays a plan's games, each on whichever worker is free, once `onRollCall` has resolved. However it
 * ends, it returns only once every worker has ended its bots.
 */
export async function playAll(
  plan: Plan,
  threads: number,
  onRollCall: (notFound: RollCall) => Promise<void>,
): Promise<FinishedRun> {
  const commentary = new Commentary(plan);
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

  function take(worker: Worker, report: WorkerReport): void {
    if (stopping) return;
    if (report.type === "note") return commentary.note(report.line);
    if (report.type === "error") return abandon(report.error);
    if (report.type === "failure") return abandon(new Failure(report.code, report.message));
    if (report.type === "roll-call") {
      commentary.rollCall(report.notFound);
      return void onRollCall(report.notFound).then(begin, abandon);
    }
    schedule.record(report.result);
    deal(worker, report.result.index);
    commentary.result(report.result, schedule.done);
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
    return worker
      .on("message", (report: WorkerReport) => take(worker, report))
      .on("error", abandon);
  });
  await Promise.all(workers.map((worker) => new Promise((exited) => worker.on("exit", exited))));
  stopListening();
  commentary.end();
  if (stopping) throw failure;
  const results = schedule.counted;
  const games = plan.untilDecided ? results.length : plan.games;
  return { plan: { ...plan, games }, results, notFound: commentary.notFound };
}
