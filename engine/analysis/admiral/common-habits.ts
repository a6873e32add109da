/** The ways of placing a fleet that the admiral expects of a stranger. */

import { CONTACTS, type Contact } from "../../../machines/events.ts";
import { borderWeight, type BorderWeights } from "../border.ts";
import type { Waters } from "../odds/position.ts";
import { tabulate, type Habit } from "../sampler/habit.ts";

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
export const COMMON_HABITS: readonly CommonHabit[] = [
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

export function stricter(one: Contact, other: Contact): Contact {
  return CONTACTS.indexOf(one) > CONTACTS.indexOf(other) ? one : other;
}

export function commonHabits({ size, contact: rule, lengths }: Waters): Habit[] {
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
