/** Where and when one side has fired over a match. Recent games count for more. */

import { squareIndex } from "../../rules/square.ts";
import { blend } from "../numbers.ts";
import type { Observation } from "../observation.ts";
import { tabulate, type PlacementTable } from "../habit.ts";

/** What is left of a game's weight after each later game. */
const DECAY = 0.98;
/** A placement that was never fired at counts as found this many shots after the game's last. */
const NEVER = 10;

export interface ShotRecord {
  /** The sum of the games' weights. */
  readonly games: number;
  /** For each placement, the weighted sum of the shots that came before the first at it. */
  readonly waits: PlacementTable;
}

export const NO_SHOTS: ShotRecord = { games: 0, waits: new Map() };

export function recordShots({ games, waits }: ShotRecord, seen: Observation): ShotRecord {
  const { size, lengths, shots } = seen;
  const times = new Float64Array(size * size).fill(shots.length + NEVER);
  shots.forEach(({ square }, time) => (times[squareIndex(size, square)] = time));
  const latest = tabulate(size, [...lengths, ...waits.keys()], ({ squares }) =>
    Math.min(...squares.map((square) => times[square]!)),
  );
  const sums = [...latest].map(
    ([length, own]) => [length, blend(waits.get(length), DECAY, own)] as const,
  );
  return { games: DECAY * games + 1, waits: new Map(sums) };
}
