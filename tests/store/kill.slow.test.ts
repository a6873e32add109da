import { existsSync, watch } from "node:fs";
import { expect, test } from "vitest";
import { readLog } from "../../engine/index.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { battleship, enter, essence, eventsIn, ofType, textOf } from "../support/in-process.ts";
import { start } from "../support/run.ts";
import { asLines, everySquare } from "../support/scripts.ts";

const MOVES = everySquare("umbc").slice(0, 8);
const PLAY = `play --rules umbc --seed kill --max-rounds ${MOVES.length} --log`;

/** Types a move at each prompt, and kills the game `delay` ms after `typed` of them. */
async function killedGame(log, typed, delay) {
  const { child, exited, waitFor } = start([...PLAY.split(" "), log], { cwd: process.cwd() });
  if (typed === 0) {
    // The lock is the first thing to appear, so this kill lands while the log is being made.
    const watcher = watch(".");
    await new Promise((seen) => watcher.on("change", (_, name) => name.startsWith(log) && seen()));
    watcher.close();
  }
  for (const [index, move] of MOVES.slice(0, typed).entries()) {
    await waitFor(new RegExp(`(?:\\(ex: [^]*?){${index + 1}}`));
    child.stdin.write(`${move}\n`);
  }
  // A timer is too coarse to land inside a move.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay);
  child.kill("SIGKILL");
  return exited;
}

const describeShot = ({ square, result }) =>
  `${result === "miss" ? "missed" : "hit a ship"} at (${"ABCDEFGHIJ"[square.row]}, ${square.col})`;

test("100 games killed at seeded moments lose no printed move, and resume", async () => {
  enter();
  await battleship(`${PLAY} whole.jsonl`, asLines(MOVES));
  const random = seededRandom("kill");

  async function killAndResume(log, typed, delay) {
    const { signal, stdout } = await killedGame(log, typed, delay);
    expect(signal).toBe("SIGKILL");
    const { events } = readLog(existsSync(log) ? textOf(log) : "");
    if (stdout === "" && events.length === 0) return;
    const printed = stdout.match(/(missed|hit a ship) at \(., .\)/g) ?? [];
    const shots = ofType(events, "shot.fired");
    expect(shots.slice(0, printed.length).map(describeShot)).toEqual(printed);

    const made = shots.filter(({ player }) => player === 0).length;
    expect((await battleship(`resume ${log}`, asLines(MOVES.slice(made)))).outcome).toBe("done");
    expect(essence(eventsIn(log))).toEqual(essence(eventsIn("whole.jsonl")));
  }

  for (let run = 0; run < 100; run++) {
    await killAndResume(`${run}.jsonl`, random.below(MOVES.length), random.below(3000) / 1000);
  }
});
