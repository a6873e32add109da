/** What a square is worth to the expert, which is more than its chance of a hit. */

import { huntsOf, savings } from "../hunt.ts";
import { sum } from "../numbers.ts";
import type { Odds } from "../odds/odds.ts";
import { placementsOf } from "../placements.ts";
import { squaresMarked, UNSHOT, type Position } from "../position.ts";
import { DESTROYER, inSmallestCover } from "../vertex-cover.ts";
import type { Policy } from "./playout.ts";

interface Weights {
  /** The worth of hitting a ship that has a hit already. */
  readonly wounded: number;
  /** The worth, on top of 1, of each shot that finding a ship takes off the hunt. */
  readonly saving: number;
  /** The bonus for a square in a smallest cover of the Destroyer's places. */
  readonly cover: number;
}

/** Tuned by play. Where sinkings are not announced, finding a ship settles less. */
const WEIGHTS: Record<"announced" | "unannounced", Weights> = {
  announced: { wounded: 1.5, saving: 0.55, cover: 0.24 },
  unannounced: { wounded: 1.6, saving: 0.16, cover: 0.2 },
};
const SAVING_POWER = 2;
const RARITY_POWER = 0.5;
/** A playout keeps one set of weights throughout. They must be whole, so they are in eighths. */
const PLAYOUT = { wounded: 3, cover: 0.2, scale: 8 };

/** Scores are compared in steps of this, so that no JavaScript engine's rounding breaks a tie. */
const STEP = 2 ** -24;

interface Ranking {
  /** The squares worth a shot, best first. */
  readonly ranked: readonly number[];
  readonly scoreOf: (square: number) => number;
  /** A cheaper form of the same scoring, for playouts. */
  readonly policy?: Policy;
}

export function rankSquares(position: Position, odds: Odds): Ranking {
  const possible = squaresMarked(position, UNSHOT).filter((square) => odds.cover[square]);
  // A certain hit must be fired some time, and costs nothing now.
  const certain = possible.find((square) => odds.cover[square] === odds.layouts);
  if (certain !== undefined) return { ranked: [certain], scoreOf: () => 1 };
  const { scores, policy } = scoreSquares(position, odds);
  const scoreOf = (square: number): number => Math.round(scores[square]! / STEP);
  return { ranked: possible.sort((a, b) => scoreOf(b) - scoreOf(a)), scoreOf, policy };
}

function scoreSquares(position: Position, odds: Odds): { scores: Float64Array; policy: Policy } {
  const { layouts, cover, afloat } = odds;
  const weights = position.announceSinking ? WEIGHTS.announced : WEIGHTS.unannounced;
  const hunts = huntsOf(odds);
  const saved = savings(hunts, "likelySweep", SAVING_POWER);
  const scores = cover.map((count) => (weights.wounded * count) / layouts);
  const bias = new Float64Array(scores.length).fill(1);
  const worthByLength: number[] = [];

  afloat.forEach(({ length, unfound }, index) => {
    const { ships, likelySweep } = hunts[index]!;
    if (ships === 0) return;
    // A long ship turns up during the hunt for a short one, so finding it now saves little.
    const worth = (worthByLength[length] = 1 + weights.saving * saved[index]!);
    const rarity = rarities(position, length, unfound);
    const open = squaresMarked(position, UNSHOT).filter((square) => unfound[square]);
    for (const square of open) {
      const extra = worth * rarity[square]! - weights.wounded;
      scores[square]! += (extra * unfound[square]!) / layouts;
    }
    for (const square of length === DESTROYER ? inSmallestCover(position.size, open) : []) {
      scores[square]! += (weights.cover * worth * ships) / likelySweep;
      bias[square] = 1 + PLAYOUT.cover * ships;
    }
  });

  const worthOf: Policy["worthOf"] = ({ length, unshot }) =>
    Math.round(
      PLAYOUT.scale * (unshot.length < length ? PLAYOUT.wounded : (worthByLength[length] ?? 1)),
    );
  return { scores, policy: { worthOf, bias } };
}

/**
 * For each square, how out of the way the placements through it are; about 1 on average. Later shots
 * will not cross a placement among unlikely squares, so a shot that crosses it now saves one.
 */
function rarities(position: Position, length: number, unfound: Float64Array): Float64Array {
  const sums = new Float64Array(unfound.length);
  const counts = new Float64Array(unfound.length);
  for (const { squares } of placementsOf(position, length)) {
    if (!squares.every((square) => unfound[square])) continue;
    const rarity = sum(squares.map((square) => unfound[square]!)) ** -RARITY_POWER;
    for (const square of squares) sums[square]! += rarity;
    for (const square of squares) counts[square]! += 1;
  }
  const mean = sum(sums) / sum(counts);
  return sums.map((total, square) => total && total / counts[square]! / mean);
}
