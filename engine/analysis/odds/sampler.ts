import type { Ship } from "../../../machines/events.ts";
import { seededRandom, type Random } from "../../rules/random.ts";
import { fraction, sum } from "../numbers.ts";
import { overlapMap } from "../overlap.ts";
import { countStarts, groupsOf, shipFromStart, startOf, type Group } from "../placements.ts";
import { Openings } from "./berths.ts";
import { toSquares, type Odds } from "./count.ts";
import { HIT, UNSHOT, type Position } from "../position.ts";
import type { Habit, PlacementTable } from "../habit.ts";
import { block, noSquares } from "./line-masks.ts";
import { sampleLayouts, type Sample } from "./sample-layouts.ts";

const LAYOUTS = { fewest: 50, most: 20_000 };

/** How many layouts `work` pays for, in units of one ship tried on one square. */
function layoutsFor({ size, lengths }: Position, work: number): number {
  const layouts = Math.ceil(work / (size * size * lengths.length));
  return Math.min(LAYOUTS.most, Math.max(LAYOUTS.fewest, layouts));
}

/** Where no layout turns up, as when none fits the view, each ship is taken on its own. */
export function sampleOdds(
  position: Position,
  habits: readonly Habit[],
  work: number,
  random: Random,
): Odds {
  const groups = groupsOf(position);
  const sample = sampleLayouts(position, groups, habits, layoutsFor(position, work), random);
  if (!sample) return estimateOdds(position);
  creditPlacements(position.size, groups, sample);
  const { cover, afloat } = toSquares(position, groups, 1);
  // Rounding must not leave a certainty a little over or under 1.
  const chances = cover.map((chance) => (chance > 1 - 1e-9 ? 1 : chance));
  return { exact: false, layouts: 1, cover: chances, afloat };
}

/** The overlap map, scaled if need be so that each weight reads as a chance. */
function estimateOdds(position: Position): Odds {
  const overlap = overlapMap(position);
  const most = Math.max(1, ...overlap.filter((_, square) => position.marks[square] === UNSHOT));
  const cover = overlap.map((ships, square) => (position.marks[square] === HIT ? 1 : ships / most));
  return { exact: false, layouts: 1, cover, afloat: [] };
}

/** The work spent on weighing habits, as in `layoutsFor`. */
const HABIT_WORK = 50_000;

function drawForHabits(position: Position, habits: readonly Habit[]) {
  const groups = groupsOf(position);
  const random = seededRandom("forecast", position.order.join());
  const count = layoutsFor(position, HABIT_WORK);
  return { groups, sample: sampleLayouts(position, groups, habits, count, random) };
}

/** Scaled so that its layouts weigh 1 in all, or nothing if the board has no room for the habit. */
export function normalised(habit: Habit, empty: Position): Habit {
  const { sample } = drawForHabits(empty, [habit]);
  return { ...habit, logScale: sample ? -sample.logTotal : -Infinity };
}

/** Each habit's chance, and for each length each placement's and each square's. */
interface Chances {
  readonly ofHabits: readonly number[];
  readonly ofPlacements: PlacementTable;
  readonly ofSquares: ReadonlyMap<number, Float64Array>;
}

/** Null if no layout was found. */
export function chancesUnder(position: Position, habits: readonly Habit[]): Chances | null {
  const { size } = position;
  const { groups, sample } = drawForHabits(position, habits);
  if (!sample) return null;
  creditPlacements(size, groups, sample);
  const ofPlacements = new Map<number, Float64Array>();
  const ofSquares = new Map<number, Float64Array>();
  for (const { length, placements } of groups) {
    const starts = ofPlacements.get(length) ?? new Float64Array(countStarts(size));
    const squares = ofSquares.get(length) ?? new Float64Array(size * size);
    ofPlacements.set(length, starts);
    ofSquares.set(length, squares);
    for (const one of placements) {
      starts[startOf(size, one)]! += one.layouts;
      for (const square of one.squares) squares[square]! += one.layouts;
    }
  }
  const ofHabits = habits.map((habit) =>
    sum(sample.layouts.map((one) => (one.habit === habit ? one.weight : 0))),
  );
  return { ofHabits, ofPlacements, ofSquares };
}

/** One fleet is picked from this many, which brings it close to the habit's own chances. */
const FLEET_LAYOUTS = 300;

/** A random fleet of this habit, or null if none was found. `groups` may narrow each ship's choice. */
export function sampleFleet(
  empty: Position,
  habit: Habit,
  random: Random,
  groups: readonly Group[] = groupsOf(empty),
): Ship[] | null {
  const sample = sampleLayouts(empty, groups, [habit], FLEET_LAYOUTS, random);
  if (!sample) return null;
  const { layouts } = sample;
  let point = fraction(random);
  let particle = layouts.find(({ weight }) => (point -= weight) < 0) ?? layouts[0]!;
  const ships: Ship[] = [];
  for (; particle.parent && particle.berth; particle = particle.parent) {
    ships.unshift(shipFromStart(empty.size, particle.start, particle.berth.length));
  }
  return ships;
}

const openings = new Openings();

/**
 * Sets each placement's tally to its chance. Each ship of each layout is lifted in turn, and every
 * placement that it could take among the others is credited, which is far less noisy than its own.
 */
function creditPlacements(size: number, groups: readonly Group[], sample: Sample): void {
  const chances = groups.map(() => new Float64Array(countStarts(size)));
  const [later, others] = [noSquares(size), noSquares(size)];
  for (const layout of sample.layouts) {
    const { habit, weight } = layout;
    later.fill(0);
    for (let ship = layout; ship.parent && ship.berth; ship = ship.parent) {
      const { parent, berth, start } = ship;
      const own = chances[berth.group]!;
      if (berth.hits === berth.length) own[start]! += weight;
      else {
        for (let line = 0; line < later.length; line++) {
          others[line] = parent.blocked[line]! | later[line]!;
        }
        openings.count = 0;
        const scale = weight / openings.add(berth, others, habit, 1);
        const { count, starts, weights } = openings;
        for (let i = 0; i < count; i++) own[starts[i]!]! += scale * weights[i]!;
      }
      block(later, start, berth.length, habit.contact);
    }
  }
  groups.forEach(({ placements }, group) => {
    for (const one of placements) one.layouts = chances[group]![startOf(size, one)]!;
  });
}
