/** A worker thread: it plays the games whose numbers it is sent, until it is told to stop. */

import { parentPort, workerData } from "node:worker_threads";
import { Failure, type FailureCode } from "../text/failure.ts";
import type { GameResult } from "./game-result.ts";
import { GameRunner, type RollCall } from "./game-runner.ts";
import type { Plan } from "./plan.ts";

export type Order = number | "call-roll" | "stop";

export type WorkerReport =
  | { readonly type: "roll-call"; readonly notFound: RollCall }
  | { readonly type: "result"; readonly result: GameResult }
  | { readonly type: "note"; readonly line: string }
  | { readonly type: "failure"; readonly code: FailureCode; readonly message: string }
  | { readonly type: "error"; readonly error: unknown };

function report(message: WorkerReport): void {
  parentPort?.postMessage(message);
}

/** An error keeps its stack on the way to another thread, but loses its class and its fields. */
function reportFailure(error: unknown): void {
  if (error instanceof Failure)
    report({ type: "failure", code: error.code, message: error.message });
  else report({ type: "error", error });
}

const opening = GameRunner.open(workerData as Plan, (line) => report({ type: "note", line }));
let working = opening.then(() => undefined, reportFailure);

async function work(order: Exclude<Order, "stop">): Promise<void> {
  const runner = await opening;
  if (order === "call-roll") report({ type: "roll-call", notFound: await runner.callRoll() });
  else report({ type: "result", result: await runner.play(order) });
}

async function stop(): Promise<void> {
  await opening.then((runner) => runner.close(), reportFailure);
  // A log that is being written is finished first.
  await working;
  parentPort?.close();
}

parentPort?.on("message", (order: Order) => {
  if (order === "stop") void stop();
  else working = work(order).catch(reportFailure);
});
