import { placementsOf, type Placement } from "./placements.ts";
import type { Position } from "./position.ts";

/** Ships that cannot be told apart: those of one length afloat, or the one that a shot sank. */
export interface Group {
  readonly length: number;
  readonly ships: number;
  readonly sunk: boolean;
  readonly placements: readonly Placement[];
}

/** The sunk ships, and then those afloat, longest first. */
export function groupsOf(position: Position): Group[] {
  const { lengths, afloat, announceSinking, sank } = position;
  const sunk: Group[] = [];
  const others: Group[] = [];
  for (const length of new Set(lengths)) {
    const all = placementsOf(position, length);
    sank.forEach((told, square) => {
      if (told !== length) return;
      const placements = all.filter(({ squares }) => squares.includes(square));
      sunk.push({ length, ships: 1, sunk: true, placements });
    });
    const ships = afloat.filter((other) => other === length).length;
    const placements = announceSinking ? all.filter(({ hits }) => hits < length) : all;
    if (ships > 0) others.push({ length, ships, sunk: false, placements });
  }
  return keepOffCertainSquares([...sunk, ...others]);
}

/** A square in every placement of one group is its own, which may in turn pin down another. */
function keepOffCertainSquares(groups: Group[]): Group[] {
  const owners = new Map<number, number>();
  for (;;) {
    const known = owners.size;
    groups.forEach(({ placements }, owner) => {
      for (const square of placements[0]?.squares ?? []) {
        if (placements.every(({ squares }) => squares.includes(square))) owners.set(square, owner);
      }
    });
    if (owners.size === known) return groups;
    groups = groups.map((group, owner) => ({
      ...group,
      placements: group.placements.filter(({ squares }) =>
        squares.every((square) => (owners.get(square) ?? owner) === owner),
      ),
    }));
  }
}
