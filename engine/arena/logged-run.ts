import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";
import { wordsOf } from "../bots/command-words.ts";
import { parseJson } from "../formats/log.ts";
import { now } from "../game/live-game.ts";
import { randomHex } from "../rules/random.ts";
import { createDurably, makeFolder } from "../store/durable.ts";
import { readSmallText } from "../store/load-fleet.ts";
import { lock, type Lock } from "../store/lock.ts";
import { newLogPath } from "../store/paths.ts";
import { readCapped } from "../store/read-file.ts";
import { failureOf, quietly } from "../system/system-error.ts";
import { warn } from "../terminal/streams.ts";
import { Failure } from "../text/failure.ts";
import { plural } from "../text/figures.ts";
import type { Entrant } from "./entrants.ts";
import type { RollCall } from "./game-runner.ts";
import type { Plan } from "./plan.ts";

const RUN_SUFFIX = ".run.json";
const PROGRAM_BYTES = 16 * 2 ** 20;

/** The file that lies beside the logs of an unfinished run, and says what was asked for. */
const runSchema = v.object({
  seed: v.string(),
  /** Only ever compared with a command line. No command in it is run. */
  asked: v.record(v.string(), v.string()),
  /** Each entrant's `programDigest`. */
  programs: v.array(v.string()),
  notFound: v.array(v.string()),
});

type RunFile = v.InferOutput<typeof runSchema>;

export interface RunOptions {
  /** Undefined if none was given. Then a run of any seed is taken up. */
  readonly seed?: string;
  /** True insists on taking up a run, and false on a new one. */
  readonly resume?: boolean;
}

/** A run that saves its games: a new one, or an interrupted one of the same command. */
export class LoggedRun {
  readonly plan: Plan;
  private readonly lock: Lock;

  private constructor(
    plan: Plan,
    private readonly prefix: string,
    private readonly earlier: RunFile | null,
  ) {
    this.lock = lock(prefix + RUN_SUFFIX, (holder) => `${holder} is playing it`);
    this.plan = { ...plan, logPrefix: prefix, seed: earlier?.seed ?? plan.seed };
  }

  static async open(folder: string, plan: Plan, options: RunOptions): Promise<LoggedRun> {
    await inFolder(folder, "make the folder", () => makeFolder(folder));
    return inFolder(folder, "write there", () => {
      for (const earlier of unfinishedRuns(folder)) {
        const run = LoggedRun.takeUp(earlier, plan, options);
        if (run) return run;
      }
      if (options.resume)
        throw new Failure("bad-input", `${folder}: it holds no interrupted run of this command`);
      // A run's logs are named as one game's would be, and then numbered.
      const prefix = newLogPath(folder, { at: now(), id: randomHex(4) }).replace(/\.jsonl$/, "");
      return new LoggedRun(plan, prefix, null);
    });
  }

  /** Null, and a warning that says why, if this command is not to go on with it. */
  private static takeUp(prefix: string, plan: Plan, options: RunOptions): LoggedRun | null {
    try {
      const earlier = readRunFile(prefix);
      checkSameRun(earlier, plan, options);
      const run = new LoggedRun(plan, prefix, earlier);
      if (options.resume === false) {
        // Or the next command would take it up after all.
        rmSync(prefix + RUN_SUFFIX);
        run.close();
        return null;
      }
      const kept = plural(run.files(".jsonl").length, "game");
      warn(`Taking up the run ${prefix}, with ${kept} played. For a new run, add --no-resume.`);
      return run;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      warn(`The unfinished run ${prefix} is not taken up: ${error.message}.`);
      return null;
    }
  }

  /** All of a run must agree on which bots' commands were not found. */
  async begin(rollCall: RollCall): Promise<void> {
    const { plan, prefix, earlier } = this;
    const notFound = plan.entrants.filter((_, at) => rollCall[at]).map(({ name }) => name);
    if (!earlier) {
      const programs = plan.entrants.map(programDigest);
      const run: RunFile = { seed: plan.seed, asked: askedFor(plan), programs, notFound };
      const write = (): Promise<void> =>
        createDurably(prefix + RUN_SUFFIX, `${JSON.stringify(run)}\n`);
      return inFolder(dirname(prefix), "write there", write);
    }
    for (const { name } of plan.entrants) {
      const wasMissing = earlier.notFound.includes(name);
      if (wasMissing === notFound.includes(name)) continue;
      const cause = wasMissing
        ? "was not found when the run began, and forfeited its games; add --no-resume"
        : "was found when the run began, so the run cannot go on without it";
      throw new Failure("bad-input", `${prefix}: ${name} ${cause}`);
    }
  }

  /**
   * Leaves the logs of the first `games` games. Later ones were begun before the sequential test had
   * decided, and a lock was left by a kill.
   */
  finish(games: number): void {
    for (const { path, game } of this.files(".jsonl")) if (game > games) rmSync(path);
    for (const { path } of this.files(".jsonl.lock")) rmSync(path, { recursive: true });
    rmSync(this.prefix + RUN_SUFFIX, { force: true });
    warn(`Logs: ${this.prefix}-*.jsonl`);
  }

  close(): void {
    // A run that has played nothing has nothing to take up.
    if (this.files(".jsonl").length === 0) rmSync(this.prefix + RUN_SUFFIX, { force: true });
    this.lock.release();
  }

  private files(suffix: string): { path: string; game: number }[] {
    const [folder, start] = [dirname(this.prefix), `${basename(this.prefix)}-`];
    return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
      const number = name.slice(start.length, -suffix.length);
      const isOwn = name === start + number + suffix && /^\d+$/.test(number);
      return isOwn ? [{ path: join(folder, name), game: Number(number) }] : [];
    });
  }
}

function checkSameRun(earlier: RunFile, plan: Plan, { seed, resume }: RunOptions): void {
  const asked = askedFor(plan);
  const changed = Object.keys(asked).filter((what) => asked[what] !== earlier.asked[what]);
  if (seed !== undefined && seed !== earlier.seed) changed.push("--seed");
  if (changed.length > 0) throw new Failure("bad-input", `it differs in ${changed.join(" and ")}`);
  if (resume !== undefined) return;
  // Whoever stops a run to mend a bot does not want the broken one's games in the result.
  const edited = plan.entrants.find(
    (entrant, at) => programDigest(entrant) !== earlier.programs[at],
  );
  if (edited)
    throw new Failure("bad-input", `${edited.name} has changed (--resume takes it up anyway)`);
}

async function inFolder<T>(folder: string, action: string, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw failureOf(error, `${folder}: cannot ${action}`);
  }
}

/** What must be the same for two commands to be one run, under the names that a user knows. */
function askedFor({
  entrants,
  rules,
  games,
  untilDecided,
  fleets,
  timeout,
}: Plan): RunFile["asked"] {
  const digest = (value: unknown): string => hash(JSON.stringify(value));
  return {
    players: digest(entrants.map(({ name, spec }) => [name, spec])),
    "--rules": digest(rules),
    "--games": String(games),
    "--until-decided": String(untilDecided),
    "--fleets": digest(fleets && ("files" in fleets ? fleets.files : fleets)),
    "--timeout": String(timeout),
  };
}

/** Tells when a player has been edited: a script, or the file in `./bot` or in `python3 bot.py`. */
function programDigest({ spec }: Entrant): string {
  if (spec.kind === "script") return fileDigest(spec.file);
  return spec.kind === "bot" ? wordsOf(spec.command).slice(0, 2).map(fileDigest).join("") : "";
}

function fileDigest(path: string): string {
  // Many a word of a command names no file.
  return quietly(() => statSync(path).isFile() && hash(readCapped(path, PROGRAM_BYTES))) || "";
}

function hash(data: string | Buffer): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 16);
}

/** What the logs' paths begin with, for each unfinished run. The newest first. */
function unfinishedRuns(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(RUN_SUFFIX) && !name.startsWith("."))
    .map((name) => join(folder, name.slice(0, -RUN_SUFFIX.length)))
    .sort()
    .reverse();
}

function readRunFile(prefix: string): RunFile {
  const { success, output } = v.safeParse(runSchema, parseJson(readSmallText(prefix + RUN_SUFFIX)));
  if (success) return output;
  throw new Failure("bad-input", `its ${RUN_SUFFIX} file is damaged`);
}
