/** Where the admiral puts its own ships. */

import type { Ship } from "../../../machines/events.ts";
import { covers } from "../../rules/ship.ts";
import { borderWeight, type BorderWeights } from "../border.ts";
import { sum } from "../numbers.ts";
import type { Observation } from "../observation.ts";
import { startOf } from "../placements.ts";
import type { Position } from "../position.ts";
import { tabulate, type Habit } from "../habit.ts";
import { NO_SHOTS, recordShots, type ShotRecord } from "./shot-record.ts";

/** The shortest ship is the last to be found. Hiding only that one leaves no pattern in the rest. */
const SHORTEST: BorderWeights = [3, 7, 24];
/** For the others, where ships may not touch: one that sinks on the border gives less water away. */
const APART: BorderWeights = [1.5, 6, 10];

/**
 * How strongly to favour a placement for each shot that the enemy takes to reach it. A bold style
 * beats an enemy that never changes, and is punished by one that learns.
 */
const STYLES = [0.2, 0.7, 0.08];
/** Added to the count of games, so that a pattern in the first few is not trusted too far. */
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

export function hidingHabit(hiding: HidingRecord, { size, contact, lengths }: Position): Habit {
  const { games, waits } = hiding.enemyShots;
  const boldness = STYLES[styleOf(hiding)]! / (games + DOUBT);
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

/** Chosen by UCB, from the record alone, so a game's style can be worked out again afterwards. */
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

/**
 * The shots that the enemy took, or would have taken, to sink the fleet. With n ships unfound, the
 * last would on average turn up n / (n + 1) of the way through the rest of its sweep.
 */
function shotsNeeded({ size, lengths, shots }: Observation, ships: readonly Ship[]): number {
  const misses = shots.filter(({ result }) => result === "miss").length;
  const unfound = ships.filter((ship) => !shots.some(({ square }) => covers(ship, square))).length;
  const least = misses + sum(lengths);
  return least + (Math.max(0, SWEEP * size * size - least) * unfound) / (unfound + 1);
}
