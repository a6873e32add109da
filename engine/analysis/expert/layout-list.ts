import { seededRandom } from "../../rules/random.ts";
import { forEachLayout } from "../odds/odds.ts";
import type { Placement } from "../placements.ts";
import { UNSHOT, type Position } from "../position.ts";

/** All that matters of a placement for the rest of the game. */
export interface Target {
  readonly index: number;
  readonly length: number;
  readonly unshot: readonly number[];
  readonly fingerprint: number;
}

/** A position's layouts. Those that no further shot could tell apart share one entry. */
export interface LayoutList {
  readonly targets: readonly Target[];
  /** For each entry, how many layouts it stands for. */
  readonly layouts: readonly number[];
  /** The indexes of an entry's targets run from `starts[entry]` to `starts[entry + 1]` here. */
  readonly fleets: readonly number[];
  readonly starts: readonly number[];
}

/** Two entries whose fingerprints clash are taken for one, which only blurs a playout a little. */
const FINGERPRINTS = 2 ** 30;

export function listLayouts(position: Position): LayoutList {
  const { marks, announceSinking } = position;
  const random = seededRandom("fingerprints");
  const ofSquare = Array.from(marks, () => random.below(FINGERPRINTS));
  const targets = new Map<Placement, Target>();
  const entries = new Map<number, number>();
  const layouts: number[] = [];
  const fleets: number[] = [];
  const starts = [0];

  function addTarget(placement: Placement): Target {
    const unshot = placement.squares.filter((square) => marks[square] === UNSHOT);
    // Unless sinkings are announced, it never comes out which ship a square belongs to.
    const fingerprint =
      announceSinking && unshot.length > 0
        ? random.below(FINGERPRINTS)
        : unshot.reduce((all, square) => all ^ ofSquare[square]!, 0);
    const target = { index: targets.size, length: placement.length, unshot, fingerprint };
    targets.set(placement, target);
    return target;
  }
  const targetOf = (placement: Placement): Target => targets.get(placement) ?? addTarget(placement);

  forEachLayout(position, (placed, last) => {
    const others = placed.map(targetOf).filter(({ unshot }) => unshot.length > 0);
    const shared = others.reduce((all, { fingerprint }) => all ^ fingerprint, 0);
    for (const placement of last) {
      const { index, fingerprint } = targetOf(placement);
      const entry = entries.get(shared ^ fingerprint) ?? layouts.length;
      if (entry === layouts.length) {
        entries.set(shared ^ fingerprint, entry);
        layouts.push(0);
        for (const other of others) fleets.push(other.index);
        starts.push(fleets.push(index));
      }
      layouts[entry]! += 1;
    }
  });
  return { targets: [...targets.values()], layouts, fleets, starts };
}
