import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { GameCreated } from "../../../machines/events.ts";
import { playableRules, playCommand, ruleFiles } from "../../dialogues/script/command-line.ts";
import { scriptOf } from "../../dialogues/script/script-of.ts";
import { LIMITS } from "../../rules/limits.ts";
import { logUpTo, readCapped, readLogFile } from "../../store/read-file.ts";
import { makeFolder } from "../../store/durable.ts";
import { replaceFile } from "../../store/replace-file.ts";
import { failureOf } from "../../system/system-error.ts";
import { print, warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";

export interface ScriptOptions {
  readonly output: string;
  readonly step?: number;
  readonly force?: boolean;
}

/** `battleship script`. Stdout is the command alone, so that a program can run it. */
export async function writeScript(file: string, options: ScriptOptions): Promise<void> {
  const { events } = logUpTo(file, readLogFile(file), options.step, warn);
  const rules = playableRules(events[0] as GameCreated);
  if (typeof rules === "string") throw new Failure("failed", `${file}:1: ${rules}`);
  const script = await scriptOf(events, rules);
  const files = new Map([...script.files, ...ruleFiles(rules)]);

  await writeFiles(files, options);
  for (const caveat of script.caveats) warn(`Note: ${caveat}`);
  warn(`Wrote ${[...files.keys()].join(", ")} in ${options.output}. In that folder, run:`);
  await print(`${playCommand(script)}\n`);
  if (script.stopsAt !== null) throw new Failure("failed", "");
}

/** A student's own `grid1.txt` may be in the folder, so nothing is written if any file would change. */
async function writeFiles(files: Map<string, string>, options: ScriptOptions): Promise<void> {
  const texts = [...files].map(([name, text]) => ({ path: join(options.output, name), text }));
  for (const { path, text } of options.force ? [] : texts) {
    if (!existsSync(path) || readCapped(path, LIMITS.stdinBytes).toString() === text) continue;
    const advice = "choose another folder, or replace it with --force";
    throw new Failure("bad-input", `${path}: it exists and holds something else; ${advice}`);
  }
  for (const { path, text } of texts) {
    await makeFolder(dirname(path)).catch((error: unknown) => {
      throw failureOf(error, `${path}: cannot write it`);
    });
    await replaceFile(path, text);
  }
}
