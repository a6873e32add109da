/** How a room's rule set is written, in a message and in the room's file. */

import * as v from "valibot";
import type { RuleSet } from "../../machines/events.ts";
import { ruleSetTitle } from "../formats/describe.ts";
import { parseRuleSet } from "../formats/rule-set.ts";
import { rulesSchema } from "../game/event-schema.ts";
import { formatOf } from "../rules/log-format.ts";
import { RULE_SET_NAMES, ruleSets, type RuleSetName } from "../rules/presets.ts";
import { printable } from "../text/quoting.ts";

export type RoomRules = RuleSetName | RuleSet;

const nameOr = (whole: v.GenericSchema<unknown, RuleSet>): v.GenericSchema<unknown, RoomRules> =>
  v.lazy((rules) => (typeof rules === "object" ? whole : v.picklist(RULE_SET_NAMES)));

export const roomRulesSchema = nameOr(rulesSchema);

/** What a client asks for is read as strictly as a rule file, but for the search for a legal fleet. */
export const askedRulesSchema = nameOr(
  v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const rules = parseRuleSet(dataset.value, (rules) => v.is(rulesSchema, rules));
      if (!("message" in rules)) return rules;
      addIssue({ message: rules.message });
      return NEVER;
    }),
  ),
);

export function isSameRuleSet(one: RuleSet, other: RuleSet): boolean {
  const keys = Object.keys({ ...one, ...other }) as (keyof RuleSet)[];
  return keys.every((key) => String(one[key]) === String(other[key]));
}

/** For a player who asked for other rules than the room's. */
export function describeOtherRules(played: RuleSet, asked: RuleSet): string {
  const [ours, theirs] = [played, asked].map((rules) => printable(ruleSetTitle(rules)));
  return `the room plays ${ours}, not ${ours === theirs ? "the rules of that name that you gave" : theirs}`;
}

/** A preset goes by its name, and any other rule set whole. */
export function toRoomRules(rules: RuleSet): RoomRules {
  return RULE_SET_NAMES.find((name) => isSameRuleSet(ruleSets[name], rules)) ?? rules;
}

export function fromRoomRules(rules: RoomRules): RuleSet {
  return typeof rules === "string" ? ruleSets[rules] : rules;
}

/** Every client knows the presets of log format 1. Anything else it must say that it knows. */
export function isHouseRules(rules: RoomRules): boolean {
  return typeof rules !== "string" || formatOf(ruleSets[rules]) > 1;
}
