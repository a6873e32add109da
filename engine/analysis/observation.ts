import {
  otherPlayer,
  type Contact,
  type Player,
  type Ship,
  type ShotFired,
  type Square,
  type View,
} from "../../machines/events.ts";
import { replay } from "../game/replay.ts";
import { pick, seededRandom } from "../rules/random.ts";
import { squareAt, squareIndex } from "../rules/square.ts";

type SeenShot = Pick<ShotFired, "square" | "result" | "length">;

/** All that one player has been told of the enemy's waters. */
export interface Observation {
  readonly player: Player;
  readonly size: number;
  readonly contact: Contact;
  readonly announceSinking: boolean;
  /** The enemy fleet's lengths, longest first, sunk ships included. */
  readonly lengths: readonly number[];
  /** The player's shots in order, repeats left out. */
  readonly shots: readonly SeenShot[];
}

/** The player whose ships a view shows, if it shows just one fleet. */
export function ownerOf(view: View): Player | undefined {
  const shown = view.filter((event) => event.type === "fleet.placed").filter(({ ships }) => ships);
  return shown.length === 1 ? shown[0]?.player : undefined;
}

/** As the view's owner. A watcher's view is replayed to find the player to move, and is theirs. */
export function observe(view: View): Observation {
  return observeAs(view, ownerOf(view) ?? replay(view).at(-1)?.turn ?? 0);
}

/** It reads no ship and no unannounced sinking, even if it is handed a whole log. */
export function observeAs(view: View, player: Player): Observation {
  const [created] = view;
  if (created?.type !== "game.created") throw new RangeError("a view begins with game.created");
  const { size, contact = "any", announceSinking, fleet } = created.rules;
  let lengths = fleet.toSorted((a, b) => b - a);
  const shots: SeenShot[] = [];
  for (const event of view) {
    if (event.type === "fleet.placed" && event.player === otherPlayer(player)) {
      lengths = [...event.lengths];
    } else if (event.type === "shot.fired" && event.player === player && !event.repeat) {
      shots.push(asTold(event, announceSinking));
    }
  }
  return { player, size, contact, announceSinking, lengths, shots };
}

export function asTold({ square, result, length }: SeenShot, announceSinking: boolean): SeenShot {
  const isTold = announceSinking || result !== "sunk";
  return isTold ? { square, result, length } : { square, result: "hit" };
}

/** A player's ships, if they are placed and this view shows them. */
export function fleetIn(view: View, player: Player): readonly Ship[] | undefined {
  const fleets = view.filter((event) => event.type === "fleet.placed");
  return fleets.find((fleet) => fleet.player === player)?.ships;
}

/** In row order. */
export function unshotSquares({ size, shots }: Observation): Square[] {
  const shot = new Set(shots.map(({ square }) => squareIndex(size, square)));
  const squares: Square[] = [];
  for (let index = 0; index < size * size; index++) {
    if (!shot.has(index)) squares.push(squareAt(size, index));
  }
  return squares;
}

/** Picks the player's next shot. A seed's shots are promised, so the stream must not change. */
export function pickShot<T>(seen: Observation, seed: string, squares: readonly T[]): T {
  return pick(seededRandom(seed, "shot", seen.player, seen.shots.length), squares);
}
