import type { Level, Player, RuleSet, Ship, View } from "../../machines/events.ts";
import { admiralFleet } from "../analysis/admiral.ts";
import { randomFleet } from "../rules/random-fleet.ts";
import { seededRandom } from "../rules/random.ts";
import { checkArguments } from "./choose-shot.ts";

/**
 * Where a computer opponent puts its ships. Only `admiral` hides them; the others take the seed's
 * random fleet. `earlier` is as for `chooseShot`.
 */
export function chooseFleet(
  level: Level,
  rules: RuleSet,
  seed: string,
  player: Player,
  earlier: readonly View[] = [],
): Ship[] {
  checkArguments(level, earlier);
  if (!rules?.fleet) throw new TypeError("rules is a rule set, such as ruleSets.classic");
  const random = seededRandom(seed, "fleet", player);
  const hidden = level === "admiral" ? admiralFleet(rules, random, earlier) : null;
  const ships = hidden ?? randomFleet(rules, random);
  if (!ships) throw new RangeError("the rule set's fleet is too large to place at random");
  return ships;
}
