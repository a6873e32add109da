import type { View } from "../../machines/events.ts";
import { observe, type Observation } from "./observation.ts";
import { oddsOf } from "./odds/odds.ts";

/**
 * Where the enemy's ships may lie. A layout is a whole fleet that fits all that the player has
 * been told, and `cover[row][col]` is how many of the layouts lie on that square. An estimate has
 * no count of layouts, and its cover holds chances from 0 to 1.
 */
export type HeatMap =
  | { readonly exact: true; readonly layouts: number; readonly cover: number[][] }
  | { readonly exact: false; readonly layouts: null; readonly cover: number[][] };

/** The odds of each square, from a player's view. Exact for up to five ships that may touch. */
export function heatMap(view: View): HeatMap {
  return heatMapOf(observe(view));
}

export function heatMapOf(seen: Observation): HeatMap {
  const { size } = seen;
  const { exact, layouts, cover } = oddsOf(seen);
  const rows = Array.from({ length: size }, (_, row) => [
    ...cover.slice(row * size, (row + 1) * size),
  ]);
  return exact ? { exact, layouts, cover: rows } : { exact, layouts: null, cover: rows };
}
