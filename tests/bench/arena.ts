import { SequentialTest } from "../../engine/arena/sequential-test.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { CLI, median, milliseconds, node, peakMegabytes, report, TELLING_PEAK } from "./measure.ts";

const MATCHES = 2000;
const WIN_PERCENTS = [100, 70, 60, 55, 50];
const GAMES = [200, 2000];

function gamesToDecide(winPercent, random) {
  const test = new SequentialTest();
  let games = 0;
  for (; !test.decision; games++) test.add(random.below(100) < winPercent ? 0 : 1);
  return games;
}

function playMatch(games) {
  const words = `arena easy medium --seed report --workers 1 --json --games ${games}`;
  let stderr;
  const time = milliseconds(() => ({ stderr } = node([...TELLING_PEAK, CLI, ...words.split(" ")])));
  return { seconds: time / 1000, peak: peakMegabytes(stderr) };
}

export default function arena() {
  for (const percent of WIN_PERCENTS) {
    const random = seededRandom("report", percent);
    const lengths = Array.from({ length: MATCHES }, () => gamesToDecide(percent, random));
    report(`median match to decide, at ${percent}% wins`, median(lengths), "games");
  }
  const [usual, tenfold] = GAMES.map(playMatch);
  const growth = (label, key, unit, atMost) =>
    report(`ten times the games: ${label}`, tenfold[key] / usual[key], "×", {
      atMost,
      detail: `${tenfold[key].toFixed(1)} ${unit} against ${usual[key].toFixed(1)} ${unit}`,
    });
  growth("time", "seconds", "s", 11);
  growth("peak memory", "peak", "MB", 1.5);
}
