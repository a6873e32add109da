import type { ViewEvent } from "../../machines/events.ts";
import { MAX_REFUSALS } from "../../machines/game.ts";
import type { Refusal } from "./decide.ts";
import type { GameState } from "./state.ts";

/** Puts a name to the machine's refusal of a player's event. It decides nothing itself. */
export function nameFlowRefusal(
  state: GameState,
  event: Extract<ViewEvent, { player: unknown }>,
): Refusal {
  if (state.outcome) return { reason: "game-over", message: "the game is over" };
  if (event.type === "fleet.placed") {
    return { reason: "already-placed", message: `player ${event.player} has a fleet already` };
  }
  if (state.turn === null) {
    return { reason: "not-started", message: "no one shoots until both fleets are placed" };
  }
  if (state.turn !== event.player) {
    const message = `player ${event.player} moved out of turn; it is player ${state.turn}'s turn`;
    return { reason: "out-of-turn", message };
  }
  const message = `player ${event.player} has had more than ${MAX_REFUSALS} moves refused`;
  return { reason: "too-many-refusals", message };
}
