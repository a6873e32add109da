/**
 * Draws weighted layouts by sequential Monte Carlo. Many drafts of a layout grow side by side: each
 * hit in turn gets a ship, and then the other ships are placed, longest first. At each stage every
 * way to go on is weighed, and the ways are thinned by lot, so the work is bounded by a count. While
 * they are few, none is dropped and the weights are exact.
 *
 * A draft's weight includes a guess at what its unplaced ships will weigh, as if each were alone.
 * The guess cancels as they are placed, so it changes no odds, but it spends the drafts well.
 */

import type { Random } from "../../rules/random.ts";
import { addAt, at, fraction, missing, sum } from "../numbers.ts";
import type { Group } from "../odds/groups.ts";
import type { Position } from "../odds/position.ts";
import { berthsOf, type Berth, type Berths } from "./berths.ts";
import type { Habit } from "./habit.ts";
import { block, noSquares, type LineMasks } from "./line-masks.ts";
import { Openings } from "./openings.ts";

/** If every draft comes to a dead end, the sampler starts again with this many times as many. */
const WIDENINGS = [1, 4, 16];
/** Drafts times ships, which bounds the memory of a second or third try. */
const MAX_DRAFTS = 200_000;
/** Each layout covers each hit once, so a factor for each hit changes only the guess. */
const HIT_FACTOR = 4;

/** A layout, or a part of one: its last ship, and the draft that it grew from. */
export interface Draft {
  readonly parent: Draft | null;
  readonly berth: Berth | null;
  readonly start: number;
  readonly habit: Habit;
  /** For each stage and group, what one ship weighs over all the berths from that stage on. */
  readonly guesses: readonly Float64Array[];
  /** Its share of all the drafts at this stage. */
  readonly weight: number;
  readonly blocked: LineMasks;
  /** For each group, the ships still to place. */
  readonly left: readonly number[];
  /** How many squares of the ships left are not needed for the hits left. */
  readonly spare: number;
}

export interface Sample {
  readonly layouts: readonly Draft[];
  /** The logarithm of the total weight of all layouts, up to a factor that all habits share. */
  readonly logTotal: number;
}

/** Kept from one sample to the next, since growing it would take longer than the work. */
const openings = new Openings();

/** About `count` layouts from a mixture of habits. Null if none was found. */
export function sampleLayouts(
  position: Position,
  groups: readonly Group[],
  habits: readonly Habit[],
  count: number,
  random: Random,
): Sample | null {
  const berths = berthsOf(position, groups);
  const left = groups.map(({ ships }) => ships);
  const spare = sum(position.lengths) - berths.hits.length;
  const blocked = noSquares(position.size);
  const roots = habits.map((habit) => {
    const guesses = guessesOf(berths, habit, groups.length, blocked);
    const logs = left.map((ships, group) => ships * Math.log(at(at(guesses, 0), group)));
    return { habit, guesses, log: sum(logs) + (habit.logScale ?? 0) };
  });
  const highest = Math.max(...roots.map(({ log }) => log));
  if (highest === -Infinity) return null;

  for (const widening of WIDENINGS) {
    const limit = Math.min(count * widening, Math.ceil(MAX_DRAFTS / sum(left)));
    let logTotal = highest;
    let drafts = roots.map(({ habit, guesses, log }): Draft => {
      const weight = Math.exp(log - highest);
      return { parent: null, berth: null, start: 0, habit, guesses, weight, blocked, left, spare };
    });
    const isUnfinished = ({ left }: Draft): boolean => left.some((ships) => ships > 0);
    for (let stage = 0; stage < berths.hits.length || drafts.some(isUnfinished); stage++) {
      const ways = listWays(position.size, berths, stage, drafts);
      drafts = thin(ways, limit, random);
      logTotal += Math.log(ways.total);
    }
    if (drafts.length > 0) return { layouts: drafts, logTotal };
  }
  return null;
}

function guessesOf({ byFirstHit }: Berths, habit: Habit, groups: number, empty: LineMasks) {
  const totals = new Float64Array(groups);
  const backwards = byFirstHit.toReversed().map((berths) => {
    for (const berth of berths) {
      openings.count = 0;
      addAt(totals, berth.group, openings.add(berth, empty, habit, HIT_FACTOR ** berth.hits));
    }
    return totals.slice();
  });
  return backwards.reverse();
}

/** The ways to go on lie in `openings`, in runs that share a draft and a berth. */
interface Ways {
  /** With no berth, the draft has nothing to place at this stage, and goes on as it is. */
  readonly runs: readonly { draft: Draft; berth: Berth | null; end: number }[];
  readonly total: number;
}

function listWays(size: number, berths: Berths, stage: number, drafts: readonly Draft[]): Ways {
  const { hits, byFirstHit } = berths;
  const runs: Ways["runs"][number][] = [];
  let total = 0;
  openings.count = 0;
  function offer(draft: Draft, berth: Berth | null, factor: number): void {
    const weight = draft.weight * factor;
    if (!(weight > 0)) return;
    const before = openings.count;
    total += berth
      ? openings.add(berth, draft.blocked, draft.habit, weight)
      : openings.keep(weight);
    if (openings.count > before) runs.push({ draft, berth, end: openings.count });
  }

  const hit = hits[stage];
  const choices = at(byFirstHit, Math.min(stage, hits.length));
  for (const draft of drafts) {
    const { left, blocked, guesses } = draft;
    if (hit === undefined) {
      const group = left.findIndex((ships) => ships > 0);
      if (group < 0) offer(draft, null, 1);
      else
        offer(draft, choices[group] ?? missing(), 1 / (guesses[hits.length]?.[group] ?? missing()));
    } else if ((blocked[1 + Math.floor(hit / size)] ?? missing()) & (1 << (hit % size))) {
      // No berth is too close to another's hit, so a hit that is blocked has its ship.
      offer(draft, null, changeOfGuess(draft, stage, -1));
    } else {
      for (const berth of choices) {
        // Equal ships count as if they had names, so any of those left may be the one.
        const ships = left[berth.group] ?? missing();
        if (ships === 0 || berth.length - berth.hits > draft.spare) continue;
        const change = changeOfGuess(draft, stage, berth.group);
        offer(draft, berth, ships * HIT_FACTOR ** berth.hits * change);
      }
    }
  }
  return { runs, total };
}

/** The guess after this stage over the guess before it, if a ship of group `placed` is placed. */
function changeOfGuess({ left, guesses }: Draft, stage: number, placed: number): number {
  const now = guesses[stage] ?? missing();
  const next = guesses[stage + 1] ?? missing();
  let change = 1;
  for (let group = 0; group < left.length; group++) {
    for (let ship = left[group] ?? missing(); ship > 0; ship--) {
      const after = group === placed && ship === 1 ? 1 : (next[group] ?? missing());
      change *= after / (now[group] ?? missing());
    }
  }
  return change;
}

/** Grows a draft from each of about `limit` ways. */
function thin({ runs, total }: Ways, limit: number, random: Random): Draft[] {
  const { starts, weights } = openings;
  const drafts: Draft[] = [];
  let run = 0;
  for (const way of keepWays(total, limit, random)) {
    while ((runs[run] ?? missing()).end <= way) run++;
    const { draft, berth } = runs[run] ?? missing();
    const weight = weights[way] ?? missing();
    if (berth) drafts.push(grown(draft, berth, starts[way] ?? missing(), weight));
    else drafts.push(Object.assign(draft, { weight }));
  }
  return drafts;
}

/**
 * Gives the indexes of the ways kept, and makes their weights shares of the total. If there are too
 * many, they are laid end to end by weight, and a point is drawn in each of `limit` equal steps. A
 * way is then kept with one step's weight for each point that falls on it.
 */
function keepWays(total: number, limit: number, random: Random): number[] {
  const { count, weights } = openings;
  const kept: number[] = [];
  let steps = 0;
  let reached = 0;
  let point = (fraction(random) * total) / limit;
  for (let way = 0; way < count; way++) {
    let weight = weights[way] ?? missing();
    if (count <= limit) weight /= total;
    else {
      reached += weight;
      if (point >= reached) continue;
      for (weight = 0; point < reached; weight += 1 / limit) {
        point = ((++steps + fraction(random)) * total) / limit;
      }
    }
    weights[way] = weight;
    if (weight > 0) kept.push(way);
  }
  return kept;
}

function grown(parent: Draft, berth: Berth, start: number, weight: number): Draft {
  const { habit, guesses } = parent;
  const blocked = parent.blocked.slice();
  block(blocked, start, berth.length, habit.contact);
  const left = parent.left.slice();
  left[berth.group] = (left[berth.group] ?? missing()) - 1;
  const spare = parent.spare - berth.length + berth.hits;
  return { parent, berth, start, habit, guesses, weight, blocked, left, spare };
}
