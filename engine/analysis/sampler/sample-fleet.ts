import type { RuleSet, Ship } from "../../../machines/events.ts";
import type { Random } from "../../rules/random.ts";
import { at, fraction } from "../numbers.ts";
import { groupsOf, type Group } from "../odds/groups.ts";
import { emptyPosition } from "../odds/position.ts";
import type { Habit } from "./habit.ts";
import { shipFromStart } from "./line-masks.ts";
import { sampleLayouts, type Draft } from "./sample-layouts.ts";

/** One fleet is picked from this many, which brings it close to the habit's own chances. */
const LAYOUTS = 300;

/** A random fleet of this habit, or null if none was found. `groups` may narrow each ship's choice. */
export function sampleFleet(
  rules: RuleSet,
  habit: Habit,
  random: Random,
  groups: readonly Group[] = groupsOf(emptyPosition(rules)),
): Ship[] | null {
  const sample = sampleLayouts(emptyPosition(rules), groups, [habit], LAYOUTS, random);
  if (!sample) return null;
  const { layouts } = sample;
  let point = fraction(random);
  let draft: Draft = layouts.find(({ weight }) => (point -= weight) < 0) ?? at(layouts, 0);
  const ships: Ship[] = [];
  for (; draft.parent && draft.berth; draft = draft.parent) {
    ships.unshift(shipFromStart(rules.size, draft.start, draft.berth.length));
  }
  return ships;
}
