/** A worker thread: it plays the games whose numbers it is sent, until it is told to stop. */

import { parentPort, workerData } from "node:worker_threads";
import { describeError } from "../store/system-error.ts";
import { Failure, type FailureCode } from "../text/failure.ts";
import { GameRunner, type GameResult } from "./game-runner.ts";
import type { Plan } from "./plan.ts";

export type Order = number | "stop";

export type Report =
  | { readonly type: "result"; readonly result: GameResult }
  | { readonly type: "note"; readonly line: string }
  | { readonly type: "failure"; readonly code: FailureCode; readonly message: string };

function report(message: Report): void {
  parentPort?.postMessage(message);
}

function reportFailure(error: unknown): void {
  const code = error instanceof Failure ? error.code : "failed";
  report({ type: "failure", code, message: describeError(error) });
}

const opening = GameRunner.open(workerData as Plan, (line) => report({ type: "note", line }));
let playing = opening.then(() => undefined, reportFailure);

async function play(index: number): Promise<void> {
  report({ type: "result", result: await (await opening).play(index) });
}

async function stop(): Promise<void> {
  await opening.then((runner) => runner.close(), reportFailure);
  // A log that is being written is finished first.
  await playing;
  parentPort?.close();
}

parentPort?.on("message", (order: Order) => {
  if (order === "stop") void stop();
  else playing = play(order).catch(reportFailure);
});
