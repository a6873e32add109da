import type { Player, RuleSet } from "../../machines/events.ts";
import { chooseShot } from "../ai/choose-shot.ts";
import { Failure } from "../failure.ts";
import type { Seat } from "../game/loop.ts";
import type { PlayerSpec } from "./player-spec.ts";
import { loadScript, scriptSeat } from "./script-seat.ts";

export type ProgramSpec = Exclude<PlayerSpec, { kind: "human" }>;

/** A player who is not at stdin, ready for any number of games. */
export interface Opponent {
  /** `seed` is the game's own, which must not leave this process. */
  seat(player: Player, seed: string): Seat;
  /** Ends whatever it started. */
  close?(): Promise<void>;
}

/** Fails now, before anything is asked or logged, if the opponent cannot play. */
export async function openOpponent(rules: RuleSet, spec: ProgramSpec): Promise<Opponent> {
  if (spec.kind === "script") {
    const moves = await loadScript(rules, spec.file);
    return { seat: (player) => scriptSeat(spec.file, moves, player) };
  }
  if (spec.kind === "bot") throw new Failure("bad-input", "bots cannot play yet");
  return {
    seat: (_, seed) => ({
      move: (view) => ({ type: "fire", square: chooseShot(spec.kind, view, seed) }),
    }),
  };
}
