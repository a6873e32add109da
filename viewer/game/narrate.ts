import { describeForfeit, describeResult, describeStatus } from "../../engine/formats/describe.ts";
import { plural, quote } from "../../engine/formats/text.ts";
import { explainMoveFault } from "../../engine/game/checks.ts";
import type { GameState } from "../../engine/game/state.ts";
import { formatSquare } from "../../engine/rules/square.ts";
import type { ViewEvent } from "../../machines/events.ts";

/** An event as a sentence, for the eye and for a screen reader. `state` is the game after it. */
export function narrate(event: ViewEvent, state: GameState): string {
  const { players, rules } = state;
  if (event.type === "game.created") return `A new game; ${players[event.first].name} moves first`;
  if (event.type === "game.ended") return describeStatus(state);
  const { name } = players[event.player];
  switch (event.type) {
    case "fleet.placed":
      return `${name} places ${plural(event.lengths.length, "ship")}`;
    case "shot.fired":
      return `${name} fires at ${formatSquare(rules, event.square)}: ${describeResult(event)}`;
    case "move.refused": {
      const move = event.input === undefined ? "the move" : quote(event.input);
      return `${name} is refused: ${move} ${explainMoveFault(state, event.reason)}`;
    }
    case "player.forfeited":
      return describeForfeit(name, event.reason);
  }
}
