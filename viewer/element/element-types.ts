/** The types of `battleship/viewer`. */

/** `<battleship-replay>`. Each property mirrors the attribute of its name; null removes it. */
export interface BattleshipReplayElement extends HTMLElement {
  /** The log's address. */
  src: string | null;
  get step(): string | null;
  set step(step: string | number | null);
  /** Whose view of the game is shown. */
  get as(): string | null;
  set as(viewer: string | number | null);
  theme: "light" | "dark" | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "battleship-replay": BattleshipReplayElement;
  }
}
