/** Where the admiral puts its own ships. */

import type { Ship } from "../../../machines/events.ts";
import { covers } from "../../rules/ship.ts";
import { borderWeight, type BorderWeights } from "../border.ts";
import { at, sum } from "../numbers.ts";
import type { Observation } from "../observation.ts";
import { startOf } from "../placements.ts";
import type { Waters } from "../position.ts";
import { tabulate, type Habit } from "../habit.ts";
import { NO_SHOTS, recordShots, type ShotRecord } from "./shot-record.ts";

/** The shortest ship is the last to be found, and hiding it alone gives the others away to no one. */
const SHORTEST: BorderWeights = [3, 7, 24];
/** Where ships may not touch, a sunk ship on the border shows less water. */
const APART: BorderWeights = [1.5, 6, 10];

/**
 * How hard to lean to the placements that the enemy reaches late, for each shot of the wait. A bold
 * style beats an enemy that never changes, and is punished by one that learns.
 */
const STYLES = [0.2, 0.7, 0.08];
/** The record is trusted as if this many games had shown no pattern. */
const DOUBT = 3;
/** UCB's exploration weight, in shots: a style that has been tried little gets the benefit of the doubt. */
const CURIOSITY = 7;
const DECAY = 0.99;
/** The share of the board that a good hunter has fired at when it is sure to have found every ship. */
const SWEEP = 0.65;

export interface HidingRecord {
  readonly enemyShots: ShotRecord;
  /** For each style, the faded sums of its games and of the shots that the enemy needed in them. */
  readonly trials: readonly { readonly games: number; readonly shots: number }[];
}

export const NO_HIDING: HidingRecord = {
  enemyShots: NO_SHOTS,
  trials: STYLES.map(() => ({ games: 0, shots: 0 })),
};

export function hidingHabit(hiding: HidingRecord, { size, contact, lengths }: Waters): Habit {
  const { games, waits } = hiding.enemyShots;
  const boldness = at(STYLES, styleOf(hiding)) / (games + DOUBT);
  const longest = new Map([...waits].map(([length, sums]) => [length, Math.max(...sums)]));
  const weights = tabulate(size, lengths, (one) => {
    const isShortest = one.length === lengths.at(-1);
    const border = isShortest ? SHORTEST : contact === "any" ? null : APART;
    const wait =
      (waits.get(one.length)?.[startOf(size, one)] ?? 0) - (longest.get(one.length) ?? 0);
    // The floor keeps every placement possible, so that a fleet can always be finished.
    const lean = Math.exp(Math.max(-20, boldness * wait));
    return lean * (border && one.length > 1 ? borderWeight(size, one, border) : 1);
  });
  return { contact, weights };
}

/** It follows from the record alone, so a game's style can be worked out again afterwards. */
function styleOf({ trials }: HidingRecord): number {
  const all = sum(trials.map(({ games }) => games));
  const mean = sum(trials.map(({ shots }) => shots)) / (all || 1);
  // Each style starts with one average game, so that one unlucky game does not end it.
  const hopes = trials.map(
    ({ games, shots }) => (shots + mean) / (games + 1) + CURIOSITY / Math.sqrt(games + 1),
  );
  return hopes.indexOf(Math.max(...hopes));
}

/** `enemy` is what the enemy was told of the admiral's `ships`. */
export function learnHiding(
  hiding: HidingRecord,
  enemy: Observation,
  ships: readonly Ship[],
): HidingRecord {
  const used = styleOf(hiding);
  const trials = hiding.trials.map(({ games, shots }, style) => ({
    games: DECAY * games + (style === used ? 1 : 0),
    shots: DECAY * shots + (style === used ? shotsNeeded(enemy, ships) : 0),
  }));
  return { enemyShots: recordShots(hiding.enemyShots, enemy), trials };
}

/** An enemy that lost is given the rest of its sweep, of which the last of n ships takes n / (n + 1). */
function shotsNeeded({ size, lengths, shots }: Observation, ships: readonly Ship[]): number {
  const misses = shots.filter(({ result }) => result === "miss").length;
  const unfound = ships.filter((ship) => !shots.some(({ square }) => covers(ship, square))).length;
  const least = misses + sum(lengths);
  return least + (Math.max(0, SWEEP * size * size - least) * unfound) / (unfound + 1);
}
