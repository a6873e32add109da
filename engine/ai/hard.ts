import type { Square } from "../../machines/events.ts";
import { bestSquare } from "./best-square.ts";
import type { Observation } from "./observation.ts";
import { groupsOf } from "./odds/groups.ts";
import type { Placement } from "./odds/placements.ts";
import { HIT, squaresMarked, UNSHOT, watersOf, type Waters } from "./odds/waters.ts";

const ROUNDS = 12;

/** Where the most placements of the ships overlap. */
export function hardShot(seen: Observation, seed: string): Square {
  const waters = watersOf(seen);
  const overlap = overlapMap(waters);
  return bestSquare(seen, seed, squaresMarked(waters, UNSHOT), (square) => overlap[square] ?? 0);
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
