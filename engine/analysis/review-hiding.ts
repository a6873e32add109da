/** How well a fleet was hidden, going by the shots that the expert needs to sink it. */

import { LRUCache } from "lru-cache";
import { otherPlayer, type Player, type Ship, type View } from "../../machines/events.ts";
import { emptyBoard, resolveShot } from "../rules/board.ts";
import { randomFleet } from "../rules/random-fleet.ts";
import { seededRandom } from "../rules/random.ts";
import { squareIndex } from "../rules/square.ts";
import { expertChoiceOn } from "./expert.ts";
import { hardShot } from "./hard.ts";
import { plainMean, type Estimate } from "./luck.ts";
import { mean } from "./numbers.ts";
import { asTold, fleetIn, observeAs, type Observation } from "./observation.ts";
import { keyOf } from "./position.ts";
import { symmetriesOf } from "./symmetry.ts";

/** Plain data, fit for JSON. */
export interface Hiding {
  /** The mean over the expert's eight openings. */
  readonly expertShots: number;
  /** Its mean against random fleets of the same lengths, and the standard error of that. */
  readonly randomShots: number;
  readonly randomError: number;
}

/** On a larger board, the expert's games would take minutes. */
const MAX_SIZE = 15;
const RANDOM_FLEETS = 24;

/** The expert's strength as docs/analysis.md gives it, from more games than a review can play. */
export const MEASURED = new Map<string, Estimate>([
  ["announced 8 any 5,4,3,3,2", { meanShots: 32.49, standardError: 0.01 }],
  ["unannounced 10 any 5,4,3,3,2", { meanShots: 46.5, standardError: 0.02 }],
  ["announced 10 any 5,4,3,3,2", { meanShots: 43.71, standardError: 0.02 }],
]);
const estimated = new LRUCache<string, Estimate>({ max: 16 });

/** One game of the expert's against a fleet. Plain data, so that any thread can play it. */
export interface ExpertGame {
  readonly start: Observation;
  readonly ships: readonly Ship[];
  readonly opening: number;
}

/** The games to play against one fleet, and how to judge it from the shots that each took. */
export interface HidingPlan {
  readonly games: readonly ExpertGame[];
  judge(shotsOf: (game: ExpertGame) => number): Hiding;
}

/** How well this player's fleet was hidden. It takes a second or two. */
export function reviewHiding(events: View, player: Player): Hiding | null {
  return planHiding(events, player)?.judge(shotsToSink) ?? null;
}

/**
 * Null if the events do not show the fleet, the board is too large, or no random fleet of its
 * lengths can be placed.
 */
export function planHiding(events: View, player: Player): HidingPlan | null {
  const ships = fleetIn(events, player);
  if (!ships) return null;
  const start = { ...observeAs(events, otherPlayer(player)), player: 0 as const, shots: [] };
  if (start.size > MAX_SIZE) return null;
  const key = `${start.announceSinking ? "announced" : "unannounced"} ${keyOf(start)}`;
  const known = MEASURED.get(key) ?? estimated.get(key);
  const random: ExpertGame[] = [];
  while (!known && random.length < RANDOM_FLEETS) {
    const ships = randomFleet({ ...start, fleet: start.lengths }, seededRandom(key, random.length));
    if (!ships) return null;
    // With one opening for all, the first positions are counted once.
    random.push({ start, ships, opening: 0 });
  }
  const own = symmetriesOf(start.size).map((_, opening) => ({ start, ships, opening }));
  return {
    games: [...random, ...own],
    judge(shotsOf) {
      const usual = known ?? plainMean(random.map(shotsOf));
      estimated.set(key, usual);
      const expertShots = mean(own.map(shotsOf));
      return { expertShots, randomShots: usual.meanShots, randomError: usual.standardError ?? 0 };
    },
  };
}

export function shotsToSink({ start, ships, opening }: ExpertGame): number {
  const { size, announceSinking } = start;
  const marks = [...emptyBoard(size).marks];
  const board = { ...emptyBoard(size), ships, marks };
  let seen = start;
  for (let afloat = ships.length; afloat > 0;) {
    const square =
      expertChoiceOn(symmetriesOf(size)[opening]!, seen)?.square ?? hardShot(seen, `${opening}`);
    const outcome = resolveShot(board, square);
    marks[squareIndex(size, square)] = outcome.result === "miss" ? "miss" : "hit";
    if (outcome.result === "sunk") afloat--;
    seen = { ...seen, shots: [...seen.shots, asTold({ square, ...outcome }, announceSinking)] };
  }
  return seen.shots.length;
}
