import { existsSync } from "node:fs";
import { InvalidArgumentError, Option, type Command } from "commander";
import type { RuleSet } from "../../machines/events.ts";
import { formatFault } from "../formats/fault.ts";
import {
  BOT_TIMEOUT_MS,
  parsePlayer,
  PLAYER_FORMS,
  type PlayerSpec,
} from "../players/player-spec.ts";
import { LIMITS } from "../rules/limits.ts";
import { COURSE_RULE_SETS, isRuleSetName, RULE_SET_NAMES, ruleSets } from "../rules/presets.ts";
import { readSmallText } from "../store/load-fleet.ts";
import { Failure } from "../text/failure.ts";
import { countCharacters } from "../text/quoting.ts";

const MAX_WORKERS = 256;
const MAX_TIMEOUT_MS = 24 * 60 * 60 * 1000;

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

export function textUpTo(limit: number): (text: string) => string {
  return (text) => {
    if (text !== "" && countCharacters(text) <= limit) return text;
    throw new InvalidArgumentError(`It must have 1 to ${limit} characters.`);
  };
}

/** A preset, or the name of a file, which `loadRuleFile` reads. */
function parseRules(text: string): RuleSet | string {
  if (isRuleSetName(text)) return ruleSets[text];
  if (/\.json$/i.test(text) || existsSync(text)) return text;
  throw new InvalidArgumentError(
    `Allowed choices are ${RULE_SET_NAMES.join(", ")}, or a FILE.json.`,
  );
}

/** The program's `preAction` hook, for `rulesOption`. A preset is spared loading the parser. */
export async function loadRuleFile(_: Command, command: Command): Promise<void> {
  const file: unknown = command.getOptionValue("rules");
  if (typeof file !== "string") return;
  const { readRuleFile } = await import("../formats/rule-file.ts");
  const rules = readRuleFile(readSmallText(file));
  if ("code" in rules) throw new Failure("bad-input", formatFault(file, rules));
  command.setOptionValueWithSource("rules", rules, "cli");
}

export function rulesOption(fallback: RuleSet): Option {
  return new Option("--rules <NAME>", `the rule set: ${RULE_SET_NAMES.join(", ")}, or a FILE.json`)
    .argParser(parseRules)
    .default(fallback, fallback.name);
}

export function courseRulesOption(description: string): Option {
  const names = COURSE_RULE_SETS.map(({ name }) => name).join(" or ");
  return new Option("--rules <NAME>", `${names}: ${description}`).argParser((text) => {
    const rules = COURSE_RULE_SETS.find(({ name }) => name === text);
    if (rules) return rules;
    throw new InvalidArgumentError(`It must be ${names}.`);
  });
}

export function courseOption(description: string): Option {
  return new Option("--course <NAME>", description).argParser(textUpTo(4096)).conflicts("rules");
}

export function nameOption(description: string, flag = "--name"): Option {
  return new Option(`${flag} <TEXT>`, description).argParser(textUpTo(LIMITS.nameCharacters));
}

export function seedOption(description: string): Option {
  return new Option("--seed <TEXT>", description).argParser(textUpTo(LIMITS.seedCharacters));
}

export function stepOption(description: string): Option {
  return new Option("--step <N>", description).argParser(wholeNumber(0));
}

export function portOption(description: string): Option {
  return new Option("--port <N>", description).argParser(wholeNumber(0, 65535));
}

export function inputOption(): Option {
  const option = new Option("--input <FILE>", "read this file in place of stdin");
  return option.argParser(textUpTo(4096));
}

export function traceOption(): Option {
  return new Option("--trace", "print each transition, with its checks and guards, to stderr");
}

export function inspectOption(): Option {
  return new Option("--inspect", "serve the inspector and an @xstate/inspect socket until Ctrl-C");
}

/** The text that ends a command's help. */
export function examples(...commands: string[]): string {
  return `\nExample${commands.length > 1 ? "s" : ""}:\n${commands.map((line) => `  ${line}`).join("\n")}`;
}

function parsePlayerArgument(text: string): PlayerSpec {
  const spec = parsePlayer(text);
  if (spec) return spec;
  throw new InvalidArgumentError(`It must be ${PLAYER_FORMS}.`);
}

export function opponentOption(description: string): Option {
  const option = new Option("--opponent <PLAYER>", `${description}: ${PLAYER_FORMS}`);
  return option.argParser(parsePlayerArgument);
}

export function timeoutOption(description = "how long a bot may take over each answer"): Option {
  return new Option("--timeout <MS>", description)
    .argParser(wholeNumber(1, MAX_TIMEOUT_MS))
    .default(BOT_TIMEOUT_MS);
}

export function workersOption(description: string): Option {
  return new Option("--workers <N>", `${description} (default: one for each core)`).argParser(
    wholeNumber(1, MAX_WORKERS),
  );
}

export function trafficOption(): Option {
  return new Option("--traffic", "print every line to and from a bot to stderr");
}

export function logOption(description: string): Option {
  return new Option("--log <FILE>", description).argParser(textUpTo(4096));
}

/** For a command that has `--csv`. It saves the table with `saveSpreadsheet`. */
export function spreadsheetOption(): Option {
  const option = new Option(
    "--spreadsheet <FILE>",
    "save the table of --csv so that Excel opens it",
  );
  return option.argParser((file) => {
    // With the name left out, the first log or program would be taken for it, and replaced.
    if (/\.csv$/i.test(file)) return file;
    throw new InvalidArgumentError("Its name must end in .csv.");
  });
}
