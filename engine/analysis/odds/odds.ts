/** The one door to a position's odds. */

import { LRUCache } from "lru-cache";
import { squareIndex } from "../../rules/square.ts";
import { missing } from "../numbers.ts";
import type { Observation } from "../observation.ts";
import { turned } from "../symmetry.ts";
import { countAfterMiss, countOdds, mapCounts, type Odds } from "./count.ts";
import { estimateOdds } from "./overlap.ts";
import { positionOf } from "./position.ts";
import { standardForm } from "./standard-form.ts";

/** Five ships have at most 1,300 placements each, and 1,300⁵ is below 2⁵³: doubles are exact. */
const MAX_SHIPS = 5;
/** A position with no more hits than this is an opening. */
const OPENING_HITS = 3;

/** Openings are slow to count and come again, so other positions must not crowd them out. */
const openings = cacheOf(80_000);
const recent = cacheOf(20_000);

/** Its size is measured in squares, of about 110 bytes each. */
function cacheOf(maxSize: number): LRUCache<string, Odds> {
  return new LRUCache({ maxSize, sizeCalculation: ({ cover }) => cover.length });
}

/** Exact, unless the position is too much work to count or no layout fits it. */
export function oddsOf(seen: Observation): Odds {
  const position = positionOf(seen);
  const { key, symmetry } = standardForm(position);
  const hits = seen.shots.filter(({ result }) => result !== "miss").length;
  const cache = hits <= OPENING_HITS ? openings : recent;
  const odds = cache.get(key) ?? count(turned(seen, symmetry), hits);
  if (!odds) return estimateOdds(position);
  cache.set(key, odds);
  const from = (square: number): number => symmetry[square] ?? missing();
  return mapCounts(odds, (counts) => counts.map((_, square) => counts[from(square)] ?? missing()));
}

function count(seen: Observation, hits: number): Odds | null {
  if (seen.lengths.length > MAX_SHIPS) return null;
  return (hits === 0 && fromLastPosition(seen)) || countOdds(positionOf(seen));
}

/** A short cut while every shot has missed, if the position before the last is in the cache. */
function fromLastPosition(seen: Observation): Odds | null {
  const last = seen.shots.at(-1);
  const earlier = { ...seen, shots: seen.shots.slice(0, -1) };
  const position = positionOf(earlier);
  if (!last || !openings.has(standardForm(position).key)) return null;
  return countAfterMiss(position, oddsOf(earlier), squareIndex(seen.size, last.square));
}
