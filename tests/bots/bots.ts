import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { entrantsOf, parseEntry } from "../../engine/arena/entrants.ts";
import { GameRunner } from "../../engine/arena/game-runner.ts";
import { arenaRules } from "../../engine/arena/plan.ts";
import { readLog, ruleSets } from "../../engine/index.ts";

const SWEEP = {
  battleship: "echo hello 1",
  game: "n=0; size=$a",
  place: "echo random",
  shot: "n=$((n+1))",
  turn: "echo fire $((n/size)) $((n%size))",
};

/** A bot in shell, which starts in no time. It fires at each square in turn, but for `changes`. */
export function shellBot(changes = {}) {
  const cases = Object.entries({ ...SWEEP, ...changes }).map(([word, act]) => `${word}) ${act};;`);
  return `cmd:while read -r word a b; do case $word in ${cases.join(" ")} esac; done`;
}

/** `rules` is a preset's name, or changes to `classic`. */
export function planOf(players, { rules = "classic", ...changes } = {}) {
  const ruleSet = ruleSets[rules] ?? { ...ruleSets.classic, ...rules };
  return {
    rules: arenaRules(ruleSet, players.length),
    title: ruleSet.name,
    entrants: entrantsOf(players.map(parseEntry)),
    ...{ games: 4, seed: "test", timeout: 60_000, traffic: false, adjusted: 0, logPrefix: null },
    ...{ untilDecided: false, fleets: null },
    ...changes,
  };
}

/** A runner in this thread, and the lines that it notes. */
export async function refereeOf(players, changes = {}, onNote) {
  const notes = [];
  const runner = await GameRunner.open(planOf(players, changes), (line) => {
    notes.push(line);
    onNote?.(line);
  });
  onTestFinished(() => runner.close());
  return { runner, notes };
}

export function logsIn(folder) {
  const files = readdirSync(folder)
    .filter((file) => file.endsWith(".jsonl"))
    .sort();
  return files.map((file) => readLog(readFileSync(join(folder, file), "utf8")));
}

/** A log without what differs from run to run. */
export function timeless({ events }) {
  return events.map((event) => ({ ...event, at: null, id: null }));
}

/** A process that has ended may be listed until its parent, or init, asks after it. */
export function isRunning(pid) {
  try {
    if (process.platform === "linux")
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
  return /^\s*[^Z\s]/.test(spawnSync("ps", ["-o", "stat=", "-p", String(pid)]).stdout.toString());
}
