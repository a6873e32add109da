/**
 * Mean shots with luck taken out. Against a uniformly random fleet, a shot's result less its exact
 * odds has a mean of zero, whoever shoots and whatever came before. So has any multiple of it that
 * was fixed before the shot, and so has a game's sum of those. Taking such sums off the count of
 * shots leaves its mean as it was, and takes out most of its spread.
 */

import type { View } from "../../machines/events.ts";
import { squareIndex } from "../rules/square.ts";
import { observe, type Observation } from "./observation.ts";
import { exactOdds } from "./odds/odds.ts";
import { fitLeavingOut } from "./regression.ts";

export interface LuckSample {
  readonly shots: number;
  /** From `luckTerms`. */
  readonly terms: readonly number[];
}

export interface Estimate {
  readonly meanShots: number;
  /** Null for a single game. */
  readonly standardError: number | null;
}

const TERMS = 4;
/** With fewer games than this for each term, a fit adds more noise than it takes out. */
const GAMES_FOR_A_TERM = 8;

/** The luck of the player whose view this is, as sums whose mean is zero. The most useful first. */
export function luckTerms(view: View): number[] {
  return luckOf(observe(view));
}

export function luckOf(seen: Observation): number[] {
  const terms = new Array<number>(TERMS).fill(0);
  seen.shots.forEach(({ square, result }, index) => {
    const odds = exactOdds({ ...seen, shots: seen.shots.slice(0, index) });
    const chance = odds ? (odds.cover[squareIndex(seen.size, square)] ?? 0) / odds.layouts : 0;
    if (chance === 0 || chance === 1) return;
    const luck = (result === "miss" ? 0 : 1) - chance;
    [Math.log((1 - chance) / chance), 1, chance, 1 / Math.sqrt(chance)].forEach((factor, term) => {
      terms[term] = (terms[term] ?? 0) + factor * luck;
    });
  });
  return terms;
}

/**
 * Each game's luck is priced by a regression on the other games alone. The price then owes nothing
 * to that game, so the mean stays unbiased, and a poor fit on few games shows in the error.
 */
export function takeOutLuck(games: readonly LuckSample[]): Estimate {
  const used = Math.floor(games.length / GAMES_FOR_A_TERM);
  const luck = fitLeavingOut(
    games.map(({ terms }) => terms.slice(0, used)),
    games.map(({ shots }) => shots),
  );
  const adjusted = games.map(({ shots }, game) => shots - (luck[game] ?? 0));
  const count = adjusted.length;
  const meanShots = adjusted.reduce((sum, shots) => sum + shots, 0) / count;
  const squares = adjusted.reduce((sum, shots) => sum + (shots - meanShots) ** 2, 0);
  return { meanShots, standardError: count > 1 ? Math.sqrt(squares / (count - 1) / count) : null };
}
