import { chooseShot, heatMap, ruleSets } from "../../engine/index.ts";
import { practice } from "../analysis/positions.ts";
import {
  bareStart,
  CLI,
  median,
  milliseconds,
  node,
  peakMegabytes,
  report,
  TELLING_PEAK,
} from "./measure.ts";

const RULES = ["classic", "umbc", "russian"];
const RUNS = 3;
const EXPERT_GAMES = 6;
const MATCH_GAMES = 10;
/** Enough to fill what the counter remembers. */
const MEMORY_GAMES = 100;

/** The view before each of the player's shots. */
function positionsOf(rules, level, seed) {
  const range = practice({ ...ruleSets[rules], seed }).play(level);
  const view = range.view();
  return range.shots().map(({ seq }) => view.slice(0, seq));
}

/** Each of these runs in a new process, with nothing compiled and nothing remembered. */
export const JOBS = {
  heatMaps: (views) => views.map((view) => milliseconds(() => heatMap(view))),
  moves: (games) =>
    games.flatMap(({ views, seed }) =>
      views.map((view) => milliseconds(() => chooseShot("expert", view, seed))),
    ),
  match(games) {
    const earlier = [];
    return games.flatMap(({ views, seed }) => {
      const times = views.map((view) =>
        milliseconds(() => chooseShot("admiral", view, seed, earlier)),
      );
      earlier.push(views.at(-1));
      return times;
    });
  },
};

function inNewProcess(job, input) {
  const script = `import { readFileSync } from "node:fs";
    import { JOBS } from ${JSON.stringify(import.meta.url)};
    console.log(JSON.stringify(JOBS.${job}(JSON.parse(readFileSync(0, "utf8")))));`;
  const options = { input: JSON.stringify(input) };
  return JSON.parse(node(["--input-type=module", "-e", script], options).stdout);
}

/**
 * Each position's median time in units of `node -e 0`, so that one stall of the machine does not
 * pass for the slowest. The unit is taken beside each run, so that both share any noise.
 */
function timesOf(job, input) {
  const runs = Array.from({ length: RUNS }, () => {
    const [before, times, after] = [bareStart(), inNewProcess(job, input), bareStart()];
    return times.map((time) => (2 * time) / (before + after));
  });
  return runs[0].map((_, position) => median(runs.map((times) => times[position])));
}

/** The admiral's moves in a match, each with its views of the games before. */
function admiralsMatch() {
  const games = Array.from({ length: MATCH_GAMES }, (_, game) => `bench ${game}`).map((seed) => ({
    seed,
    views: positionsOf("classic", "admiral", seed),
  }));
  return timesOf("match", games);
}

export default function odds() {
  const inUnits = (label, times, atMost) =>
    report(label, Math.max(...times), "× node -e 0", { atMost });
  for (const rules of RULES) {
    const games = ["expert", "medium", "easy"].map((level) => positionsOf(rules, level, "bench"));
    const experts = Array.from({ length: EXPERT_GAMES }, (_, game) => ({
      seed: `bench ${game}`,
      views: positionsOf(rules, "expert", `bench ${game}`),
    }));
    const maps = games.map((views) => timesOf("heatMaps", views));
    const totals = maps.map((times) => times.reduce((sum, time) => sum + time));
    inUnits(`${rules}: the slowest heat map`, maps.flat(), 3);
    // Sampled odds have a target for each map only.
    const atMost = ruleSets[rules].contact === "none" ? undefined : 15;
    inUnits(`${rules}: one side's heat maps, the slowest game`, totals, atMost);
    inUnits(`${rules}: the expert's slowest move`, timesOf("moves", experts), 10);
  }
  inUnits("classic: the admiral's slowest move in a match", admiralsMatch(), 10);
  for (const players of ["expert --rules umbc", "admiral hard --rules classic"]) {
    const arena = `arena ${players} --seed bench --workers 1 --games ${MEMORY_GAMES}`;
    const { stderr } = node([...TELLING_PEAK, CLI, ...arena.split(" ")]);
    report(`one worker's memory: ${players}`, peakMegabytes(stderr), "MB", { atMost: 200 });
  }
}
