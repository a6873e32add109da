import type { Level, Player, Square, View } from "../../machines/events.ts";
import type { Seat } from "../game/loop.ts";
import { chooseShot } from "./choose-shot.ts";
import type { PlayerSpec } from "./player-spec.ts";

export type ProgramSpec = Exclude<PlayerSpec, { kind: "human" }>;

/** A player who is not at stdin, ready for any number of games. */
export interface Opponent {
  /** `seed` is the game's own, which must not leave this process. */
  seat(player: Player, seed: string): Seat;
  /** Ends whatever it started. */
  close?(): Promise<void>;
}

export function levelSeat(level: Level, seed: string): Seat {
  return { move: (view) => ({ type: "fire", square: chooseShot(level, view, seed) }) };
}

/** Who gives a person hints. */
export function adviser(seed: string): (view: View) => Square {
  return (view) => chooseShot("expert", view, seed);
}
