/** The level that expects a hidden fleet, hides its own, and learns over a match. */

import {
  otherPlayer,
  type RuleSet,
  type Ship,
  type Square,
  type View,
} from "../../machines/events.ts";
import type { Random } from "../rules/random.ts";
import { squareAt } from "../rules/square.ts";
import {
  forecast,
  learnFleet,
  NO_LESSONS,
  type Forecast,
  type Lessons,
} from "./admiral/forecast.ts";
import { hidingHabit, learnHiding, NO_HIDING, type HidingRecord } from "./admiral/hiding.ts";
import { rankSquares } from "./expert/score.ts";
import { hardShot } from "./hard.ts";
import { fleetIn, observeAs, ownerOf, type Observation } from "./observation.ts";
import { oddsUnder, sampleFleet } from "./odds/odds.ts";
import { emptyPosition, emptyPositionOf, keyOf, positionOf } from "./position.ts";

/** It scores squares as the expert does, but from odds that weigh each fleet by the enemy's habits. */
export function admiralShot(seen: Observation, seed: string, earlier: readonly View[]): Square {
  const { habits } = forecastOf(recall(seen.size, earlier), seen);
  const [best] = rankSquares(positionOf(seen), oddsUnder(seen, habits, seed)).ranked;
  return best === undefined ? hardShot(seen, seed) : squareAt(seen.size, best);
}

/** Null if the sampler finds no fleet, as on a very crowded board. */
export function admiralFleet(
  rules: RuleSet,
  random: Random,
  earlier: readonly View[],
): Ship[] | null {
  const empty = emptyPosition(rules);
  return sampleFleet(empty, hidingHabit(recall(rules.size, earlier).hiding, empty), random);
}

/** The admiral's memory of a match: a fold over its own views of the earlier games. */
interface Memory {
  readonly lessons: Lessons;
  readonly hiding: HidingRecord;
}

const BLANK: Memory = { lessons: NO_LESSONS, hiding: NO_HIDING };

/** Each match's latest memory, kept under its first view, so that each game is learnt from once. */
const memories = new WeakMap<View, { size: number; views: readonly View[]; memory: Memory }>();
const forecasts = new WeakMap<Memory, { key: string; made: Forecast }>();

/** Games on a board of another size teach nothing. */
function recall(size: number, earlier: readonly View[]): Memory {
  const [first] = earlier;
  if (!first) return BLANK;
  const last = memories.get(first);
  const isSameMatch =
    last?.size === size && last.views.every((view, game) => view === earlier[game]);
  const known = isSameMatch ? last : { views: [], memory: BLANK };
  if (known.views.length === earlier.length) return known.memory;
  const memory = earlier
    .slice(known.views.length)
    .reduce((past, view) => learn(past, view, size), known.memory);
  memories.set(first, { size, views: [...earlier], memory });
  return memory;
}

function learn(memory: Memory, view: View, size: number): Memory {
  const seen = observeAs(view, ownerOf(view) ?? 0);
  const enemy = observeAs(view, otherPlayer(seen.player));
  if (seen.size !== size) return memory;
  const ships = fleetIn(view, seen.player) ?? [];
  const { lessons, hiding } = memory;
  return {
    lessons: seen.shots.length > 0 ? learnFleet(lessons, forecastOf(memory, seen), seen) : lessons,
    hiding: enemy.shots.length > 0 ? learnHiding(hiding, enemy, ships) : hiding,
  };
}

function forecastOf(memory: Memory, seen: Observation): Forecast {
  const [key, last] = [keyOf(seen), forecasts.get(memory)];
  if (last?.key === key) return last.made;
  const made = forecast(memory.lessons, emptyPositionOf(seen));
  forecasts.set(memory, { key, made });
  return made;
}
