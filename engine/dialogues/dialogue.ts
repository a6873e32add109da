import type { Colors } from "picocolors/types.js";
import type { Awaiting, RuleSet, Ship, View, ViewEvent } from "../../machines/events.ts";
import { describeShotsLeft } from "../formats/describe.ts";
import type { Scanner } from "../formats/scanner.ts";
import type { Move, Seat } from "../game/loop.ts";
import type { GameState } from "../game/state.ts";
import { Failure } from "../text/failure.ts";
import { plural } from "../text/figures.ts";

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

/** Every colour leaves the text as it is. */
const NO_COLORS = new Proxy({} as Colors, { get: () => String });

/** A dialogue's surroundings away from any terminal: plain text, and no notes. */
export function textIo(input: Scanner, say: DialogueIo["say"] = () => undefined): DialogueIo {
  const note = (): void => undefined;
  return { input, say, note, colors: NO_COLORS, isKeyboard: false, echoesInput: false };
}

/** How a game is put into words, and how its moves are read. */
export interface Dialogue {
  /** Before the first move of this run. */
  readonly opening: string;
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

/** Undefined asks for a random fleet. */
export type FleetOrRandom = readonly Ship[] | undefined;

/** Where a dialogue finds the fleet files that it is told of. */
export interface FleetFiles {
  exists(file: string): boolean;
  /** Throws a `Failure` for a file that is missing or holds no legal fleet. */
  load(file: string | undefined): FleetOrRandom;
}

/** Says a game's events in a dialogue, and knows when the boards are due to be drawn again. */
export class Narrator {
  private isDrawn = false;

  constructor(
    private readonly io: DialogueIo,
    private readonly dialogue: Dialogue,
  ) {}

  tell(event: ViewEvent, state: GameState): void {
    if (event.type !== "move.refused") this.isDrawn = false;
    this.io.say(this.dialogue.tell(event, state));
  }

  /** For the game's latest state, once all that led to it has been told. */
  draw(state: GameState): void {
    if (state.awaiting && !this.isDrawn)
      this.io.say(this.dialogue.beforeShot(state, state.awaiting));
    this.isDrawn = true;
  }
}

/** Someone at the keyboard, or a script in their place. */
export function personSeat(io: DialogueIo, dialogue: Dialogue): Seat {
  return {
    async move(view, awaiting) {
      const move = await dialogue.ask(view, awaiting);
      if (move) return move;
      throw inputEnded(io, view, awaiting.round);
    },
  };
}

export function inputEnded({ isKeyboard }: DialogueIo, view: View, round: number): Failure {
  if (isKeyboard) return new Failure("input-ended", `Stopped in round ${round}.`);
  // A refused move is the usual reason why a script runs short, and its stdout may go unread.
  const refused = view.filter(({ type }) => type === "move.refused").length;
  const hint = refused > 0 ? `, with ${plural(refused, "move")} refused` : "";
  return new Failure("input-ended", `Input ended in round ${round}${hint}.`);
}
