/** Comparing two games, event by event. */

import type { GameEvent, Ship } from "../../machines/events.ts";

/** These say when and how an event came about, not what happened. */
const INCIDENTAL = ["seq", "id", "at", "line", "menu", "whatIfFrom", "cause"];

export interface FieldDifference {
  /** As in `rules.maxRounds` or `players.0.name`. */
  readonly field: string;
  /** Each game's value; undefined where it has none. */
  readonly values: readonly [unknown, unknown];
}

/** A fleet is the same in whatever order its ships, and each ship's ends, were given. */
function sortedShips(ships: readonly Ship[]): string[] {
  return ships
    .map(({ start, end }) =>
      [start, end]
        .map(({ row, col }) => `${row},${col}`)
        .sort()
        .join(" "),
    )
    .sort();
}

function fieldsOf(event: GameEvent): Map<string, unknown> {
  const fields = new Map<string, unknown>();
  const add = (prefix: string, from: object): void => {
    for (const [name, value] of Object.entries(from)) {
      if (name === "rules" || name === "players" || prefix === "players.") {
        add(`${prefix}${name}.`, value as object);
      } else if (!INCIDENTAL.includes(name)) fields.set(prefix + name, value);
    }
  };
  add("", event);
  if (event.type === "fleet.placed") fields.set("ships", sortedShips(event.ships));
  if (event.type === "shot.fired") fields.set("repeat", event.repeat ?? false);
  return fields;
}

/** Events of different types differ in that alone. */
export function differingFields(one: GameEvent, other: GameEvent): FieldDifference[] {
  if (one.type !== other.type) return [{ field: "type", values: [one.type, other.type] }];
  const [first, second] = [fieldsOf(one), fieldsOf(other)];
  return [...new Set([...first.keys(), ...second.keys()])]
    .map((field) => ({ field, values: [first.get(field), second.get(field)] as const }))
    .filter(({ values }) => JSON.stringify(values[0]) !== JSON.stringify(values[1]));
}

/** The first step, from `from` on, at which the games differ or only one goes on. */
export function firstDifference(
  one: readonly GameEvent[],
  other: readonly GameEvent[],
  from = 0,
): number | null {
  for (let step = from; step < Math.max(one.length, other.length); step++) {
    const [first, second] = [one[step], other[step]];
    if (!first || !second || differingFields(first, second).length > 0) return step;
  }
  return null;
}
