import type { GameEvent, Pair, Player, Square } from "../../../../machines/events.ts";
import type { Claim, Printed } from "../../../formats/printed/claims.ts";
import type { GameState } from "../../../game/state.ts";
import { formatSquare } from "../../../rules/square.ts";
import type { Check, Remark } from "../../checks.ts";
import type { Reference } from "./reference.ts";

/** One place where a printed game parts from the reference. */
export interface GameFault {
  readonly check: Check | Remark;
  /** Tells apart faults of one check that must have different causes. */
  readonly subject?: string;
  /** What is wrong here, as the rest of a sentence after the place. */
  readonly cause: string;
  /** The right line, where the reference does not hold it. */
  readonly expected?: string;
  /** Offsets in the printed text and in the reference. */
  readonly at: number;
  readonly expectedAt: number;
  /** The last step of the reference that bears on it. */
  readonly step: number;
}

type Place = "at" | "expectedAt" | "step";

/** A fault before it is placed. By default it lies at the start of the two claims compared. */
export interface Mismatch extends Omit<GameFault, Place>, Partial<Pick<GameFault, Place>> {
  /** Set where the two games are still in step, so that what follows can be judged too. */
  readonly goesOn?: true;
  /** The comparison goes on without the claim that is missing, or the one too many. */
  readonly skip?: "due" | "shown";
  /** Whether the step that was due is the one at fault, and not the step before it. */
  readonly isOfDueStep?: true;
}

/** A printed game beside its reference. */
export interface Comparison {
  readonly printed: Printed;
  readonly reference: Reference;
  /** Where each fleet came from: a file's name, or null if it was fitted to the printed game. */
  readonly files: Pair<string | null>;
  /** Whether every word is prescribed, and not only the facts. */
  readonly isWordForWord: boolean;
  /** Whether the reference was given the program's own stdin, and not the moves that it printed. */
  readonly knowsInput: boolean;
}

/** One moment of a comparison. */
export interface Moment extends Comparison {
  /** The latest event, and the game after it. */
  readonly event: GameEvent;
  readonly state: GameState;
}

export function nameOf({ state }: Moment, player: Player): string {
  const { name } = state.players[player];
  return name === "Computer" ? "the computer" : name === "Player" ? "the player" : name;
}

export const placeOf = ({ state }: Moment, square: Square): string =>
  formatSquare(state.rules, square);

/** A claim as a noun: `a prompt for Kim's move`. */
export function describeClaim(moment: Moment, claim: Claim): string {
  switch (claim.kind) {
    case "prompt":
      return `a prompt for ${nameOf(moment, claim.player)}'s move`;
    case "shot":
      return `the result of ${nameOf(moment, claim.player)}'s shot`;
    case "grid":
      return claim.owner === null
        ? "a tracking board"
        : `the grid of ${nameOf(moment, claim.owner)}'s waters`;
    default:
      return NOUNS[claim.kind];
  }
}

const NOUNS = {
  "random-fleet": "the message that a fleet is random",
  menu: "the menu",
  "not-offered": "the message that the medium AI is not ready",
  start: "the start of a game",
  refusal: "the refusal of a move",
  sinking: "a sinking",
  attack: "the report of the CPU's attack",
  ending: "the announcement of the winner",
  farewell: "the closing message",
  end: "the end of the output",
};
