import type { Level, Player, RuleSet, Square, View } from "../../machines/events.ts";
import type { Seat } from "../game/loop.ts";
import { chooseFleet } from "./choose-fleet.ts";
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

/** Whether a level places its own fleet, and plays by what it saw in a match's earlier games. */
export function learns(kind: PlayerSpec["kind"]): boolean {
  return kind === "admiral";
}

/** A level for the length of one match. */
export function levelOpponent(level: Level, rules: RuleSet): Opponent {
  const earlier: View[] = [];
  return {
    seat: (player, seed) => ({
      move: (view) => ({ type: "fire", square: chooseShot(level, view, seed, earlier) }),
      ...(learns(level) && {
        place: () => ({ type: "place", ships: chooseFleet(level, rules, seed, player, earlier) }),
        leave: (view) => void earlier.push(view),
      }),
    }),
  };
}

/** Who gives a person hints. */
export function adviser(seed: string): (view: View) => Square {
  return (view) => chooseShot("expert", view, seed);
}
