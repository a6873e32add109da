/** The `play` command that runs a script in its folder. */

import type { GameCreated, RuleSet } from "../../../machines/events.ts";
import { writeRuleFile } from "../../formats/rule-file.ts";
import { parseRuleSet } from "../../formats/rule-set.ts";
import { formatPlayer } from "../../players/player-spec.ts";
import { presetOf } from "../../rules/presets.ts";
import { shellWord } from "../../text/shell.ts";
import { RULES_FILE, STDIN_FILE, type DraftScript } from "./draft-script.ts";

/** Whether a name, with `--max-rounds` if need be, gives these rules. */
function isPreset(rules: RuleSet): boolean {
  const preset = { ...presetOf(rules).rules, maxRounds: rules.maxRounds };
  return writeRuleFile(preset) === writeRuleFile(rules);
}

/** The rule set as `play` can be given it, or why it cannot be. */
export function playableRules({ rules, first }: GameCreated): RuleSet | string {
  // After the menu player 0 always begins. Under any other name, the same rules have no menu.
  const needsNewName = presetOf(rules).lineup === "menu" && first !== 0;
  const named = needsNewName ? { ...rules, name: `${rules.name}-no-menu` } : rules;
  const read = isPreset(named) ? named : parseRuleSet(named);
  return "message" in read ? `play cannot be given this rule set: ${read.message}` : read;
}

/** The file that the command reads its rules from, if it needs one. */
export function ruleFiles(rules: RuleSet): [name: string, text: string][] {
  return isPreset(rules) ? [] : [[RULES_FILE, writeRuleFile(rules)]];
}

export function playCommand({ options }: DraftScript): string {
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
