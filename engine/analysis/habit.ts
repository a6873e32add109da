import type { Contact } from "../../machines/events.ts";
import { countStarts, placementsOf, startOf, type Placement } from "./placements.ts";
import { emptyPosition } from "./position.ts";

/** A number for each placement of each length: `table.get(length)[startOf(size, placement)]`. */
export type PlacementTable = ReadonlyMap<number, Float64Array>;

/** A way of placing fleets. A layout's weight is the product of its placements' weights. */
export interface Habit {
  /** How close its ships may come: the rule set's own rule, or a stricter one. */
  readonly contact: Contact;
  /** A length that is left out has a weight of 1 everywhere. */
  readonly weights?: PlacementTable;
  /** Multiplies the weight of a ship that lies beside another. */
  readonly touching?: number;
  /** The logarithm of a factor on all its layouts, which sets it against other habits. */
  readonly logScale?: number;
}

/** A value for every placement of these lengths on the empty board. */
export function tabulate(
  size: number,
  lengths: Iterable<number>,
  valueOf: (placement: Placement) => number,
): PlacementTable {
  const board = emptyPosition({ size, fleet: [] });
  const table = new Map<number, Float64Array>();
  for (const length of new Set(lengths)) {
    const values = new Float64Array(countStarts(size));
    for (const one of placementsOf(board, length)) values[startOf(size, one)] = valueOf(one);
    table.set(length, values);
  }
  return table;
}
