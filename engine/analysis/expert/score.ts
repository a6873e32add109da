/** What a square is worth to the expert, which is more than its chance of a hit. */

import { quarriesOf, savings } from "../hunt.ts";
import type { Odds } from "../odds/count.ts";
import { squaresMarked, UNSHOT, type Waters } from "../odds/waters.ts";
import { DESTROYER, inSmallestCover } from "../vertex-cover.ts";
import type { Style } from "./playout.ts";

interface Weights {
  /** The worth of hitting a ship that has a hit already. */
  readonly wounded: number;
  /** The worth, on top of 1, of each shot that finding a ship takes off the hunt. */
  readonly saving: number;
  /** The power to which a place's rarity is raised. */
  readonly rarity: number;
  /** The bonus for a square in a smallest cover of the Destroyer's places. */
  readonly cover: number;
}

/** Tuned by play. Where sinkings are not announced, finding a ship settles less. */
const WEIGHTS: Record<"announced" | "unannounced", Weights> = {
  announced: { wounded: 1.5, saving: 0.55, rarity: 0.5, cover: 0.24 },
  unannounced: { wounded: 1.6, saving: 0.16, rarity: 0.5, cover: 0.2 },
};
const SAVING_POWER = 2;
/** A playout cannot weigh each position afresh. It needs whole numbers, so it counts in eighths. */
const PLAYOUT = { wounded: 3, cover: 0.2, scale: 8 };

export interface Appraisal {
  readonly scores: Float64Array;
  /** The same judgement, as far as a playout can afford it. */
  readonly style: Style;
}

export function appraise(waters: Waters, odds: Odds): Appraisal {
  const { layouts, cover, afloat } = odds;
  const weights = waters.announceSinking ? WEIGHTS.announced : WEIGHTS.unannounced;
  const quarries = quarriesOf(odds);
  const saved = savings(quarries, "likelySweep", SAVING_POWER);
  const scores = cover.map((count) => (weights.wounded * count) / layouts);
  const bias = new Float64Array(scores.length).fill(1);
  const worthByLength: number[] = [];

  afloat.forEach(({ length, unfound }, index) => {
    const { ships = 0, likelySweep = 0 } = quarries[index] ?? {};
    if (ships === 0) return;
    // A long ship turns up during the hunt for a short one, so finding it now saves little.
    const worth = (worthByLength[length] = 1 + weights.saving * (saved[index] ?? 0));
    const rarity = rarities(waters.size, length, unfound, weights.rarity);
    const open = squaresMarked(waters, UNSHOT).filter((square) => unfound[square]);
    for (const square of open) {
      const extra = worth * (rarity[square] ?? 0) - weights.wounded;
      scores[square] = (scores[square] ?? 0) + (extra * (unfound[square] ?? 0)) / layouts;
    }
    for (const square of length === DESTROYER ? inSmallestCover(waters.size, open) : []) {
      scores[square] = (scores[square] ?? 0) + (weights.cover * worth * ships) / likelySweep;
      bias[square] = 1 + PLAYOUT.cover * ships;
    }
  });

  const worthOf: Style["worthOf"] = ({ length, unshot }) =>
    Math.round(
      PLAYOUT.scale * (unshot.length < length ? PLAYOUT.wounded : (worthByLength[length] ?? 1)),
    );
  return { scores, style: { worthOf, biasOf: (square) => bias[square] ?? 1 } };
}

/**
 * For each square, how out of the way the places through it are; about 1 on average. A place among
 * unlikely squares will not be swept up by later shots, so a shot that takes it in saves one.
 */
function rarities(
  size: number,
  length: number,
  unfound: Float64Array,
  power: number,
): Float64Array {
  const sums = new Float64Array(unfound.length);
  const places = new Float64Array(unfound.length);
  for (const along of [1, size]) {
    for (let line = 0; line < size; line++) {
      const edge = along === 1 ? line * size : line;
      for (let end = 0, open = 0; end < size; end++) {
        const last = edge + end * along;
        open = unfound[last] ? open + 1 : 0;
        if (open < length) continue;
        const first = last - (length - 1) * along;
        let likelihood = 0;
        for (let at = first; at <= last; at += along) likelihood += unfound[at] ?? 0;
        const rarity = likelihood ** -power;
        for (let at = first; at <= last; at += along) {
          sums[at] = (sums[at] ?? 0) + rarity;
          places[at] = (places[at] ?? 0) + 1;
        }
      }
    }
  }
  const mean = total(sums) / total(places);
  return sums.map((sum, square) => sum && sum / (places[square] ?? 1) / mean);
}

function total(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0);
}
