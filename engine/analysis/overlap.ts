import { sum } from "./numbers.ts";
import { groupsOf } from "./placements.ts";
import { HIT, squaresMarked, type Position } from "./position.ts";

const ROUNDS = 12;

/**
 * How many ships to expect on each square, taking each ship on its own. Exactly one ship lies on
 * a hit, so the placements through each hit are weighted up or down until about one does.
 */
export function overlapMap(position: Position): Float64Array {
  const fleet = groupsOf(position);
  const hits = squaresMarked(position, HIT);
  const pull = new Float64Array(position.marks.length).fill(1);
  const overlap = new Float64Array(position.marks.length);
  for (let round = hits.length > 0 ? ROUNDS : 1; round > 0; round--) {
    overlap.fill(0);
    for (const { ships, placements } of fleet) {
      const weights = placements.map(({ squares, hits }) =>
        hits === 0 ? 1 : squares.reduce((weight, square) => weight * pull[square]!, 1),
      );
      const total = sum(weights);
      placements.forEach(({ squares }, index) => {
        const share = (ships * weights[index]!) / total;
        for (const square of squares) overlap[square]! += share;
      });
    }
    // Half a step, since the hits of one ship all pull at once.
    for (const hit of hits) pull[hit] = pull[hit]! / Math.sqrt(overlap[hit]! || 1);
  }
  return overlap;
}
