import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { GameCreated, RuleSet } from "../../../machines/events.ts";
import { RULES_FILE, STDIN_FILE } from "../../dialogues/script/draft-script.ts";
import { scriptOf, type Script } from "../../dialogues/script/script-of.ts";
import { readRuleFile, writeRuleFile } from "../../formats/rule-file.ts";
import { formatPlayer } from "../../players/player-spec.ts";
import { LIMITS } from "../../rules/limits.ts";
import { presetOf } from "../../rules/presets.ts";
import { logUpTo, readCapped, readLogFile } from "../../store/read-file.ts";
import { makeFolder } from "../../store/durable.ts";
import { replaceFile } from "../../store/replace-file.ts";
import { describeError } from "../../system/system-error.ts";
import { print, warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";
import { shellWord } from "../../text/shell.ts";

export interface ScriptOptions {
  readonly output: string;
  readonly step?: number;
  readonly force?: boolean;
}

/** `battleship script`. Stdout is the command alone, so that a program can run it. */
export async function writeScript(file: string, options: ScriptOptions): Promise<void> {
  const { events } = logUpTo(file, readLogFile(file), options.step, warn);
  const rules = playableRules(file, events[0] as GameCreated);
  const script = await scriptOf(events, rules);
  const files = new Map(script.files);
  if (!isPreset(rules)) files.set(RULES_FILE, writeRuleFile(rules));

  await writeFiles(files, options);
  for (const caveat of script.caveats) warn(`Note: ${caveat}`);
  warn(`Wrote ${[...files.keys()].join(", ")} in ${options.output}. In that folder, run:`);
  await print(`${playCommand(script)}\n`);
  if (script.stopsAt !== null) throw new Failure("failed", "");
}

/** Whether a name, with `--max-rounds` if need be, gives these rules. */
function isPreset(rules: RuleSet): boolean {
  const preset = { ...presetOf(rules).rules, maxRounds: rules.maxRounds };
  return writeRuleFile(preset) === writeRuleFile(rules);
}

function playableRules(file: string, { rules, first }: GameCreated): RuleSet {
  // After the menu player 0 always begins. Under any other name, the same rules have no menu.
  const needsNewName = presetOf(rules).lineup === "menu" && first !== 0;
  const named = needsNewName ? { ...rules, name: `${rules.name}-no-menu` } : rules;
  const read = isPreset(named) ? named : readRuleFile(writeRuleFile(named));
  if (!("code" in read)) return read;
  throw new Failure("failed", `${file}:1: play cannot be given this rule set: ${read.message}`);
}

function playCommand({ options }: Script): string {
  const { rules, files, first, opponent, name, opponentName, seed, smore } = options;
  const isUsualLength = !isPreset(rules) || rules.maxRounds === presetOf(rules).rules.maxRounds;
  const flags = {
    rules: isPreset(rules) ? rules.name : RULES_FILE,
    "max-rounds": isUsualLength ? undefined : String(rules.maxRounds),
    opponent: opponent && formatPlayer(opponent),
    name,
    "opponent-name": opponentName,
    seed,
  };
  const words = [
    ...files,
    first === undefined ? undefined : ["HUMAN", "COMP"][first],
    ...Object.entries(flags).flatMap(([flag, value]) => {
      if (value === undefined) return [];
      // On its own, a value such as --version would be taken for a flag.
      return value.startsWith("-") ? [`--${flag}=${value}`] : [`--${flag}`, value];
    }),
    smore ? undefined : "--no-smore",
    "--input",
    STDIN_FILE,
  ];
  return `battleship play ${words.flatMap((word) => (word ? shellWord(word) : [])).join(" ")}`;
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
    try {
      await makeFolder(dirname(path));
      await replaceFile(path, text);
    } catch (error) {
      throw new Failure("failed", `${path}: cannot write it: ${describeError(error)}`);
    }
  }
}
