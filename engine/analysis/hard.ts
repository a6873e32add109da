import type { Square } from "../../machines/events.ts";
import { bestSquare } from "./best-square.ts";
import type { Observation } from "./observation.ts";
import { groupsOf } from "./odds/groups.ts";
import type { Placement } from "./odds/placements.ts";
import { HIT, lengthsAfloat, squaresMarked, UNSHOT, watersOf, type Waters } from "./odds/waters.ts";
import { DESTROYER, inSmallestCover } from "./vertex-cover.ts";

const ROUNDS = 12;
/** Tuned by play. Overlap alone leaves gaps that take more shots to search. */
const COVER_BIAS = 1.25;

/** Where the most placements overlap, leaning to the fewest squares that must find the Destroyer. */
export function hardShot(seen: Observation, seed: string): Square {
  const waters = watersOf(seen);
  const overlap = overlapMap(waters);
  const open = squaresMarked(waters, UNSHOT);
  const cover = lengthsAfloat(waters).includes(DESTROYER) ? inSmallestCover(seen.size, open) : null;
  const scoreOf = (square: number): number =>
    (overlap[square] ?? 0) * (cover?.has(square) ? COVER_BIAS : 1);
  return bestSquare(seen, seed, open, scoreOf);
}

/**
 * How many ships to expect on each square, taking each ship on its own. Exactly one ship lies on
 * a hit, so each hit has a pull on the placements through it, which is raised or lowered, round
 * after round, until about one does.
 */
export function overlapMap(waters: Waters): Float64Array {
  const fleet = groupsOf(waters);
  const hits = squaresMarked(waters, HIT);
  const pull = new Float64Array(waters.marks.length).fill(1);
  const overlap = new Float64Array(waters.marks.length);
  for (let round = hits.length > 0 ? ROUNDS : 1; round > 0; round--) {
    overlap.fill(0);
    for (const { ships, placements } of fleet) spread(ships, placements, pull, overlap);
    // Half a step, since the hits of one ship all pull at once.
    for (const hit of hits) pull[hit] = (pull[hit] ?? 1) / Math.sqrt(overlap[hit] || 1);
  }
  return overlap;
}

/** Shares `ships` out among the placements, each by the pull of its squares. */
function spread(
  ships: number,
  placements: readonly Placement[],
  pull: Float64Array,
  overlap: Float64Array,
): void {
  const weights = placements.map(({ squares, hits }) =>
    hits === 0 ? 1 : squares.reduce((weight, square) => weight * (pull[square] ?? 1), 1),
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  placements.forEach(({ squares }, index) => {
    const share = (ships * (weights[index] ?? 0)) / total;
    for (const square of squares) overlap[square] = (overlap[square] ?? 0) + share;
  });
}
