import type { PlayerEvent } from "../../machines/events.ts";
import { MAX_REFUSALS } from "../../machines/game.ts";
import type { FlowFault, Refusal } from "./decide.ts";
import type { GameState } from "./state.ts";

/** Names the machine's refusal of an event by the guard that failed, if any. It decides nothing. */
export function nameFlowRefusal(
  state: GameState,
  event: PlayerEvent,
  guard: string | null,
): Refusal {
  const who = `player ${event.player}`;
  const refusal = (reason: FlowFault, message: string): Refusal => ({ reason, message });
  if (guard === "isUnderRefusalLimit") {
    return refusal("too-many-refusals", `${who} has had more than ${MAX_REFUSALS} moves refused`);
  }
  if (guard === "isJustifiedForfeit") {
    return refusal(
      "not-allowed",
      `${who} forfeits for too many refusals, but has not had ${MAX_REFUSALS} moves refused`,
    );
  }
  if (guard !== null && guard !== "isPlayer0" && guard !== "isPlayer1") {
    return refusal("not-allowed", `the guard ${guard} does not allow ${event.type} by ${who}`);
  }
  if (state.outcome) return refusal("game-over", "the game is over");
  if (event.type === "fleet.placed") return refusal("already-placed", `${who} has a fleet already`);
  if (!state.awaiting) return refusal("not-started", "no one shoots until both fleets are placed");
  return refusal(
    "out-of-turn",
    `${who} moved out of turn; it is player ${state.awaiting.player}'s turn`,
  );
}
