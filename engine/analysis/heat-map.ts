import type { View } from "../../machines/events.ts";
import { overlapMap } from "./hard.ts";
import { observe, type Observation } from "./observation.ts";
import { exactOdds } from "./odds/odds.ts";
import { HIT, UNSHOT, watersOf } from "./odds/waters.ts";

/**
 * Where the enemy's ships may lie. A layout is a whole fleet that fits all that the player has
 * been told, and `cover[row][col]` is how many of the layouts lie on that square. An estimate has
 * no count of layouts, and its cover holds weights from 0 to 1.
 */
export type HeatMap =
  | { readonly exact: true; readonly layouts: number; readonly cover: number[][] }
  | { readonly exact: false; readonly layouts: null; readonly cover: number[][] };

/** The odds of each square, from a player's view. Exact for fleets of up to five ships. */
export function heatMap(view: View): HeatMap {
  return heatMapOf(observe(view));
}

export function heatMapOf(seen: Observation): HeatMap {
  const { size } = seen;
  const rows = (values: Float64Array): number[][] =>
    Array.from({ length: size }, (_, row) => [...values.subarray(row * size, (row + 1) * size)]);
  const odds = exactOdds(seen);
  if (odds) return { exact: true, layouts: odds.layouts, cover: rows(odds.cover) };
  return { exact: false, layouts: null, cover: rows(estimate(seen)) };
}

/** `hard`'s map, scaled if need be so that each weight reads as a chance. */
function estimate(seen: Observation): Float64Array {
  const waters = watersOf(seen);
  const overlap = overlapMap(waters);
  const most = Math.max(1, ...overlap.filter((_, square) => waters.marks[square] === UNSHOT));
  return overlap.map((ships, square) => (waters.marks[square] === HIT ? 1 : ships / most));
}
