/** The file that lies beside the logs of an unfinished run, and says what was asked for. */

import { createHash } from "node:crypto";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { wordsOf } from "../bots/command-words.ts";
import { parseJson } from "../formats/log.ts";
import { appendDurably, syncEntry, withFile } from "../store/durable.ts";
import { readSmallText } from "../store/load-fleet.ts";
import { readCapped } from "../store/read-file.ts";
import { Failure } from "../text/failure.ts";
import type { Entrant } from "./entrants.ts";
import type { Plan } from "./plan.ts";

export const RUN_SUFFIX = ".run.json";
const PROGRAM_BYTES = 16 * 2 ** 20;

const runSchema = v.object({
  seed: v.string(),
  /** Only ever compared with a command line. No command in it is run. */
  asked: v.record(v.string(), v.string()),
  /** Each entrant's `programDigest`. */
  programs: v.array(v.string()),
  notFound: v.array(v.string()),
});

export type RunFile = v.InferOutput<typeof runSchema>;

/** What must be the same for two commands to be one run, under the names that a user knows. */
export function askedFor({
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
export function programDigest({ spec }: Entrant): string {
  if (spec.kind === "script") return fileDigest(spec.file);
  return spec.kind === "bot" ? wordsOf(spec.command).slice(0, 2).map(fileDigest).join("") : "";
}

function fileDigest(path: string): string {
  try {
    return statSync(path).isFile() ? hash(readCapped(path, PROGRAM_BYTES)) : "";
  } catch {
    // Many a word of a command names no file.
    return "";
  }
}

function hash(data: string | Buffer): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 16);
}

export async function writeRunFile(prefix: string, run: RunFile): Promise<void> {
  const path = prefix + RUN_SUFFIX;
  await withFile(path, "wx", (file) => appendDurably(file, `${JSON.stringify(run)}\n`));
  await syncEntry(path);
}

/** What the logs' paths begin with, for each unfinished run. The newest first. */
export function unfinishedRuns(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => name.endsWith(RUN_SUFFIX) && !name.startsWith("."))
    .map((name) => join(folder, name.slice(0, -RUN_SUFFIX.length)))
    .sort()
    .reverse();
}

export function readRunFile(prefix: string): RunFile {
  const { success, output } = v.safeParse(runSchema, parseJson(readSmallText(prefix + RUN_SUFFIX)));
  if (success) return output;
  throw new Failure("bad-input", `its ${RUN_SUFFIX} file is damaged`);
}
