import { parentPort } from "node:worker_threads";
import { chooseShot } from "../../ai/choose-shot.ts";

parentPort?.on("message", (question: Parameters<typeof chooseShot>) => {
  parentPort?.postMessage(chooseShot(...question));
});
