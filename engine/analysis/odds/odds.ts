/** The one door to a position's odds. Behind it are the counter and, for all else, the sampler. */

import { LRUCache } from "lru-cache";
import { seededRandom } from "../../rules/random.ts";
import { squareIndex } from "../../rules/square.ts";
import type { Observation } from "../observation.ts";
import type { Habit } from "../habit.ts";
import { sampleOdds } from "./sampler.ts";
import { evenOut, symmetriesOf, turned } from "../symmetry.ts";
import { countAfterMiss, countOdds, mapCounts, type Odds } from "./count.ts";
import { HIT, MISS, positionOf, squaresMarked, type Position } from "../position.ts";

export type { Odds } from "./count.ts";
export { chancesUnder, normalised, sampleFleet } from "./sampler.ts";
export { forEachLayout } from "./share-hits.ts";

/** Five ships have at most 1,300 placements each, and 1,300⁵ is below 2⁵³: doubles are exact. */
const MAX_SHIPS = 5;
/** A position with no more hits than this is an opening. */
const OPENING_HITS = 3;

/** The sampler's work for odds that are shown, and for those that only choose a shot. */
const WORK = { fine: 1_200_000, rough: 300_000 };

/** Openings are slow to count and come again, so other positions must not crowd them out. */
const openings = cacheOf(80_000);
const recent = cacheOf(20_000);

/** Its size is measured in squares, of about 110 bytes each. */
function cacheOf(maxSize: number): LRUCache<string, Odds> {
  return new LRUCache({ maxSize, sizeCalculation: ({ cover }) => cover.length });
}

/**
 * The odds if every layout is as likely as any other. They are exact where they can be counted, and
 * otherwise sampled with the position as the seed, so that they never depend on what was cached.
 */
export function oddsOf(seen: Observation, precision: keyof typeof WORK = "fine"): Odds {
  const { key, symmetry } = standardForm(positionOf(seen));
  const hits = seen.shots.filter(({ result }) => result !== "miss").length;
  const cache = hits <= OPENING_HITS ? openings : recent;
  let odds = cache.get(key) ?? cache.get(precision + key);
  if (!odds) {
    const own = turned(seen, symmetry);
    odds = count(own, hits) ?? sample(own, key, WORK[precision]);
    cache.set(odds.exact ? key : precision + key, odds);
  }
  return mapCounts(odds, (counts) => counts.map((_, square) => counts[symmetry[square]!]!));
}

/** The odds if the enemy has one of these habits. They are always sampled. */
export function oddsUnder(seen: Observation, habits: readonly Habit[], seed: string): Odds {
  const random = seededRandom(seed, "odds", seen.player, seen.shots.length);
  return sampleOdds(positionOf(seen), habits, WORK.rough / 2, random);
}

/** Null if the position is beyond the counter, or no layout fits it. */
function count(seen: Observation, hits: number): Odds | null {
  if (seen.contact !== "any" || seen.lengths.length > MAX_SHIPS) return null;
  return (hits === 0 && fromLastPosition(seen)) || countOdds(positionOf(seen));
}

function sample(seen: Observation, key: string, work: number): Odds {
  const odds = sampleOdds(positionOf(seen), [{ contact: seen.contact }], work, seededRandom(key));
  return seen.shots.length > 0 ? odds : mapCounts(odds, (chances) => evenOut(seen.size, chances));
}

/** A short cut while every shot has missed, if the position before the last is in the cache. */
function fromLastPosition(seen: Observation): Odds | null {
  const last = seen.shots.at(-1);
  const earlier = { ...seen, shots: seen.shots.slice(0, -1) };
  const position = positionOf(earlier);
  if (!last || !openings.has(standardForm(position).key)) return null;
  return countAfterMiss(position, oddsOf(earlier), squareIndex(seen.size, last.square));
}

/** More than the sinkings on any board. */
const SINKINGS = 1024;

/** One key for a position and its mirror images, and the symmetry that takes it to that key's. */
function standardForm(position: Position): { key: string; symmetry: Uint16Array } {
  const { size, contact, announceSinking, lengths, marks, order, sank } = position;
  const hits = squaresMarked(position, HIT);
  const shot = [...hits, ...squaresMarked(position, MISS)];
  const sinkings = hits.filter((square) => sank[square]).map((square) => order[square]!);
  // Of the order of the shots, all that matters is which hits came before which sinkings.
  const told = new Uint16Array(marks);
  for (const square of hits) {
    const earlier = sinkings.filter((sinking) => sinking < order[square]!).length;
    told[square] = HIT + earlier + SINKINGS * sank[square]!;
  }
  const forms = symmetriesOf(size).map((symmetry) => {
    const codes = new Array<number>(marks.length).fill(0);
    for (const square of shot) codes[symmetry[square]!] = told[square]!;
    return { key: String.fromCharCode(...codes), symmetry };
  });
  const { key, symmetry } = forms.reduce((first, form) => (form.key < first.key ? form : first));
  return { key: `${contact} ${announceSinking} ${lengths.join()} ${key}`, symmetry };
}
