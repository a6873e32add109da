import type { PlayerEvent } from "../../machines/events.ts";
import { MAX_REFUSALS } from "../../machines/game.ts";
import type { FlowFault, Refusal } from "./decide.ts";
import type { GameState } from "./state.ts";

/** Names the machine's refusal of an event by the guard that failed, if any. It decides nothing. */
export function nameFlowRefusal(state: GameState, event: PlayerEvent, guard?: string): Refusal {
  const by = (reason: FlowFault, what: string): Refusal => ({
    reason,
    message: `player ${event.player} ${what}`,
  });
  if (guard === "isUnderRefusalLimit")
    return by("too-many-refusals", `has had more than ${MAX_REFUSALS} moves refused`);
  if (guard && !guard.startsWith("isPlayer")) return by("not-allowed", `fails ${guard}`);
  if (state.outcome) return { reason: "game-over", message: "the game is over" };
  if (event.type === "fleet.placed") return by("already-placed", "has a fleet already");
  return state.awaiting
    ? by("out-of-turn", `moved out of turn; it is player ${state.awaiting.player}'s turn`)
    : { reason: "not-started", message: "no one shoots until both fleets are placed" };
}
