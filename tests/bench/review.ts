import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ruleSets, writeLog } from "../../engine/index.ts";
import { playedGame } from "../support/games.ts";
import {
  bareStart,
  CLI,
  inTemporaryFolder,
  median,
  milliseconds,
  node,
  report,
} from "./measure.ts";

const RUNS = 3;

/** The whole of `review`, start-up included. */
export default function review() {
  const unit = bareStart();
  return inTemporaryFolder((folder) => {
    const large = join(folder, "large.jsonl");
    const rules = { ...ruleSets.classic, size: 15, maxRounds: 1 };
    writeFileSync(large, writeLog(playedGame({ rules, seed: "review" }).events));
    for (const [label, args, atMost] of [
      ["a classic game: its grades alone", ["logs/samples/classic.jsonl", "--no-hiding"]],
      ["a classic game, with hiding", ["logs/samples/classic.jsonl"], 77],
      ["two shots on 15×15, with hiding", [large], 217],
    ]) {
      const run = () => milliseconds(() => node([CLI, "review", ...args]));
      const time = median(Array.from({ length: RUNS }, run));
      report(label, time / unit, "× node -e 0", { atMost, detail: `${time.toFixed(0)} ms` });
    }
  });
}
