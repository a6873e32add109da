import { addAt, at, missing } from "../numbers.ts";
import type { Group } from "../odds/groups.ts";
import { block, countStarts, noSquares, startOf } from "./line-masks.ts";
import { Openings } from "./openings.ts";
import type { Draft, Sample } from "./sample-layouts.ts";

const openings = new Openings();

/**
 * Sets each placement's tally to its chance. Each ship of each layout is lifted in turn, and every
 * placement that it could take among the others is credited, which is far less noisy than its own.
 */
export function creditPlacements(size: number, groups: readonly Group[], sample: Sample): void {
  const chances = groups.map(() => new Float64Array(countStarts(size)));
  const [later, others] = [noSquares(size), noSquares(size)];
  for (const layout of sample.layouts) {
    const { habit, weight } = layout;
    later.fill(0);
    for (let draft: Draft = layout; draft.parent && draft.berth; draft = draft.parent) {
      const { parent, berth, start } = draft;
      const own = chances[berth.group] ?? missing();
      if (berth.hits === berth.length) addAt(own, start, weight);
      else {
        for (let line = 0; line < later.length; line++) {
          others[line] = (parent.blocked[line] ?? missing()) | (later[line] ?? missing());
        }
        openings.count = 0;
        const scale = weight / openings.add(berth, others, habit, 1);
        const { count, starts, weights } = openings;
        for (let i = 0; i < count; i++) {
          addAt(own, starts[i] ?? missing(), scale * (weights[i] ?? missing()));
        }
      }
      block(later, start, berth.length, habit.contact);
    }
  }
  groups.forEach(({ placements }, group) => {
    const own = at(chances, group);
    for (const one of placements) one.layouts = own[startOf(size, one)] ?? missing();
  });
}
