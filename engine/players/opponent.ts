import type { Level, Player, RuleSet, Square, View } from "../../machines/events.ts";
import { observe } from "../analysis/observation.ts";
import type { Seat } from "../game/loop.ts";
import { easyShot, mediumShot } from "./simple-levels.ts";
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
      move: async (view) => ({ type: "fire", square: await shotOf(level, view, seed, earlier) }),
      ...(learns(level) && {
        place: async () => {
          const { chooseFleet } = await import("./choose-fleet.ts");
          return { type: "place", ships: chooseFleet(level, rules, seed, player, earlier) };
        },
        leave: (view) => void earlier.push(view),
      }),
    }),
  };
}

/** Who gives a person hints. */
export function adviser(seed: string): (view: View) => Promise<Square> {
  return (view) => shotOf("expert", view, seed, []);
}

/** The levels that work from the odds are loaded when first needed, since most games need none. */
async function shotOf(level: Level, view: View, seed: string, earlier: View[]): Promise<Square> {
  if (level === "easy") return easyShot(observe(view), seed);
  if (level === "medium") return mediumShot(observe(view), seed);
  return (await import("./choose-shot.ts")).chooseShot(level, view, seed, earlier);
}
