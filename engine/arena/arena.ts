import { availableParallelism } from "node:os";
import type { RuleSet } from "../../machines/events.ts";
import { forfeitLines } from "../bots/forfeit.ts";
import { now } from "../game/live-game.ts";
import type { ProgramSpec } from "../players/opponent.ts";
import { randomHex } from "../rules/random.ts";
import { makeFolder } from "../store/durable.ts";
import { newLogPath } from "../store/paths.ts";
import { describeError } from "../store/system-error.ts";
import { showProgress } from "../terminal/progress.ts";
import { print, warn } from "../terminal/streams.ts";
import { Failure } from "../text/failure.ts";
import { toJson } from "../text/quoting.ts";
import { drawMatches, drawSolo } from "./draw.ts";
import type { GameResult } from "./game-runner.ts";
import { arenaRules, countGames, entrantsOf, type Plan } from "./plan.ts";
import { playAll, type Listener } from "./pool.ts";
import { nameOf, summariseMatches, summariseSolo } from "./summary.ts";

/** A broken bot fails alike in every game. The result counts them all, and `--json` lists them. */
const FORFEITS_SHOWN = 10;
const GAMES_ADJUSTED = 100;

export interface ArenaOptions {
  readonly rules: RuleSet;
  readonly games: number;
  readonly seed?: string;
  readonly timeout: number;
  readonly workers?: number;
  readonly logs?: string;
  readonly adjust?: number | false;
  readonly traffic?: boolean;
  readonly json?: boolean;
}

export async function arena(specs: readonly ProgramSpec[], options: ArenaOptions): Promise<void> {
  const { games, seed = randomHex(), timeout, adjust, traffic = false, logs, json } = options;
  const plan: Plan = {
    rules: arenaRules(options.rules, specs.length),
    entrants: entrantsOf(specs),
    logPrefix: logs === undefined ? null : await prepareLogs(logs),
    adjusted: adjust === false ? 0 : (adjust ?? adjustedByDefault(specs, games)),
    games,
    seed,
    timeout,
    traffic,
  };
  // The traffic of games played at once could not be told apart.
  const workers = traffic ? 1 : (options.workers ?? availableParallelism());
  const results = await playAloud(plan, workers);
  if (logs !== undefined) warn(`Logs: ${plan.logPrefix}-*.jsonl`);

  if (specs.length === 1) {
    const summary = summariseSolo(plan, results);
    await print(json ? `${toJson(summary)}\n` : drawSolo(summary));
  } else {
    const summary = summariseMatches(plan, results);
    await print(json ? `${toJson(summary)}\n` : drawMatches(summary));
  }
}

/**
 * Pricing a game's luck takes exact odds for every shot. That is no more than the expert spends on
 * playing it, but ten times what others do; for `easy` it is forty times, and gains next to nothing.
 */
function adjustedByDefault([spec]: readonly ProgramSpec[], games: number): number {
  if (spec?.kind === "expert") return games;
  return spec?.kind === "easy" ? 0 : GAMES_ADJUSTED;
}

/** A run's logs are named as one game's would be, and then numbered. */
async function prepareLogs(folder: string): Promise<string> {
  try {
    await makeFolder(folder);
  } catch (error) {
    throw new Failure("failed", `${folder}: cannot make the folder: ${describeError(error)}`);
  }
  return newLogPath(folder, { at: now(), id: randomHex(4) }).replace(/\.jsonl$/, "");
}

/** With progress and forfeits on stderr as they come. */
async function playAloud(plan: Plan, workers: number): Promise<GameResult[]> {
  const progress = showProgress(countGames(plan), "games");
  const forfeits = plan.entrants.map(() => 0);
  const listener: Listener = {
    note(line) {
      progress.clear();
      warn(line);
    },
    result({ index, forfeit }, done) {
      if (forfeit) {
        const name = nameOf(plan, forfeit.entrant);
        const earlier = forfeits[forfeit.entrant] ?? 0;
        forfeits[forfeit.entrant] = earlier + 1;
        if (earlier < FORFEITS_SHOWN) {
          forfeitLines(`game ${index + 1}: ${name}`, forfeit).forEach(listener.note);
        } else if (earlier === FORFEITS_SHOWN) {
          listener.note(`${name} forfeits more games; --json lists them all`);
        }
      }
      progress.update(done);
    },
  };
  try {
    return await playAll(plan, workers, listener);
  } finally {
    progress.clear();
  }
}
