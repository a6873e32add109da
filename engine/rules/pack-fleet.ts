import type { RuleSet, Ship } from "../../machines/events.ts";
import { fitsAmong } from "./contact.ts";
import { shipFrom } from "./ship.ts";
import { isOnBoard, squareAt } from "./square.ts";

export type FleetRules = Pick<RuleSet, "size" | "fleet" | "contact">;

/** Enough to get out of a poor start, and few enough to give up on a fleet at once. */
const MAX_COMPARISONS = 2_000_000;

/**
 * One legal fleet, packed from the top left. Null if none was found, and for a fleet that leaves no
 * water, which has nowhere to hide.
 */
export function packFleet(rules: FleetRules): Ship[] | null {
  const { size, fleet } = rules;
  if (fleet.reduce((sum, length) => sum + length, 0) >= size * size) return null;
  const ships: Ship[] = [];
  let comparisons = 0;

  /** Places ships of these lengths, each starting at or after the square with this index. */
  function placeFrom(index: number, lengths: readonly number[]): boolean {
    const choices = new Set(lengths);
    for (; choices.size > 0 && index < size * size && comparisons < MAX_COMPARISONS; index++) {
      for (const length of choices) {
        for (const across of length > 1 ? [true, false] : [true]) {
          const ship = shipFrom(squareAt(size, index), length, across);
          comparisons += ships.length;
          if (!isOnBoard(size, ship.end) || !fitsAmong(rules, ship, ships)) continue;
          ships.push(ship);
          if (placeFrom(index + 1, lengths.toSpliced(lengths.indexOf(length), 1))) return true;
          ships.pop();
        }
      }
    }
    return choices.size === 0;
  }

  return placeFrom(
    0,
    fleet.toSorted((a, b) => b - a),
  )
    ? ships
    : null;
}
