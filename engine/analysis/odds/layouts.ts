import { tightestFirst } from "./count-apart.ts";
import { groupsOf } from "./groups.ts";
import { clearOf, type Choices, type Placement } from "./placements.ts";
import { forEachShare } from "./share-hits.ts";
import type { Position } from "./position.ts";

/** Visits every layout once: each visit is for all that differ only in the last ship's place. */
export function forEachLayout(
  position: Position,
  visit: (placed: readonly Placement[], last: Choices) => void,
): void {
  function place(
    placed: readonly Placement[],
    [choices = [], ...others]: readonly Choices[],
  ): void {
    if (others.length === 0) return visit(placed, choices);
    choices.forEach((placement, index) => {
      // Equal ships with no hit have the same choices, and take them in order.
      const later = others.map((other) =>
        other[0] === choices[0] ? other.slice(index + 1) : other,
      );
      place([...placed, placement], clearOf(placement, later));
    });
  }

  forEachShare(position, groupsOf(position), ({ ships }) => {
    place([], tightestFirst(ships));
    return true;
  });
}
