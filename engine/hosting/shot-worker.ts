/** A thread in which the hosted computer thinks, and fleets are searched for. */

import { LRUCache } from "lru-cache";
import type { Level, Player, RuleSet, Ship, Square, View } from "../../machines/events.ts";
import { observe } from "../analysis/observation.ts";
import { parseRuleSet } from "../formats/rule-set.ts";
import { viewOf } from "../game/view.ts";
import { chooseFleet } from "../players/choose-fleet.ts";
import { chooseShot } from "../players/choose-shot.ts";
import { readLogFile } from "../store/read-file.ts";
import { isPassing } from "../system/system-error.ts";

/** `earlier` holds the paths of the logs of a chain of rematches, oldest first. */
export type ShotQuestion = [level: Level, view: View, seed: string, earlier: readonly string[]];
export type FleetQuestion = [
  level: Level,
  rules: RuleSet,
  seed: string,
  player: Player,
  earlier: readonly string[],
];

/** The admiral learns from a view only once, if it is given the same object each time. */
const views = new LRUCache<string, View>({ max: 1000 });

export function shot([level, view, seed, earlier]: ShotQuestion): Square {
  return chooseShot(level, view, seed, viewsOf(earlier, observe(view).player));
}

export function fleet([level, rules, seed, player, earlier]: FleetQuestion): Ship[] {
  return chooseFleet(level, rules, seed, player, viewsOf(earlier, player));
}

/** Why a rule set cannot be played, which may take a search to find out. */
export function ruleFault(rules: RuleSet): string | null {
  const parsed = parseRuleSet(rules);
  return "message" in parsed ? parsed.message : null;
}

function viewsOf(logs: readonly string[], player: Player): View[] {
  return logs.flatMap((log) => {
    const key = `${player} ${log}`;
    const view = views.get(key) ?? readView(log, player);
    views.set(key, view);
    return view ? [view] : [];
  });
}

/** A game whose log has been removed or damaged is forgotten. */
function readView(log: string, player: Player): View | undefined {
  try {
    const { events } = readLogFile(log);
    return events.at(-1)?.type === "game.ended" ? viewOf(events, player) : undefined;
  } catch (error) {
    if (isPassing(error)) throw error;
    return undefined;
  }
}
