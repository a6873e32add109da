/**
 * Mean shots with luck taken out. Against a uniformly random fleet, a shot's result less its exact
 * odds has a mean of zero, whoever shoots and whatever came before. So has any multiple of it that
 * was fixed before the shot, and so has a game's sum of those. Taking such sums off the count of
 * shots leaves its mean as it was, and takes out most of its spread.
 */

import type { View } from "../../machines/events.ts";
import { squareIndex } from "../rules/square.ts";
import { Playouts, TOLD_HIT, TOLD_MISS } from "./expert/playout.ts";
import { quarriesOf, savings } from "./hunt.ts";
import { observe, type Observation } from "./observation.ts";
import type { Odds } from "./odds/count.ts";
import { exactOdds } from "./odds/odds.ts";
import { watersOf } from "./odds/waters.ts";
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

const TERMS = 16;
/** With no more layouts than this, a playout prices a shot's luck. */
const PLAYED_OUT = 300;
/** With fewer games than this for each term, a fit adds more noise than it takes out. */
const GAMES_FOR_A_TERM = 8;

/** The luck of the player whose view this is, as sums whose mean is zero. The most useful first. */
export function luckTerms(view: View): number[] {
  return luckOf(observe(view));
}

export function luckOf(seen: Observation): number[] {
  const sums = new Array<number>(TERMS).fill(0);
  const upTo = (shots: number): Observation => ({ ...seen, shots: seen.shots.slice(0, shots) });
  let after = exactOdds(upTo(0));
  for (const [index, { square, result, length = 0 }] of seen.shots.entries()) {
    const before = after;
    after = exactOdds(upTo(index + 1));
    // A fleet that cannot be counted at the start is not worth trying at every shot.
    if (!before || !after || before.layouts === 1) break;
    const shot = {
      square: squareIndex(seen.size, square),
      told: result === "miss" ? TOLD_MISS : TOLD_HIT + length,
    };
    const terms =
      before.layouts <= PLAYED_OUT
        ? [endgameLuck(upTo(index), before, shot)]
        : [0, ...modelledLuck(seen, before, after, shot)];
    terms.forEach((luck, term) => (sums[term] = (sums[term] ?? 0) + luck));
  }
  return sums;
}

interface Shot {
  readonly square: number;
  readonly told: number;
}

/** The misses that a playout expects after this answer, less those that it expected before. */
function endgameLuck(seen: Observation, { layouts, cover }: Odds, { square, told }: Shot): number {
  if (cover[square] === 0) return 0;
  const branches = new Playouts(watersOf(seen)).after(square);
  const expected = branches.reduce((sum, { misses }) => sum + misses, 0) / layouts;
  const taken = branches.find((branch) => branch.told === told);
  return taken ? taken.misses / taken.layouts - expected : 0;
}

/** Three kinds of luck (a hit, a telling answer, a ship found), each at several guessed prices. */
function modelledLuck(seen: Observation, before: Odds, after: Odds, shot: Shot): number[] {
  const chanceOf = (counts?: Float64Array): number => (counts?.[shot.square] ?? 0) / before.layouts;
  const chance = chanceOf(before.cover);
  const hit = (shot.told === TOLD_MISS ? 0 : 1) - chance;
  const hitAt = (price: number): number => (hit === 0 ? 0 : hit * price);

  const sinkings = seen.announceSinking ? before.afloat.map((one) => chanceOf(one.finishing)) : [];
  const answers = [1 - chance, ...sinkings, sinkings.reduce((rest, one) => rest - one, chance)];
  const entropy = answers.reduce((sum, one) => (one > 0 ? sum - one * Math.log(one) : sum), 0);
  const surprise = Math.log(before.layouts / after.layouts) - entropy;

  // The ships expected to be unfound fall, on average, by the chance that this shot finds one.
  const quarries = quarriesOf(before);
  const left = quarriesOf(after);
  const found = quarries.map(({ length, ships }, index) => {
    const still = left.find((quarry) => quarry.length === length)?.ships ?? 0;
    return ships - still - chanceOf(before.afloat[index]?.unfound);
  });
  const foundAt = (prices: readonly number[]): number =>
    found.reduce((sum, luck, index) => sum + luck * (prices[index] ?? 0), 0);
  const unfound = quarries.reduce((sum, { ships }) => sum + ships, 0);

  return [
    foundAt(savings(quarries, "sweep", 2)),
    hitAt(chance),
    foundAt(savings(quarries, "likelySweep", 4)),
    surprise,
    surprise * unfound,
    foundAt(savings(quarries, "sweep", 4)),
    hitAt(1 / Math.sqrt(chance)),
    foundAt(quarries.map(({ likelySweep }) => likelySweep)),
    foundAt(savings(quarries, "likelySweep", 2)),
    foundAt(quarries.map(() => 1)),
    foundAt(quarries.map(({ length }) => 1 / length)),
    hitAt(1),
    hitAt(Math.log((1 - chance) / chance)),
    hitAt(unfound),
    hitAt(Math.log(before.layouts)),
  ];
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
