import type { Player, View, ViewEvent } from "../../../machines/events.ts";
import type { Move } from "../../game/loop.ts";
import type { GameState } from "../../game/state.ts";
import type { Word } from "../scanner.ts";

/** How a game is put into words on stdout, and how moves are read from stdin. */
export interface Dialogue {
  /** Before the first move of this run. */
  opening(state: GameState): string;
  /** Once for each turn, whoever has it. */
  beforeTurn(state: GameState, player: Player): string;
  /** Prompts a person. Null at the end of input. */
  ask(player: Player, view: View): Promise<Move | null>;
  /** `state` is the game after the submission that brought the event. */
  tell(event: ViewEvent, state: GameState): string;
}

/** Fires at whatever a word names in the rule set. */
export function shotAt({ text, line }: Word): Move & { type: "fire" } {
  return { type: "fire", square: text, input: text, line };
}

/** The round in which this player shoots next. */
export function nextRound(view: View, player: Player): number {
  return view.filter((event) => event.type === "shot.fired" && event.player === player).length + 1;
}
