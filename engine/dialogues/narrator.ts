import type { ViewEvent } from "../../machines/events.ts";
import type { GameState } from "../game/state.ts";
import type { Dialogue, DialogueIo } from "./dialogue.ts";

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
