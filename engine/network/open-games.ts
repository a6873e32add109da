/** How a front page asks the server which of its browser's seats still have a game to play. */

import * as v from "valibot";
import type { PlayerInfo } from "../../machines/events.ts";
import { ROOM_NAME, SEAT_TOKEN } from "./names.ts";

/** So many of the longest names and tokens still fit in one message. */
export const SEATS_IN_A_QUESTION = 200;

export const heldSeatsSchema = v.pipe(
  v.array(
    v.object({
      room: v.pipe(v.string(), v.regex(ROOM_NAME)),
      token: v.pipe(v.string(), v.regex(SEAT_TOKEN)),
      /** Asks for the game even if it is over. */
      tellEnd: v.optional(v.boolean()),
    }),
  ),
  v.maxLength(SEATS_IN_A_QUESTION),
);

export type HeldSeat = v.InferOutput<typeof heldSeatsSchema>[number];

type Ending = "won" | "lost" | "drawn";

/** Its room is one that was asked about, or the rematch that follows one. */
export interface OpenGame extends HeldSeat {
  /** Null while the other seat is free. */
  readonly opponent: PlayerInfo | null;
  /** The rule set's name. */
  readonly rules: string;
  readonly clock?: number;
  /** Or, under `tellEnd`, how it ended. */
  readonly waitsFor:
    "friend" | "your-fleet" | "their-fleet" | "you" | "them" | "your-rematch" | Ending;
  readonly round?: number;
}
