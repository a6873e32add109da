/** A rough model of the hunt for ships that have no hit yet, which is where most shots go. */

import { sum } from "./numbers.ts";
import type { Odds } from "./odds/odds.ts";

/** The hunt for the ships of one length. */
export interface Hunt {
  readonly length: number;
  /** How many ships of this length are expected to have no hit. */
  readonly ships: number;
  /** About how many shots would sweep all the squares where one may lie. */
  readonly sweep: number;
  /** The same, with unlikely squares counting for less. */
  readonly likelySweep: number;
}

/** In the order of `odds.afloat`. */
export function huntsOf({ layouts, afloat }: Odds): Hunt[] {
  return afloat.map(({ length, unfound }) => {
    const counts = unfound.filter((count) => count > 0);
    const total = sum(counts);
    const likelySweep = total && (total * total) / sum(counts.map((one) => one * one)) / length;
    return { length, ships: total / length / layouts, sweep: counts.length / length, likelySweep };
  });
}

/**
 * For each length, about how many shots are saved when one such ship is found. The same shots hunt
 * all ships, so the whole hunt is a little longer than the longest alone: the `power`-norm of all.
 */
export function savings(hunts: Hunt[], measure: "sweep" | "likelySweep", power: number): number[] {
  const all = sum(hunts.map((hunt) => hunt.ships * hunt[measure] ** power));
  return hunts.map((hunt) => {
    const own = hunt[measure] ** power;
    const others = Math.max(0, all - Math.min(1, hunt.ships) * own);
    return (others + own) ** (1 / power) - others ** (1 / power);
  });
}
