import { squareIndex } from "../../rules/square.ts";
import type { Observation } from "../observation.ts";
import { turned, turnedBack } from "../symmetry.ts";
import { countAfterMiss, countOdds, mapCounts, type Odds } from "./count.ts";
import { Memory } from "./memory.ts";
import { standardForm } from "./standard-form.ts";
import { watersOf } from "./waters.ts";

/** Five ships have at most 1,300 placements each, and 1,300⁵ is below 2⁵³: doubles are exact. */
const MAX_SHIPS = 5;
/** A position with no more hits than this is an opening. */
const OPENING_HITS = 3;

/**
 * Openings are slow to count and come again, so other positions must not crowd them out. Room is
 * measured in squares, of about 110 bytes each.
 */
const openings = new Memory<Odds | null>(80_000);
const recent = new Memory<Odds | null>(20_000);

/**
 * Null if the position is too much work to count, or no layout fits it. Counts are whole numbers,
 * so they are the same whether they were remembered, turned or counted afresh.
 */
export function exactOdds(seen: Observation): Odds | null {
  if (seen.lengths.length > MAX_SHIPS) return null;
  const waters = watersOf(seen);
  const { key, symmetry } = standardForm(waters);
  const hits = seen.shots.filter(({ result }) => result !== "miss").length;
  const odds = (hits <= OPENING_HITS ? openings : recent).recall(key, symmetry.length, () => {
    const odds = (hits === 0 && fromLastPosition(seen)) || countOdds(waters);
    return odds && mapCounts(odds, (counts) => turned(counts, symmetry));
  });
  return odds && mapCounts(odds, (counts) => turnedBack(counts, symmetry));
}

/** A short cut while every shot has missed, if the position before the last is remembered. */
function fromLastPosition(seen: Observation): Odds | null {
  const last = seen.shots.at(-1);
  const earlier = { ...seen, shots: seen.shots.slice(0, -1) };
  const waters = watersOf(earlier);
  const before = last && openings.has(standardForm(waters).key) && exactOdds(earlier);
  return before ? countAfterMiss(waters, before, squareIndex(seen.size, last.square)) : null;
}
