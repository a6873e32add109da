import { freeze } from "immer";
import type { Level, Player, RuleSet } from "../../machines/events.ts";
import { LIMITS } from "./limits.ts";

/** A named rule set, and how `play` goes under it. */
export interface Preset {
  readonly rules: RuleSet;
  readonly dialogue: "eecs183" | "umbc" | "classic";
  /** Who plays and who moves first, unless flags say otherwise; or the course's menu asks. */
  readonly lineup: { readonly opponent: Level; readonly first: Player } | "menu";
  /** The one length that the dialogue takes for player 0's moves, if it insists on one. */
  readonly moveCharacters: number | null;
}

const classic: Preset = {
  rules: {
    name: "classic",
    size: 10,
    labels: "A1",
    fleet: [5, 4, 3, 3, 2],
    allowedFleets: "standard",
    announceSinking: true,
    repeatedShot: "refused",
    maxRounds: LIMITS.rounds,
  },
  dialogue: "classic",
  lineup: { opponent: "hard", first: 0 },
  moveCharacters: null,
};

/** The one place that lists rule sets by name. docs/rules.md compares them. */
const PRESETS = {
  eecs183: {
    rules: {
      ...classic.rules,
      name: "eecs183",
      size: 8,
      labels: "1A",
      allowedFleets: "up-to-five",
      repeatedShot: "miss",
      maxRounds: 20,
    },
    dialogue: "eecs183",
    lineup: "menu",
    moveCharacters: 2,
  },
  umbc: {
    rules: {
      ...classic.rules,
      name: "umbc",
      labels: "A0",
      allowedFleets: "any",
      announceSinking: false,
      repeatedShot: "miss",
    },
    dialogue: "umbc",
    lineup: { opponent: "medium", first: 1 },
    moveCharacters: null,
  },
  classic,
  salvo: { ...classic, rules: { ...classic.rules, name: "salvo", contact: "any", turn: "salvo" } },
  russian: {
    ...classic,
    rules: {
      ...classic.rules,
      name: "russian",
      fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1],
      contact: "none",
      turn: "until-miss",
    },
  },
} satisfies Record<string, Preset>;

export type RuleSetName = keyof typeof PRESETS;
export const RULE_SET_NAMES = Object.keys(PRESETS) as RuleSetName[];

/** The rule sets by name. */
export const ruleSets = freeze(
  Object.fromEntries(RULE_SET_NAMES.map((name) => [name, PRESETS[name].rules])),
  true,
) as Readonly<Record<RuleSetName, RuleSet>>;

/** The rule sets of the courses, whose programs print games that can be read back. */
export const COURSE_RULE_SETS = [ruleSets.eecs183, ruleSets.umbc];

export function isRuleSetName(name: string): name is RuleSetName {
  return Object.hasOwn(PRESETS, name);
}

/** A rule set with a name of its own is played as `classic` is. */
export function presetOf({ name }: Pick<RuleSet, "name">): Preset {
  return isRuleSetName(name) ? PRESETS[name] : classic;
}
