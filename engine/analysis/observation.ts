import {
  otherPlayer,
  type Player,
  type ShotFired,
  type Square,
  type View,
} from "../../machines/events.ts";
import { replay } from "../game/replay.ts";
import { squareAt, squareIndex } from "../rules/square.ts";

/** All that one player has been told of the enemy's waters. */
export interface Observation {
  readonly player: Player;
  readonly size: number;
  readonly announceSinking: boolean;
  /** The enemy fleet's lengths, longest first. */
  readonly lengths: readonly number[];
  /** The player's shots in order, repeats left out. */
  readonly shots: readonly Pick<ShotFired, "square" | "result" | "length">[];
}

/** A view belongs to the player whose ships it shows; a watcher follows the player to move. */
function ownerOf(view: View): Player {
  const shown = view.filter((event) => event.type === "fleet.placed").filter(({ ships }) => ships);
  const owner = shown.length === 1 ? shown[0]?.player : replay(view).at(-1)?.turn;
  return owner ?? 0;
}

/** It reads no ship and no unannounced sinking, even if it is handed a whole log. */
export function observe(view: View, player: Player = ownerOf(view)): Observation {
  const [created] = view;
  if (created?.type !== "game.created") throw new RangeError("a view begins with game.created");
  const { size, announceSinking, fleet } = created.rules;
  let lengths = fleet.toSorted((a, b) => b - a);
  const shots: Observation["shots"][number][] = [];
  for (const event of view) {
    if (event.type === "fleet.placed" && event.player === otherPlayer(player)) {
      lengths = [...event.lengths];
    } else if (event.type === "shot.fired" && event.player === player && !event.repeat) {
      const { square, result, length } = event;
      const told = announceSinking || result !== "sunk";
      shots.push(told ? { square, result, length } : { square, result: "hit" });
    }
  }
  return { player, size, announceSinking, lengths, shots };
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
