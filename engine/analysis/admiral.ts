/** The level that expects a hidden fleet, hides its own, and learns over a match. */

import type { RuleSet, Ship, Square, View } from "../../machines/events.ts";
import type { Random } from "../rules/random.ts";
import { squareAt } from "../rules/square.ts";
import { hidingHabit } from "./admiral/hiding.ts";
import { expectedHabits, recall } from "./admiral/memory.ts";
import { rankSquares } from "./expert/score.ts";
import { hardShot } from "./hard.ts";
import type { Observation } from "./observation.ts";
import { oddsUnder } from "./odds/odds.ts";
import { emptyPosition, positionOf } from "./odds/position.ts";
import { sampleFleet } from "./sampler/sample-fleet.ts";

/** It scores squares as the expert does, but from odds that weigh each fleet by the enemy's habits. */
export function admiralShot(seen: Observation, seed: string, earlier: readonly View[]): Square {
  const habits = expectedHabits(recall(seen, earlier), seen);
  const [best] = rankSquares(positionOf(seen), oddsUnder(seen, habits, seed)).ranked;
  return best === undefined ? hardShot(seen, seed) : squareAt(seen.size, best);
}

/** Null if the sampler finds no fleet, as on a very crowded board. */
export function admiralFleet(
  rules: RuleSet,
  random: Random,
  earlier: readonly View[],
): Ship[] | null {
  const board = emptyPosition(rules);
  const habit = hidingHabit(recall(board, earlier).hiding, board);
  return sampleFleet(rules, habit, random);
}
