import type { Random } from "../../rules/random.ts";
import { toSquares, type Odds } from "../odds/count.ts";
import { groupsOf } from "../odds/groups.ts";
import { estimateOdds } from "../odds/overlap.ts";
import type { Position } from "../odds/position.ts";
import { creditPlacements } from "./credit.ts";
import type { Habit } from "./habit.ts";
import { sampleLayouts } from "./sample-layouts.ts";

const LAYOUTS = { fewest: 50, most: 20_000 };

/** How many layouts `work` pays for, in units of one ship tried on one square. */
export function layoutsFor({ size, lengths }: Position, work: number): number {
  const layouts = Math.ceil(work / (size * size * lengths.length));
  return Math.min(LAYOUTS.most, Math.max(LAYOUTS.fewest, layouts));
}

/** Where no layout turns up, as when none fits the view, each ship is taken on its own. */
export function sampleOdds(
  position: Position,
  habits: readonly Habit[],
  work: number,
  random: Random,
): Odds {
  const groups = groupsOf(position);
  const sample = sampleLayouts(position, groups, habits, layoutsFor(position, work), random);
  if (!sample) return estimateOdds(position);
  creditPlacements(position.size, groups, sample);
  const { cover, afloat } = toSquares(position, groups, 1);
  // Rounding must not leave a certainty a little over or under 1.
  const chances = cover.map((chance) => (chance > 1 - 1e-9 ? 1 : chance));
  return { exact: false, layouts: 1, cover: chances, afloat };
}
