import { freeze } from "immer";
import type { RuleSet } from "../../machines/events.ts";
import { LIMITS } from "../limits.ts";

export const RULE_SET_NAMES = ["eecs183", "umbc", "classic"] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

const fleet = [5, 4, 3, 3, 2];

/** The rule sets by name. docs/rules.md compares them. */
export const ruleSets: Readonly<Record<RuleSetName, RuleSet>> = freeze(
  {
    eecs183: {
      name: "eecs183",
      size: 8,
      labels: "1A",
      fleet,
      allowedFleets: "up-to-five",
      announceSinking: true,
      repeatedShot: "miss",
      maxRounds: 20,
    },
    umbc: {
      name: "umbc",
      size: 10,
      labels: "A0",
      fleet,
      allowedFleets: "any",
      announceSinking: false,
      repeatedShot: "miss",
      maxRounds: LIMITS.rounds,
    },
    classic: {
      name: "classic",
      size: 10,
      labels: "A1",
      fleet,
      allowedFleets: "standard",
      announceSinking: true,
      repeatedShot: "refused",
      maxRounds: LIMITS.rounds,
    },
  },
  true,
);
