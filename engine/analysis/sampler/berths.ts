/** What the sampler works out once for a position: where each ship may lie. */

import { CONTACTS, type Contact } from "../../../machines/events.ts";
import { at, missing } from "../numbers.ts";
import type { Group } from "../odds/groups.ts";
import type { Placement } from "../odds/placements.ts";
import { HIT, squaresMarked, type Position } from "../odds/position.ts";
import { block, noSquares, startOf, startsApart } from "./line-masks.ts";

interface LineStarts {
  readonly line: number;
  readonly starts: number;
}

/** The placements of one group of ships that cover the very same hits, or no hit. */
export interface Berth {
  readonly group: number;
  readonly length: number;
  readonly hits: number;
  /** In each line that has any, their offsets as bits, less those too close to another's hit. */
  readonly lines: Readonly<Record<Contact, readonly LineStarts[]>>;
}

export interface Berths {
  /** The squares that are hit, in the order in which ships are found for them: sinkings first. */
  readonly hits: readonly number[];
  /** For each hit, the berths whose first hit it is. One more list holds those with no hit. */
  readonly byFirstHit: readonly (readonly Berth[])[];
}

export function berthsOf(position: Position, groups: readonly Group[]): Berths {
  const { size, marks, sank } = position;
  const hits = squaresMarked(position, HIT).sort((a, b) => at(sank, b) - at(sank, a));
  const hitSquares = noSquares(size);
  for (const hit of hits) block(hitSquares, size + hit, 1, "any");
  const byFirstHit = Array.from({ length: hits.length + 1 }, (): Berth[] => []);

  function add(group: number, length: number, own: number[], placements: Placement[]): void {
    const starts = noSquares(size);
    for (const placement of placements) {
      const line = Math.floor(startOf(size, placement) / size);
      starts[line] = (starts[line] ?? missing()) | (1 << placement.offset);
    }
    const lines: Record<Contact, LineStarts[]> = { any: [], corners: [], none: [] };
    starts.forEach((all, line) => {
      for (const contact of all === 0 ? [] : CONTACTS) {
        const apart = all & startsApart(hitSquares, line, length, contact);
        if (apart !== 0) lines[contact].push({ line, starts: apart });
      }
    });
    const first = Math.min(hits.length, ...own.map((hit) => hits.indexOf(hit)));
    at(byFirstHit, first).push({ group, length, hits: own.length, lines });
  }

  groups.forEach(({ length, placements }, group) => {
    const unhit = placements.filter((placement) => placement.hits === 0);
    add(group, length, [], unhit);
    const byHits = new Map<string, { own: number[]; alike: Placement[] }>();
    for (const placement of placements) {
      if (placement.hits === 0) continue;
      const own = placement.squares.filter((square) => marks[square] === HIT);
      const berth = byHits.get(own.join()) ?? { own, alike: [] };
      byHits.set(own.join(), berth);
      berth.alike.push(placement);
    }
    for (const { own, alike } of byHits.values()) add(group, length, own, alike);
  });
  return { hits, byFirstHit };
}
