/** What the admiral expects of the enemy's next fleet, and how a game changes that. */

import { LRUCache } from "lru-cache";
import { CONTACTS, type Contact } from "../../../machines/events.ts";
import { borderWeight, type BorderWeights } from "../border.ts";
import type { Observation } from "../observation.ts";
import { chancesUnder, normalised } from "../odds/odds.ts";
import { emptyPositionOf, keyOf, positionOf, type Position } from "../position.ts";
import { tabulate, type Habit } from "../habit.ts";
import { extendHistory, NO_HISTORY, timesUsed, type History } from "./clues.ts";
import { fittedWeights, gatherClues, NO_FIT, refit, type Fit, type LengthClues } from "./fit.ts";

/** A way of placing a fleet that the admiral expects of a stranger. */
interface CommonHabit {
  /** The chance that a stranger has it. */
  readonly share: number;
  readonly border?: BorderWeights;
  /** Whether `border` is for the shortest ships alone. */
  readonly shortestOnly?: boolean;
  readonly contact?: Contact;
  readonly touching?: number;
}

/** Tuned by play. A small share is enough for a strong habit, since a few shots give it away. */
const COMMON_HABITS: readonly CommonHabit[] = [
  { share: 0.68 },
  { share: 0.1, contact: "corners" },
  { share: 0.04, contact: "none" },
  { share: 0.03, touching: 20 },
  { share: 0.03, border: [2, 4, 12], shortestOnly: true },
  { share: 0.02, border: [2, 4, 5] },
  { share: 0.03, border: [2, 4, 5], contact: "corners" },
  { share: 0.02, border: [0.03, 0.01, 0.01] },
  { share: 0.04, border: [2, 200, 200] },
  { share: 0.01, border: [1, 100, 3000] },
];

function stricter(one: Contact, other: Contact): Contact {
  return CONTACTS.indexOf(one) > CONTACTS.indexOf(other) ? one : other;
}

function commonHabits({ size, contact: rule, lengths }: Position): Habit[] {
  return COMMON_HABITS.map(({ border, shortestOnly, contact = "any", touching }) => ({
    contact: stricter(rule, contact),
    touching: rule === "any" ? touching : undefined,
    weights:
      border &&
      tabulate(size, shortestOnly ? lengths.slice(-1) : lengths, (one) =>
        borderWeight(size, one, border),
      ),
  }));
}

/** The first shares of the learnt habits: using a place again, then the fitted one for each contact. */
const LEARNT_SHARES = [0.03, 0.15, 0.1, 0.05];
const FIRST_SHARES = [...COMMON_HABITS.map(({ share }) => share), ...LEARNT_SHARES];
/** The first shares weigh as much as the evidence of this many games. */
const FIRST_GAMES = 2;
const DECAY = 0.96;
/** The weight of a place that has not been used, to an enemy that uses its places again. */
const UNUSED = 0.002;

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

const commonByKey = new LRUCache<string, Habit[]>({ max: 8 });

/** `empty` is the position before the first shot. */
export function forecast({ history, fit, credit }: Lessons, empty: Position): Forecast {
  const { size, contact, lengths } = empty;
  const common =
    commonByKey.get(keyOf(empty)) ?? commonHabits(empty).map((habit) => normalised(habit, empty));
  commonByKey.set(keyOf(empty), common);
  const clues = history === NO_HISTORY ? [] : gatherClues(history, empty);
  const habits = [...common];
  if (clues.length > 0) {
    const again = tabulate(
      size,
      lengths,
      (one) => UNUSED + timesUsed(history.ships.get(one.length), one),
    );
    const weights = fittedWeights(fit, size, clues);
    const fitted = CONTACTS.map((own) => ({ contact: stricter(contact, own), weights }));
    habits.push(
      ...[{ contact, weights: again }, ...fitted].map((habit) => normalised(habit, empty)),
    );
  }
  const shared = habits.map((habit, index) => {
    const share = FIRST_GAMES * FIRST_SHARES[index]! + credit[index]!;
    return { ...habit, logScale: (habit.logScale ?? 0) + Math.log(share) };
  });
  return { habits: shared, clues };
}

/** A lost game leaves some ships unseen. Each of their places then counts by its chance. */
export function learnFleet(
  lessons: Lessons,
  { habits, clues }: Forecast,
  seen: Observation,
): Lessons {
  const found = chancesUnder(positionOf(seen), habits);
  if (!found) return lessons;
  const credit = lessons.credit.map((past, index) => DECAY * past + (found.ofHabits[index] ?? 0));
  const history = extendHistory(lessons.history, seen, found.ofSquares);
  const fitted = credit.slice(-CONTACTS.length);
  const likeliest = habits[credit.length - CONTACTS.length + fitted.indexOf(Math.max(...fitted))];
  const expected = likeliest && chancesUnder(emptyPositionOf(seen), [likeliest]);
  const fit = expected
    ? refit(lessons.fit, clues, expected.ofPlacements, found.ofPlacements)
    : lessons.fit;
  return { history, fit, credit };
}
