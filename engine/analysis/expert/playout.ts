/**
 * Plays a position to the end against all of its layouts at once. Each shot splits the list by
 * what the player would be told, and each part goes on with its own best square. So misses are
 * counted, not sampled.
 *
 * The last two layouts of a part are not played out: the less likely is charged one miss. That is
 * one too many where they differ only in which ship lies where, so that a sinking tells them apart.
 */

import type { Position } from "../position.ts";
import { listLayouts, type Target } from "./layout-list.ts";

/** What a shot is told. A sinking is told as `TOLD_HIT` plus the ship's length. */
export const TOLD_MISS = 0;
export const TOLD_HIT = 1;

/** The layouts that give one answer to the first shot, and all their misses from that shot on. */
export interface Branch {
  readonly told: number;
  readonly layouts: number;
  readonly misses: number;
}

/** How a playout scores a square: the worth of the targets on it, times its own bias. */
export interface Policy {
  /** A whole number from 1, so that one part's scores can be subtracted from another's exactly. */
  readonly worthOf: (target: Target) => number;
  readonly bias?: Float64Array;
}

export class Playouts {
  private readonly announceSinking: boolean;
  // As in `LayoutList`, but in typed arrays, which the loops below read much faster.
  private readonly layouts: Int32Array;
  private readonly fleets: Int32Array;
  private readonly starts: Int32Array;
  /** A target's unshot squares run from `firsts[target]` to `firsts[target + 1]` here. */
  private readonly unshot: Uint16Array;
  private readonly firsts: Int32Array;
  private readonly lengths: Uint8Array;
  private readonly worth: Int32Array;
  private readonly bias: Float64Array;
  /** For each square, and within it each entry, which of its ships lies there, counted from 1. */
  private readonly owners: Uint8Array;
  /** The entries. A part of the list is a range of this, which splitting sorts in place. */
  private readonly order: Int32Array;
  /** The squares hit on the way to the part in play. */
  private readonly struck: Uint8Array;
  /** The scores of the squares, for the part in play at each depth. */
  private readonly scores: Tally[] = [];
  private readonly uses: Tally;

  /** With no policy, it plays the likeliest square. */
  constructor(position: Position, { worthOf, bias }: Policy = { worthOf: () => 1 }) {
    const { targets, layouts, fleets, starts } = listLayouts(position);
    this.layouts = new Int32Array(layouts);
    this.fleets = new Int32Array(fleets);
    this.starts = new Int32Array(starts);
    this.unshot = new Uint16Array(targets.flatMap(({ unshot }) => unshot));
    this.firsts = new Int32Array(targets.length + 1);
    targets.forEach(({ unshot }, at) => (this.firsts[at + 1] = this.firsts[at]! + unshot.length));
    this.lengths = new Uint8Array(targets.map(({ length }) => length));
    const squares = position.marks.length;
    this.announceSinking = position.announceSinking;
    this.worth = new Int32Array(targets.map(worthOf));
    this.bias = bias ?? new Float64Array(squares).fill(1);
    this.order = new Int32Array(layouts.map((_, entry) => entry));
    this.struck = new Uint8Array(squares);
    this.uses = new Tally(targets.length);
    this.owners = new Uint8Array(squares * layouts.length);
    for (let entry = 0, next = 0; entry < layouts.length; entry++) {
      for (let ship = 1, end = starts[entry + 1]!; next < end; next++, ship++) {
        const { unshot } = targets[fleets[next]!]!;
        for (const square of unshot) this.owners[square * layouts.length + entry] = ship;
      }
    }
  }

  get entries(): number {
    return this.order.length;
  }

  /** Every answer that a first shot at this square can get, played out. */
  after(square: number): Branch[] {
    const branches: Branch[] = [];
    for (let to = this.order.length; to > 0;) {
      const told = this.toldAt(to - 1, square);
      const from = this.gather(0, to, square, told);
      const layouts = this.layoutsIn(from, to);
      this.struck[square] = 1;
      this.score(from, to, 0);
      const misses = this.play(from, to, 0) + (told === TOLD_MISS ? layouts : 0);
      this.struck[square] = 0;
      branches.push({ told, layouts, misses });
      to = from;
    }
    return branches;
  }

  /** The misses to come for a part that is scored at this depth. */
  private play(from: number, to: number, depth: number): number {
    const scores = this.scoresAt(depth);
    let left = this.layoutsIn(from, to);
    let misses = 0;
    while (to - from > 2) {
      const square = this.bestOf(scores);
      if (square < 0) return misses;
      const hits = this.gatherHits(from, to, square);
      scores.sums[square] = 0;
      while (to > hits) {
        const told = this.toldAt(to - 1, square);
        const first = this.announceSinking ? this.gather(hits, to, square, told) : hits;
        this.struck[square] = 1;
        // Each part's scores are subtracted, so the last part, or the misses, have what is left.
        const isLast = first === from;
        const needsScores = first - from > 2 || to - first > 2;
        if (!isLast && needsScores) scores.subtract(this.score(first, to, depth + 1));
        if (to - first > 1) misses += this.play(first, to, isLast ? depth : depth + 1);
        this.struck[square] = 0;
        left -= this.layoutsIn(first, to);
        to = first;
      }
      misses += left;
    }
    // Of two, try the likelier, and miss once if it was the other.
    const one = this.layoutsIn(from, Math.min(from + 1, to));
    return misses + Math.min(one, left - one);
  }

  private scoresAt(depth: number): Tally {
    return (this.scores[depth] ??= new Tally(this.struck.length));
  }

  private score(from: number, to: number, depth: number): Tally {
    const { order, uses, worth, struck, layouts, fleets, starts, unshot, firsts } = this;
    for (let at = from; at < to; at++) {
      const entry = order[at]!;
      const end = starts[entry + 1]!;
      for (let ship = starts[entry]!; ship < end; ship++) uses.add(fleets[ship]!, layouts[entry]!);
    }
    const scores = this.scoresAt(depth);
    scores.clear();
    for (let at = 0; at < uses.count; at++) {
      const target = uses.used[at]!;
      const score = uses.sums[target]! * worth[target]!;
      for (let next = firsts[target]!, end = firsts[target + 1]!; next < end; next++) {
        if (!struck[unshot[next]!]) scores.add(unshot[next]!, score);
      }
    }
    uses.clear();
    return scores;
  }

  /** The square with the highest score, or -1 if none has any. */
  private bestOf({ sums, used, count }: Tally): number {
    let best = -1;
    for (let at = 0, highest = 0; at < count; at++) {
      const square = used[at]!;
      const score = sums[square]! * this.bias[square]!;
      if (score > highest || (score === highest && square < best)) {
        best = square;
        highest = score;
      }
    }
    return best;
  }

  private toldAt(at: number, square: number): number {
    const entry = this.order[at]!;
    const ship = this.owners[square * this.order.length + entry]!;
    if (ship === 0) return TOLD_MISS;
    if (!this.announceSinking) return TOLD_HIT;
    const { fleets, starts, unshot, firsts, struck } = this;
    const target = fleets[starts[entry]! + ship - 1]!;
    for (let next = firsts[target]!, end = firsts[target + 1]!; next < end; next++) {
      if (unshot[next] !== square && !struck[unshot[next]!]) return TOLD_HIT;
    }
    return TOLD_HIT + this.lengths[target]!;
  }

  /** Moves the entries that give this answer to the end of a range, and says where they begin. */
  private gather(from: number, to: number, square: number, told: number): number {
    for (let at = to - 1; at >= from; at--) {
      if (this.toldAt(at, square) === told) swap(this.order, at, --to);
    }
    return to;
  }

  /** The same for any answer but a miss, which is much quicker to tell. */
  private gatherHits(from: number, to: number, square: number): number {
    const { order, owners } = this;
    const row = square * order.length;
    for (let at = to - 1; at >= from; at--) if (owners[row + order[at]!]) swap(order, at, --to);
    return to;
  }

  private layoutsIn(from: number, to: number): number {
    let sum = 0;
    for (; from < to; from++) sum += this.layouts[this.order[from]!]!;
    return sum;
  }
}

function swap(values: Int32Array, a: number, b: number): void {
  const value = values[a]!;
  values[a] = values[b]!;
  values[b] = value;
}

/** Sums by index, which can be walked and cleared in the time that it took to fill them. */
class Tally {
  readonly sums: Int32Array;
  readonly used: Uint16Array;
  count = 0;

  constructor(size: number) {
    this.sums = new Int32Array(size);
    this.used = new Uint16Array(size);
  }

  add(index: number, value: number): void {
    const sum = this.sums[index]!;
    if (sum === 0) this.used[this.count++] = index;
    this.sums[index] = sum + value;
  }

  clear(): void {
    while (this.count > 0) this.sums[this.used[--this.count]!] = 0;
  }

  /** Takes off a part of what was added. */
  subtract(part: Tally): void {
    for (let at = 0; at < part.count; at++) {
      const index = part.used[at]!;
      this.sums[index]! -= part.sums[index]!;
    }
  }
}
