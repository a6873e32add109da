import type { RuleSet } from "../../machines/events.ts";
import { toJson } from "../text/quoting.ts";
import { invalid, type Fault } from "./fault.ts";
import { readJson } from "./json.ts";
import { parseRuleSet, RULES_EXAMPLE } from "./rule-set.ts";

export function readRuleFile(text: string): RuleSet | Fault {
  const json = readJson(text, RULES_EXAMPLE);
  if ("code" in json) return json;
  const rules = parseRuleSet(json.value);
  if (!("message" in rules)) return rules;
  return invalid(json.lineOf(rules.key === null ? [] : [rules.key]), rules.message);
}

/** Every rule, so that the file does not depend on a preset. */
export function writeRuleFile(rules: RuleSet): string {
  const lines = Object.entries(rules).map(([key, value]) => `  "${key}": ${toJson(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}
