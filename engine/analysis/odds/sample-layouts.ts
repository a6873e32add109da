/**
 * Draws weighted layouts by sequential Monte Carlo. Many particles, each a part of a layout, grow
 * side by side: each hit in turn gets a ship, and then the other ships are placed, longest first. At
 * each stage every way to go on is weighed, and the ways are thinned by lot, so the work is bounded
 * by a count. While they are few, none is dropped and the weights are exact.
 *
 * A particle's weight includes a guess at what its unplaced ships will weigh, as if each were alone.
 * The guess cancels as they are placed, so it changes no odds, but it spends the particles well.
 */

import type { Random } from "../../rules/random.ts";
import { fraction, sum } from "../numbers.ts";
import type { Group } from "../placements.ts";
import type { Position } from "../position.ts";
import { berthsOf, Openings, type Berth, type Berths } from "./berths.ts";
import type { Habit } from "../habit.ts";
import { block, noSquares, type LineMasks } from "./line-masks.ts";

/** If every particle comes to a dead end, the sampler starts again with this many times as many. */
const WIDENINGS = [1, 4, 16];
/** Particles times ships, which bounds the memory of a second or third try. */
const MAX_PARTICLES = 200_000;
/** Each layout covers each hit once, so a factor for each hit changes only the guess. */
const HIT_FACTOR = 4;

/** A layout, or a part of one: its last ship, and the particle that it grew from. */
export interface Particle {
  readonly parent: Particle | null;
  readonly berth: Berth | null;
  readonly start: number;
  readonly habit: Habit;
  /** For each stage and group, what one ship weighs over all the berths from that stage on. */
  readonly guesses: readonly Float64Array[];
  /** Its share of all the particles at this stage. */
  readonly weight: number;
  readonly blocked: LineMasks;
  /** For each group, the ships still to place. */
  readonly left: readonly number[];
  /** How many squares of the ships left are not needed for the hits left. */
  readonly spare: number;
}

export interface Sample {
  readonly layouts: readonly Particle[];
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
    const logs = left.map((ships, group) => ships * Math.log(guesses[0]![group]!));
    return { habit, guesses, log: sum(logs) + (habit.logScale ?? 0) };
  });
  const highest = Math.max(...roots.map(({ log }) => log));
  if (highest === -Infinity) return null;

  for (const widening of WIDENINGS) {
    const limit = Math.min(count * widening, Math.ceil(MAX_PARTICLES / sum(left)));
    let logTotal = highest;
    let particles = roots.map(({ habit, guesses, log }): Particle => {
      const weight = Math.exp(log - highest);
      return { parent: null, berth: null, start: 0, habit, guesses, weight, blocked, left, spare };
    });
    const isUnfinished = ({ left }: Particle): boolean => left.some((ships) => ships > 0);
    for (let stage = 0; stage < berths.hits.length || particles.some(isUnfinished); stage++) {
      const ways = listWays(position.size, berths, stage, particles);
      particles = thin(ways, limit, random);
      logTotal += Math.log(ways.total);
    }
    if (particles.length > 0) return { layouts: particles, logTotal };
  }
  return null;
}

function guessesOf({ byFirstHit }: Berths, habit: Habit, groups: number, empty: LineMasks) {
  const totals = new Float64Array(groups);
  const backwards = byFirstHit.toReversed().map((berths) => {
    for (const berth of berths) {
      openings.count = 0;
      totals[berth.group]! += openings.add(berth, empty, habit, HIT_FACTOR ** berth.hits);
    }
    return totals.slice();
  });
  return backwards.reverse();
}

/** The ways to go on lie in `openings`, in runs that share a particle and a berth. */
interface Ways {
  /** With no berth, the particle has nothing to place at this stage, and goes on as it is. */
  readonly runs: readonly { particle: Particle; berth: Berth | null; end: number }[];
  readonly total: number;
}

function listWays(
  size: number,
  berths: Berths,
  stage: number,
  particles: readonly Particle[],
): Ways {
  const { hits, byFirstHit } = berths;
  const runs: Ways["runs"][number][] = [];
  let total = 0;
  openings.count = 0;
  function offer(particle: Particle, berth: Berth | null, factor: number): void {
    const weight = particle.weight * factor;
    if (!(weight > 0)) return;
    const before = openings.count;
    total += berth
      ? openings.add(berth, particle.blocked, particle.habit, weight)
      : openings.keep(weight);
    if (openings.count > before) runs.push({ particle, berth, end: openings.count });
  }

  const hit = hits[stage];
  const choices = byFirstHit[Math.min(stage, hits.length)]!;
  for (const particle of particles) {
    const { left, blocked, guesses } = particle;
    if (hit === undefined) {
      const group = left.findIndex((ships) => ships > 0);
      if (group < 0) offer(particle, null, 1);
      else offer(particle, choices[group]!, 1 / guesses[hits.length]![group]!);
    } else if (blocked[1 + Math.floor(hit / size)]! & (1 << (hit % size))) {
      // No berth is too close to another's hit, so a hit that is blocked has its ship.
      offer(particle, null, changeOfGuess(particle, stage, -1));
    } else {
      for (const berth of choices) {
        // Equal ships count as if they had names, so any of those left may be the one.
        const ships = left[berth.group]!;
        if (ships === 0 || berth.length - berth.hits > particle.spare) continue;
        const change = changeOfGuess(particle, stage, berth.group);
        offer(particle, berth, ships * HIT_FACTOR ** berth.hits * change);
      }
    }
  }
  return { runs, total };
}

/** The guess after this stage over the guess before it, if a ship of group `placed` is placed. */
function changeOfGuess({ left, guesses }: Particle, stage: number, placed: number): number {
  const now = guesses[stage]!;
  const next = guesses[stage + 1]!;
  let change = 1;
  for (let group = 0; group < left.length; group++) {
    for (let ship = left[group]!; ship > 0; ship--) {
      const after = group === placed && ship === 1 ? 1 : next[group]!;
      change *= after / now[group]!;
    }
  }
  return change;
}

/** Grows a particle from each of about `limit` ways. */
function thin({ runs, total }: Ways, limit: number, random: Random): Particle[] {
  const { starts, weights } = openings;
  const particles: Particle[] = [];
  let run = 0;
  for (const way of keepWays(total, limit, random)) {
    while (runs[run]!.end <= way) run++;
    const { particle, berth } = runs[run]!;
    const weight = weights[way]!;
    if (berth) particles.push(grown(particle, berth, starts[way]!, weight));
    else particles.push(Object.assign(particle, { weight }));
  }
  return particles;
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
    let weight = weights[way]!;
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

function grown(parent: Particle, berth: Berth, start: number, weight: number): Particle {
  const { habit, guesses } = parent;
  const blocked = parent.blocked.slice();
  block(blocked, start, berth.length, habit.contact);
  const left = parent.left.slice();
  left[berth.group]! -= 1;
  const spare = parent.spare - berth.length + berth.hits;
  return { parent, berth, start, habit, guesses, weight, blocked, left, spare };
}
