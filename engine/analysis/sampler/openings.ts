import { missing } from "../numbers.ts";
import type { Berth } from "./berths.ts";
import type { Habit } from "./habit.ts";
import { clearStarts, countStarts, startsApart, type LineMasks } from "./line-masks.ts";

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
      const { line, starts: all } = lines[i] ?? missing();
      let open = all & clearStarts(blocked[line] ?? missing(), length);
      const alone = touching ? startsApart(blocked, line, length, "corners") : ~0;
      while (open !== 0) {
        const bit = open & -open;
        open ^= bit;
        const start = line * size + 31 - Math.clz32(bit);
        let weight = table ? scale * (table[start] ?? missing()) : scale;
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
