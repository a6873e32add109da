import type { RuleSet } from "../../machines/events.ts";
import { levelOpponent, type Opponent, type ProgramSpec } from "../players/opponent.ts";
import { readScript, scriptSeat } from "../players/script-seat.ts";
import { readSmallFile } from "../store/load-fleet.ts";
import type { Bot, BotOptions } from "./bot.ts";

export type OpenOpponent = Opponent & Partial<Pick<Bot, "findMissing">>;

/**
 * Fails now, before anything is asked or logged, if a script cannot be played. A bot is started when
 * it is first asked something, and forfeits if it cannot answer.
 */
export async function openOpponent(
  rules: RuleSet,
  spec: ProgramSpec,
  options: BotOptions,
): Promise<OpenOpponent> {
  if (spec.kind === "script") {
    const moves = await readScript(rules, spec.file, readSmallFile(spec.file), options.note);
    return { seat: (player) => scriptSeat(spec.file, moves, player) };
  }
  if (spec.kind === "bot") {
    const { Bot } = await import("./bot.ts");
    return new Bot(rules, spec.command, options);
  }
  return levelOpponent(spec.kind, rules);
}
