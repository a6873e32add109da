/** What the sampler works out once for a position: where each ship may lie. */

import { CONTACTS, type Contact } from "../../../machines/events.ts";
import type { Habit } from "../habit.ts";
import { countStarts, holdingsOf, startOf, type Group } from "../placements.ts";
import { HIT, squaresMarked, type Position } from "../position.ts";
import { block, clearStarts, noSquares, startsApart, type LineMasks } from "./line-masks.ts";

interface LineStarts {
  readonly line: number;
  readonly starts: number;
}

/** A `Holding` as bit masks. Each group has one more, for its placements with no hit. */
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
  const { size, sank } = position;
  const hits = squaresMarked(position, HIT).sort((a, b) => sank[b]! - sank[a]!);
  const hitSquares = noSquares(size);
  for (const hit of hits) block(hitSquares, size + hit, 1, "any");
  const byFirstHit = Array.from({ length: hits.length + 1 }, (): Berth[] => []);
  const unhit = groups.map(({ placements }, group) => ({
    group,
    hits: [],
    placements: placements.filter((placement) => placement.hits === 0),
  }));

  for (const { group, hits: own, placements } of [...unhit, ...holdingsOf(position, groups)]) {
    const { length } = groups[group]!;
    const starts = noSquares(size);
    for (const placement of placements) {
      const line = Math.floor(startOf(size, placement) / size);
      starts[line]! |= 1 << placement.offset;
    }
    const lines: Record<Contact, LineStarts[]> = { any: [], corners: [], none: [] };
    starts.forEach((all, line) => {
      for (const contact of all === 0 ? [] : CONTACTS) {
        const apart = all & startsApart(hitSquares, line, length, contact);
        if (apart !== 0) lines[contact].push({ line, starts: apart });
      }
    });
    const first = Math.min(hits.length, ...own.map((hit) => hits.indexOf(hit)));
    byFirstHit[first]!.push({ group, length, hits: own.length, lines });
  }
  return { hits, byFirstHit };
}

/** A list of placements, each as its `startOf` and a weight. It is filled over and over. */
export class Openings {
  count = 0;
  starts = new Int32Array(1024);
  weights = new Float64Array(1024);

  /** Adds a berth's placements that are not blocked, and returns the sum of their weights. */
  add(berth: Berth, blocked: LineMasks, habit: Habit, scale: number): number {
    const { length } = berth;
    const size = (blocked.length - 3) >> 1;
    this.makeRoom(countStarts(size));
    const { starts, weights } = this;
    const table = habit.weights?.get(length);
    const { touching } = habit;
    const lines = berth.lines[habit.contact];
    let { count } = this;
    let total = 0;
    for (let i = 0; i < lines.length; i++) {
      const { line, starts: all } = lines[i]!;
      let open = all & clearStarts(blocked[line]!, length);
      const alone = touching ? startsApart(blocked, line, length, "corners") : ~0;
      while (open !== 0) {
        const bit = open & -open;
        open ^= bit;
        const start = line * size + 31 - Math.clz32(bit);
        let weight = table ? scale * table[start]! : scale;
        if (touching && (alone & bit) === 0) weight *= touching;
        starts[count] = start;
        total += weights[count++] = weight;
      }
    }
    this.count = count;
    return total;
  }

  /** Adds an entry that stands for no placement. */
  keep(weight: number): number {
    this.makeRoom(1);
    return (this.weights[this.count++] = weight);
  }

  private makeRoom(more: number): void {
    if (this.count + more <= this.starts.length) return;
    const { starts, weights } = this;
    (this.starts = new Int32Array(2 * (this.count + more))).set(starts);
    (this.weights = new Float64Array(this.starts.length)).set(weights);
  }
}
