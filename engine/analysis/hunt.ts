/** A rough model of the hunt for ships that have no hit yet, which is where most shots go. */

import type { Odds } from "./odds/count.ts";

export interface Quarry {
  readonly length: number;
  /** How many ships of this length are expected to have no hit. */
  readonly ships: number;
  /** About how many shots would sweep all the squares where one may lie. */
  readonly sweep: number;
  /** The same, with unlikely squares counting for less. */
  readonly likelySweep: number;
}

/** In the order of `odds.afloat`. */
export function quarriesOf({ layouts, afloat }: Odds): Quarry[] {
  return afloat.map(({ length, unfound }) => {
    let open = 0;
    let sum = 0;
    let sumOfSquares = 0;
    for (const count of unfound) {
      if (count > 0) open++;
      sum += count;
      sumOfSquares += count * count;
    }
    const likelySweep = sum && (sum * sum) / sumOfSquares / length;
    return { length, ships: sum / length / layouts, sweep: open / length, likelySweep };
  });
}

/**
 * For each quarry, about how much shorter the hunt gets when one of its ships is found. One hunt
 * serves all ships, so it lasts a little longer than the longest would alone: a norm of them all.
 */
export function savings(
  quarries: readonly Quarry[],
  measure: "sweep" | "likelySweep",
  power: number,
): number[] {
  const all = quarries.reduce((sum, quarry) => sum + quarry.ships * quarry[measure] ** power, 0);
  return quarries.map((quarry) => {
    const own = quarry[measure] ** power;
    const others = Math.max(0, all - Math.min(1, quarry.ships) * own);
    return (others + own) ** (1 / power) - others ** (1 / power);
  });
}
