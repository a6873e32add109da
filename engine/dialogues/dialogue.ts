import type { Colors } from "picocolors/types.js";
import type { Awaiting, RuleSet, Ship, View, ViewEvent } from "../../machines/events.ts";
import { describeShotsLeft } from "../formats/describe.ts";
import { Scanner, type Word } from "../formats/scanner.ts";
import type { Move } from "../game/loop.ts";
import type { GameState } from "../game/state.ts";

/** All that a dialogue has of the outside world, be that a terminal, a test or a page. */
export interface DialogueIo {
  readonly input: Scanner;
  /** Text for stdout. */
  say(text: string): void;
  /** One line for stderr. */
  note(text: string): void;
  readonly colors: Colors;
  /** The width of the terminal, if the output goes to one. */
  readonly columns?: number;
  /** Whether a person is typing the input. */
  readonly isKeyboard: boolean;
  /** Whether what is typed appears among what is said. */
  readonly echoesInput: boolean;
}

/** How a game is put into words, and how its moves are read. */
export interface Dialogue {
  /** Before the first move of this run. */
  opening(state: GameState): string;
  /** Once for each shot, whoever fires it, and not again after a refused move. */
  beforeShot(state: GameState, awaiting: Awaiting): string;
  /** Prompts a person. Null at the end of input. */
  ask(view: View, awaiting: Awaiting): Promise<Move | null>;
  /** `state` is the game after the event. */
  tell(event: ViewEvent, state: GameState): string;
}

/** For the end of a prompt: ` (3 shots left)` in a salvo, and otherwise nothing. */
export function shotsLeftNote(rules: RuleSet, awaiting: Awaiting): string {
  const left = describeShotsLeft(rules, awaiting);
  return left ? ` (${left})` : "";
}

/** Fires at whatever a word names in the rule set. */
export function shotAt({ text, line }: Word): Move & { type: "fire" } {
  return { type: "fire", square: text, input: text, line };
}

/** Undefined asks for a random fleet. */
export type Fleet = readonly Ship[] | undefined;

/** Where a dialogue finds the fleet files that it is told of. */
export interface FleetFiles {
  exists(file: string): boolean;
  /** Throws a `Failure` for a file that is missing or holds no legal fleet. */
  load(file: string | undefined): Fleet;
}
