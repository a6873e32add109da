/** A rule set as JSON: a preset, and what to change in it. docs/rules.md describes it. */

import * as v from "valibot";
import {
  ALLOWED_FLEETS,
  CONTACTS,
  LABELS,
  REPEATED_SHOTS,
  TURNS,
  type RuleSet,
} from "../../machines/events.ts";
import { findSecrecyFault, RULE_FIELDS, rulesSchema } from "../game/event-schema.ts";
import { UP_TO_FIVE } from "../rules/fleet.ts";
import { LIMITS } from "../rules/limits.ts";
import { RULE_SET_NAMES, ruleSets } from "../rules/presets.ts";
import { packFleet } from "../rules/random-fleet.ts";
import { cut, quote, toJson } from "../text/quoting.ts";

const fileSchema = v.partial(v.object({ extends: v.picklist(RULE_SET_NAMES), ...RULE_FIELDS }));
type Key = keyof typeof fileSchema.entries;

const oneOf = (values: readonly string[]): string =>
  `one of ${values.map((value) => `"${value}"`).join(", ")}`;

const EXPECTED: Record<Key, string> = {
  extends: oneOf(RULE_SET_NAMES),
  name: `text of up to ${LIMITS.nameCharacters} characters`,
  size: "a whole number from 5 to 26",
  labels: oneOf(LABELS),
  fleet: "a list of ships' lengths, each from 1 to 26, such as [4, 3, 2]",
  allowedFleets: oneOf(ALLOWED_FLEETS),
  announceSinking: "true or false",
  repeatedShot: oneOf(REPEATED_SHOTS),
  maxRounds: `a whole number from 1 to ${LIMITS.rounds}`,
  contact: oneOf(CONTACTS),
  turn: oneOf(TURNS),
};

export const RULES_EXAMPLE = '{ "extends": "classic", "size": 12 }';

export interface RuleFault {
  /** Null where the fault is no one key's. */
  readonly key: string | null;
  readonly message: string;
}

const canPack = (rules: RuleSet): boolean => packFleet(rules) !== null;

/** Strict, unlike the library: a slip here would otherwise change the game in silence. */
export function parseRuleSet(json: unknown, canPlace = canPack): RuleSet | RuleFault {
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    return { key: null, message: `a rule set is one JSON object, such as ${RULES_EXAMPLE}` };
  }
  for (const [key, value] of Object.entries(json)) {
    const message = findValueFault(key, value);
    if (message) return { key, message };
  }
  const { extends: base = "classic", ...changes } = v.parse(fileSchema, json);
  const rules = { ...ruleSets[base], ...changes };
  return findConflict(rules, canPlace) ?? v.parse(rulesSchema, rules);
}

function findValueFault(key: string, value: unknown): string | null {
  if (!Object.hasOwn(EXPECTED, key)) {
    return `${quote(key)} is not a rule; the keys are ${Object.keys(EXPECTED).join(", ")}`;
  }
  if (v.is(fileSchema.entries[key as Key], value)) return null;
  // Writing out thousands of levels would overflow the stack.
  const isNested = Object.values(value ?? {}).some((part) => part instanceof Object);
  const shown = isNested ? "nested" : cut(toJson(value), 60);
  return `${key} is ${shown}; it must be ${EXPECTED[key as Key]}`;
}

/** What is wrong with rules that are each sound alone. */
function findConflict(rules: RuleSet, canPlace: typeof canPack): RuleFault | null {
  const { size, fleet, contact = "any", allowedFleets } = rules;
  const secrecy = findSecrecyFault(rules);
  if (secrecy) return { key: "turn", message: `turn: ${secrecy}` };
  const named = `the fleet ${cut(fleet.join(", "), 100)}`;
  const { ships, shortest, longest } = UP_TO_FIVE;
  const isUpToFive =
    fleet.length <= ships && fleet.every((length) => length >= shortest && length <= longest);
  if (allowedFleets === "up-to-five" && !isUpToFive) {
    return {
      key: "fleet",
      message: `${named} breaks "allowedFleets": "up-to-five"; set that to "standard"`,
    };
  }
  if (canPlace(rules)) return null;
  const where = `a board of size ${size}${contact === "any" ? "" : ` with "contact": "${contact}"`}`;
  return { key: "fleet", message: `${named} cannot be placed on ${where}` };
}
