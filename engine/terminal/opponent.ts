import type { Player, RuleSet } from "../../machines/events.ts";
import { chooseShot } from "../ai/choose-shot.ts";
import type { BotOptions } from "../arena/bot.ts";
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

/**
 * Fails now, before anything is asked or logged, if a script cannot be played. A bot is started when
 * it is first asked something, and forfeits if it cannot answer.
 */
export async function openOpponent(
  rules: RuleSet,
  spec: ProgramSpec,
  options: BotOptions = {},
): Promise<Opponent> {
  if (spec.kind === "script") {
    const moves = await loadScript(rules, spec.file);
    return { seat: (player) => scriptSeat(spec.file, moves, player) };
  }
  if (spec.kind === "bot") {
    const { Bot } = await import("../arena/bot.ts");
    return new Bot(rules, spec.command, options);
  }
  return {
    seat: (_, seed) => ({
      move: (view) => ({ type: "fire", square: chooseShot(spec.kind, view, seed) }),
    }),
  };
}
