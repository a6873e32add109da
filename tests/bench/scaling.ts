import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createGame, readLog, ruleSets, writeLog } from "../../engine/index.ts";
import { shipFrom } from "../../engine/rules/ship.ts";
import { squareAt } from "../../engine/rules/square.ts";
import { playedGame } from "../support/games.ts";
import {
  CLI,
  inTemporaryFolder,
  median,
  milliseconds,
  node,
  peakMegabytes,
  report,
  TELLING_PEAK,
} from "./measure.ts";

const ROUNDS = [60, 600];
const LOGS = [1000, 10_000];
/** Ten times the work, and a tenth more for noise. */
const LINEAR = 11;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** No square is shot twice, so that the long game does the same work in each round. */
function longGame(rounds) {
  const game = createGame({
    rules: { ...ruleSets.classic, size: 26, fleet: [2], maxRounds: rounds },
  });
  const ships = [shipFrom({ row: 25, col: 0 }, 2, true)];
  for (const player of [0, 1]) game.submit({ type: "place", player, ships });
  for (let shot = 0; game.state.turn !== null; shot++) {
    game.submit({ type: "fire", player: game.state.turn, square: squareAt(26, shot >> 1) });
  }
  return game.events;
}

function megabytesHeld(make) {
  const used = () => (collectGarbage(), process.memoryUsage().heapUsed);
  const before = used();
  const held = Array.from({ length: 20 }, make);
  return (used() - before) / held.length / 1e6;
}

/** The sizes take turns, so they share any noise. */
function timesOf(sizes, work, runs) {
  const times = Array.from({ length: runs }, () =>
    sizes.map((size) => milliseconds(() => work(size))),
  );
  return sizes.map((_, at) => median(times.map((run) => run[at])));
}

function reportGrowth(label, [usual, tenfold], unit, atMost = LINEAR) {
  const detail = `${tenfold.toFixed(1)} ${unit} against ${usual.toFixed(1)} ${unit}`;
  report(label, tenfold / usual, "×", { atMost, detail });
}

export default async function scaling() {
  const texts = ROUNDS.map((rounds) => writeLog(longGame(rounds)));
  reportGrowth("ten times the rounds: time to play", timesOf(ROUNDS, longGame, 41), "ms");
  reportGrowth("ten times the rounds: time to read", timesOf(texts, readLog, 41), "ms");
  const held = texts.map((text) => megabytesHeld(() => readLog(text)));
  reportGrowth("ten times the rounds: memory for every step", held, "MB");

  await inTemporaryFolder((root) => {
    const games = Array.from({ length: 50 }, (_, seed) =>
      writeLog(playedGame({ seed: `${seed}` }).events),
    );
    const verified = LOGS.map((count) => {
      const folder = join(root, `${count}`);
      mkdirSync(folder);
      for (let log = 0; log < count; log++)
        writeFileSync(join(folder, `${log}.jsonl`), games[log % games.length]);
      let stderr;
      const time = milliseconds(
        () => ({ stderr } = node([...TELLING_PEAK, CLI, "verify", folder])),
      );
      return { seconds: time / 1000, peak: peakMegabytes(stderr) };
    });
    reportGrowth(
      "ten times the logs: time to verify",
      verified.map(({ seconds }) => seconds),
      "s",
    );
    reportGrowth(
      "ten times the logs: peak memory",
      verified.map(({ peak }) => peak),
      "MB",
      1.5,
    );
  });
}
