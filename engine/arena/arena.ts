import { availableParallelism } from "node:os";
import type { RuleSet } from "../../machines/events.ts";
import { ruleSetTitle } from "../formats/describe.ts";
import { randomHex } from "../rules/random.ts";
import { print, warn } from "../terminal/streams.ts";
import { Failure } from "../text/failure.ts";
import { drawMatches, drawSolo } from "./draw.ts";
import { entrantsOf, type Entry } from "./entrants.ts";
import { isUniform, loadFleets } from "./fleet-supply.ts";
import { jsonWithRows } from "./game-rows.ts";
import { LoggedRun, type RunOptions } from "./logged-run.ts";
import { arenaRules, type FleetSupply, type Plan } from "./plan.ts";
import { playAll } from "./pool.ts";
import { summariseMatches, summariseSolo, type FinishedRun } from "./summary.ts";

const GAMES_ADJUSTED = 100;

export interface ArenaOptions extends RunOptions {
  readonly rules: RuleSet;
  readonly games: number;
  readonly untilDecided?: boolean;
  readonly fleets?: string;
  readonly timeout: number;
  readonly workers?: number;
  readonly logs?: string;
  readonly adjust?: number | false;
  readonly traffic?: boolean;
  readonly json?: boolean;
}

export async function arena(entries: readonly Entry[], options: ArenaOptions): Promise<void> {
  const { logs, json, resume, traffic } = options;
  if (resume && logs === undefined) throw new Failure("bad-input", "--resume needs --logs FOLDER");
  const plan = planOf(entries, options);
  // The traffic of games played at once could not be told apart.
  const workers = traffic ? 1 : (options.workers ?? availableParallelism());
  const run = logs === undefined ? null : await LoggedRun.open(logs, plan, options);
  const played = await play(run?.plan ?? plan, workers, run);

  const summary = entries.length === 1 ? summariseSolo(played) : summariseMatches(played);
  if (json) for (const piece of jsonWithRows(summary, played)) await print(piece);
  else await print("matches" in summary ? drawMatches(summary) : drawSolo(summary));
}

function planOf(entries: readonly Entry[], options: ArenaOptions): Plan {
  const { games, untilDecided = false, seed = randomHex(), timeout, traffic = false } = options;
  if (untilDecided && entries.length !== 2) {
    throw new Failure("bad-input", `--until-decided needs two players, not ${entries.length}`);
  }
  const rules = arenaRules(options.rules, entries.length);
  const fleets = options.fleets === undefined ? null : loadFleets(rules, options.fleets, warn);
  if (fleets && "files" in fleets && entries.length === 1 && games < fleets.files.length) {
    const { path, files } = fleets;
    warn(
      `${path}: only its first ${games} fleets are played; for all, add --games ${files.length}`,
    );
  }
  const entrants = entrantsOf(entries);
  const adjusted = gamesToAdjust(entries, fleets, options);
  return {
    rules,
    title: ruleSetTitle(options.rules),
    entrants,
    games,
    untilDecided,
    fleets,
    seed,
    timeout,
    traffic,
    adjusted,
    logPrefix: null,
  };
}

/**
 * Pricing a game's luck takes exact odds for every shot. That is no more than the expert spends on
 * playing it, but ten times what others do; for `easy` it is forty times, and gains next to nothing.
 */
function gamesToAdjust(
  [entry]: readonly Entry[],
  fleets: FleetSupply | null,
  { adjust, games }: ArenaOptions,
): number {
  if (!isUniform(fleets)) {
    if (adjust) warn("--adjust is ignored: luck can be taken out only against uniform fleets");
    return 0;
  }
  if (adjust !== undefined) return adjust || 0;
  if (entry?.spec.kind === "expert") return games;
  return entry?.spec.kind === "easy" ? 0 : GAMES_ADJUSTED;
}

async function play(plan: Plan, workers: number, run: LoggedRun | null): Promise<FinishedRun> {
  try {
    const played = await playAll(plan, workers, async (notFound) => run?.begin(notFound));
    run?.finish(played.results.length);
    return played;
  } finally {
    run?.close();
  }
}
