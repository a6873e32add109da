/** What may tell where the enemy will put a ship, going by the earlier games of a match. */

import { squareAt, squareIndex } from "../../rules/square.ts";
import { alongBorder, borderSquares, onCorner } from "../border.ts";
import { blend, mean, sum } from "../numbers.ts";
import type { Observation } from "../observation.ts";
import { startOf, type Placement } from "../placements.ts";
import { evenOut } from "../symmetry.ts";
import { NO_SHOTS, recordShots, type ShotRecord } from "./shot-record.ts";

/** What is left of a game's weight after each later game. */
const DECAY = { slow: 0.99, quick: 0.6 };
/** Added to a count of ships, so that a place where none has lain still has a logarithm. */
const UNSEEN = 0.3;

/** For each square, sums over the games in which older games count for less. */
export interface History {
  /** Where the enemy's ships of each length lay, as far as is known. */
  readonly ships: ReadonlyMap<number, Float64Array>;
  readonly recentShips?: Float64Array;
  /** Where the admiral fired. */
  readonly shots?: Float64Array;
  readonly earlyShots?: Float64Array;
  readonly recentShots?: Float64Array;
  readonly ownShots: ShotRecord;
}

export const NO_HISTORY: History = { ships: new Map(), ownShots: NO_SHOTS };

/** `found` gives, for each length, each square's chance of having held such a ship. */
export function extendHistory(past: History, seen: Observation, found: History["ships"]): History {
  const { size, shots } = seen;
  const [fired, early] = [new Float64Array(size * size), new Float64Array(size * size)];
  shots.forEach(({ square }, time) => {
    fired[squareIndex(size, square)] = 1;
    early[squareIndex(size, square)] = 1 - time / shots.length;
  });
  const ships = new Map(past.ships);
  for (const [length, own] of found) ships.set(length, blend(ships.get(length), DECAY.slow, own));
  return {
    ships,
    recentShips: blend(past.recentShips, DECAY.quick, together(found)),
    shots: blend(past.shots, DECAY.slow, fired),
    earlyShots: blend(past.earlyShots, DECAY.slow, early),
    recentShots: blend(past.recentShots, DECAY.quick, fired),
    ownShots: recordShots(past.ownShots, seen),
  };
}

function together(ships: History["ships"]): Float64Array {
  return [...ships.values()].reduce((all, own) => blend(all, 1, own));
}

/** About how often a ship of this length has lain just here. */
export function timesUsed(ships: Float64Array | undefined, { squares }: Placement): number {
  return ships ? Math.min(...squares.map((square) => ships[square]!)) : 0;
}

/** How many lists `cluesOf` gives. */
export const CLUES = 17;

/** For each clue, its value at each of one length's placements. All have a spread of about 1. */
export function cluesOf(
  history: History,
  size: number,
  placements: readonly Placement[],
  isShortest: boolean,
): number[][] {
  const { length } = placements[0]!;
  const each = (valueOf: (one: Placement) => number | boolean): number[] =>
    placements.map((one) => Number(valueOf(one)));
  const summed = (values: Float64Array | undefined): number[] =>
    standardised(each(({ squares }) => (values ? sum(squares.map((one) => values[one]!)) : 0)));
  const used = (ships: Float64Array | undefined, unseen: number): number[] =>
    each((one) => Math.log(unseen + timesUsed(ships, one)));
  const fromCentre = new Float64Array(size * size).map((_, square) => {
    const { row, col } = squareAt(size, square);
    return Math.hypot(row - (size - 1) / 2, col - (size - 1) / 2);
  });
  const ships = history.ships.get(length);
  const waits = history.ownShots.waits.get(length);
  // Many hide their shortest ship with more care than the rest, so it has these clues twice.
  const hiding = [
    each((one) => alongBorder(size, one)),
    each((one) => onCorner(size, one)),
    standardised(each((one) => waits?.[startOf(size, one)] ?? 0)),
  ];
  return [
    ...hiding,
    ...hiding.map((values) => values.map((value) => (isShortest ? value : 0))),
    each((one) => borderSquares(size, one) > 0),
    each(({ across }) => across),
    summed(fromCentre),
    summed(history.shots),
    summed(history.earlyShots),
    summed(history.recentShots),
    summed(history.ships.size > 0 ? together(history.ships) : undefined),
    summed(history.recentShips),
    used(ships, UNSEEN),
    used(ships && evenOut(size, ships), UNSEEN / 8),
    each((one) => timesUsed(history.recentShips, one)),
  ];
}

function standardised(values: readonly number[]): number[] {
  const centre = mean(values);
  const spread = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
  return values.map((value) => (spread > 1e-9 ? (value - centre) / spread : 0));
}
