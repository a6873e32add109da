/**
 * Mean shots with luck taken out. Against a uniformly random fleet, a shot's result less its exact
 * odds has a mean of zero, whoever shoots and whatever came before. So has any multiple of it that
 * was fixed before the shot, and so has a game's sum of those. Taking such sums off the count of
 * shots leaves its mean as it was, and takes out most of its spread.
 */

import { squareIndex } from "../rules/square.ts";
import { Playouts, TOLD_HIT, TOLD_MISS } from "./expert/playout.ts";
import { huntsOf, savings } from "./hunt.ts";
import { dot, mean, sum } from "./numbers.ts";
import type { Observation } from "./observation.ts";
import { oddsOf, type Odds } from "./odds/odds.ts";
import { positionOf } from "./position.ts";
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

/** One for `endgameLuck`, and the rest for `modelledLuck`. */
const TERMS = 16;
/** With no more layouts than this, a shot's luck is measured by playing the game out. */
const PLAYED_OUT = 300;
/** With fewer games than this for each term, a fit adds more noise than it takes out. */
const GAMES_FOR_A_TERM = 8;

/** A player's luck in one game, as sums whose mean is zero. The most useful come first. */
export function luckTerms(seen: Observation): number[] {
  const sums = new Array<number>(TERMS).fill(0);
  const upTo = (shots: number): Observation => ({ ...seen, shots: seen.shots.slice(0, shots) });
  let after = oddsOf(upTo(0));
  for (const [index, { square, result, length = 0 }] of seen.shots.entries()) {
    const before = after;
    after = oddsOf(upTo(index + 1));
    // A fleet that cannot be counted at the start is not worth trying at every shot.
    if (!before.exact || !after.exact || before.layouts === 1) break;
    const shot = {
      square: squareIndex(seen.size, square),
      told: result === "miss" ? TOLD_MISS : TOLD_HIT + length,
    };
    const terms =
      before.layouts <= PLAYED_OUT
        ? [endgameLuck(upTo(index), before, shot)]
        : [0, ...Object.values(modelledLuck(seen, before, after, shot))];
    terms.forEach((luck, term) => (sums[term]! += luck));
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
  const branches = new Playouts(positionOf(seen)).after(square);
  const expected = sum(branches.map(({ misses }) => misses)) / layouts;
  const taken = branches.find((branch) => branch.told === told);
  return taken ? taken.misses / taken.layouts - expected : 0;
}

/**
 * Three kinds of luck: a hit, an answer that tells more than most, and a ship found. What each is
 * worth in shots is not known, so each comes at several guessed prices, for the fit to combine.
 */
function modelledLuck(seen: Observation, before: Odds, after: Odds, shot: Shot) {
  const chanceOf = (counts: Float64Array): number => counts[shot.square]! / before.layouts;
  const chance = chanceOf(before.cover);
  const hit = (shot.told === TOLD_MISS ? 0 : 1) - chance;
  const hitAt = (price: number): number => (hit === 0 ? 0 : hit * price);

  const sinkings = seen.announceSinking ? before.afloat.map((one) => chanceOf(one.finishing)) : [];
  const answers = [1 - chance, ...sinkings, sinkings.reduce((rest, one) => rest - one, chance)];
  const entropy = sum(answers.map((one) => (one > 0 ? -one * Math.log(one) : 0)));
  const information = Math.log(before.layouts / after.layouts) - entropy;

  // The ships expected to be unfound fall, on average, by the chance that this shot finds one.
  const [hunts, left] = [huntsOf(before), huntsOf(after)];
  const found = hunts.map(({ length, ships }, index) => {
    const still = sum(left.filter((hunt) => hunt.length === length).map((hunt) => hunt.ships));
    return ships - still - chanceOf(before.afloat[index]!.unfound);
  });
  const foundAt = (prices: readonly number[]): number => dot(found, prices);
  const unfound = sum(hunts.map(({ ships }) => ships));

  return {
    foundBySweepSaved: foundAt(savings(hunts, "sweep", 2)),
    hitByChance: hitAt(chance),
    foundByLongestLikelySweepSaved: foundAt(savings(hunts, "likelySweep", 4)),
    information,
    informationByShipsUnfound: information * unfound,
    foundByLongestSweepSaved: foundAt(savings(hunts, "sweep", 4)),
    hitByRarity: hitAt(1 / Math.sqrt(chance)),
    foundByLikelySweep: foundAt(hunts.map(({ likelySweep }) => likelySweep)),
    foundByLikelySweepSaved: foundAt(savings(hunts, "likelySweep", 2)),
    found: sum(found),
    foundByShortness: foundAt(hunts.map(({ length }) => 1 / length)),
    hit,
    hitByOddsAgainst: hitAt(Math.log((1 - chance) / chance)),
    hitByShipsUnfound: hitAt(unfound),
    hitByDoubt: hitAt(Math.log(before.layouts)),
  };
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
  return plainMean(games.map(({ shots }, game) => shots - luck[game]!));
}

export function plainMean(shots: readonly number[]): Estimate {
  const count = shots.length;
  const meanShots = mean(shots);
  const squares = sum(shots.map((one) => (one - meanShots) ** 2));
  return { meanShots, standardError: count > 1 ? Math.sqrt(squares / (count - 1) / count) : null };
}
