import { LiveGame, replay, type ReadLog, type Square } from "../../engine/browser.ts";

/**
 * A new log: this one up to `step`, and then these shots, each by the player who is awaited. It
 * stops before a shot that is refused. The events that the two logs share are the same objects.
 */
export function playOn(log: ReadLog, step: number, shots: readonly (Square | string)[]): ReadLog {
  const game = LiveGame.from(log.events.slice(0, step + 1));
  let events = [...game.events];
  for (const square of shots) {
    const player = game.state.turn;
    if (player === null || game.submit({ type: "fire", player, square }).refusal) break;
    events = [...game.events];
  }
  return { events, states: replay(events), fault: null, tornLine: null };
}
