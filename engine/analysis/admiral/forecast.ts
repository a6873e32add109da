/** What the admiral expects of the enemy's next fleet, and how a game changes that. */

import { LRUCache } from "lru-cache";
import { CONTACTS } from "../../../machines/events.ts";
import { seededRandom } from "../../rules/random.ts";
import { addAt, at, sum } from "../numbers.ts";
import type { Observation } from "../observation.ts";
import { groupsOf } from "../odds/groups.ts";
import {
  emptyPositionOf,
  keyOf,
  positionOf,
  type Position,
  type Waters,
} from "../odds/position.ts";
import { creditPlacements } from "../sampler/credit.ts";
import { tabulate, type Habit } from "../sampler/habit.ts";
import { countStarts, startOf } from "../sampler/line-masks.ts";
import { sampleLayouts } from "../sampler/sample-layouts.ts";
import { layoutsFor } from "../sampler/sample-odds.ts";
import { extendHistory, NO_HISTORY, timesUsed, type History } from "./clues.ts";
import { COMMON_HABITS, commonHabits, stricter } from "./common-habits.ts";
import { fittedWeights, gatherClues, NO_FIT, refit, type Fit, type LengthClues } from "./fit.ts";

/** The first shares of the habit of using a place again, and of the fitted one under each contact. */
const LEARNT_SHARES = [0.03, 0.15, 0.1, 0.05];
const FIRST_SHARES = [...COMMON_HABITS.map(({ share }) => share), ...LEARNT_SHARES];
/** The first shares count as this many games. */
const FIRST_GAMES = 2;
const DECAY = 0.96;
/** The weight of a place that has not been used, to an enemy that uses its places again. */
const UNUSED = 0.002;
/** The sampler's work, as in `layoutsFor`. */
const WORK = 50_000;

export interface Lessons {
  readonly history: History;
  readonly fit: Fit;
  /** For each habit, the faded sum of its chances of having made each game's fleet. */
  readonly credit: readonly number[];
}

export const NO_LESSONS: Lessons = {
  history: NO_HISTORY,
  fit: NO_FIT,
  credit: FIRST_SHARES.map(() => 0),
};

export interface Forecast {
  /** The common habits, and after a first game the learnt ones, each scaled to its share. */
  readonly habits: readonly Habit[];
  readonly clues: readonly LengthClues[];
}

const commonByWaters = new LRUCache<string, Habit[]>({ max: 8 });

export function forecast({ history, fit, credit }: Lessons, waters: Waters): Forecast {
  const { size, contact, lengths } = waters;
  const common =
    commonByWaters.get(keyOf(waters)) ?? commonHabits(waters).map((habit) => scaled(habit, waters));
  commonByWaters.set(keyOf(waters), common);
  const clues = history === NO_HISTORY ? [] : gatherClues(history, waters);
  const habits = [...common];
  if (clues.length > 0) {
    const again = tabulate(
      size,
      lengths,
      (one) => UNUSED + timesUsed(history.ships.get(one.length), one),
    );
    const weights = fittedWeights(fit, size, clues);
    const fitted = CONTACTS.map((own) => ({ contact: stricter(contact, own), weights }));
    habits.push(...[{ contact, weights: again }, ...fitted].map((habit) => scaled(habit, waters)));
  }
  const shared = habits.map((habit, index) => {
    const share = FIRST_GAMES * at(FIRST_SHARES, index) + at(credit, index);
    return { ...habit, logScale: (habit.logScale ?? 0) + Math.log(share) };
  });
  return { habits: shared, clues };
}

/** Scaled so that its layouts weigh 1 in all, or nothing if the board has no room for the habit. */
function scaled(habit: Habit, waters: Waters): Habit {
  const { sample } = draw(emptyPositionOf(waters), [habit]);
  return { ...habit, logScale: sample ? -sample.logTotal : -Infinity };
}

function draw(position: Position, habits: readonly Habit[]) {
  const groups = groupsOf(position);
  const random = seededRandom("forecast", position.order.join());
  return {
    groups,
    sample: sampleLayouts(position, groups, habits, layoutsFor(position, WORK), random),
  };
}

/** Each habit's chance, and for each length each placement's and each square's. */
function chancesOf(position: Position, habits: readonly Habit[]) {
  const { size } = position;
  const { groups, sample } = draw(position, habits);
  if (!sample) return null;
  creditPlacements(size, groups, sample);
  const [ofPlacements, ofSquares] = [
    new Map<number, Float64Array>(),
    new Map<number, Float64Array>(),
  ];
  for (const { length, placements } of groups) {
    const starts = ofPlacements.get(length) ?? new Float64Array(countStarts(size));
    const squares = ofSquares.get(length) ?? new Float64Array(size * size);
    ofPlacements.set(length, starts);
    ofSquares.set(length, squares);
    for (const one of placements) {
      addAt(starts, startOf(size, one), one.layouts);
      for (const square of one.squares) addAt(squares, square, one.layouts);
    }
  }
  const ofHabits = habits.map((habit) =>
    sum(sample.layouts.map((one) => (one.habit === habit ? one.weight : 0))),
  );
  return { ofHabits, ofPlacements, ofSquares };
}

/** A lost game leaves some ships unseen. Each of their places then counts by its chance. */
export function learnFleet(
  lessons: Lessons,
  { habits, clues }: Forecast,
  seen: Observation,
): Lessons {
  const found = chancesOf(positionOf(seen), habits);
  if (!found) return lessons;
  const credit = lessons.credit.map((past, index) => DECAY * past + (found.ofHabits[index] ?? 0));
  const history = extendHistory(lessons.history, seen, found.ofSquares);
  const fitted = credit.slice(-CONTACTS.length);
  const likeliest = habits[credit.length - CONTACTS.length + fitted.indexOf(Math.max(...fitted))];
  const expected = likeliest && chancesOf(emptyPositionOf(seen), [likeliest]);
  const fit = expected
    ? refit(lessons.fit, clues, expected.ofPlacements, found.ofPlacements)
    : lessons.fit;
  return { history, fit, credit };
}
