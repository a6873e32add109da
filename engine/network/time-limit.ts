/** A room's clock: whom it runs for, and for how long. The server alone keeps the time. */

import { otherPlayer, type Player } from "../../machines/events.ts";
import type { GameState } from "../game/state.ts";

/** What a room may allow for each move. */
export const CLOCK_SECONDS = { least: 1, most: 24 * 60 * 60 } as const;

/** Arranging a fleet takes longer than firing a shot. */
export const LEAST_PLACING_SECONDS = 60;

/** Those whom the game is waiting for. If the time runs out, the first of them loses. */
export function playersOnTheClock({ phase, awaiting, first, boards }: GameState): Player[] {
  if (phase !== "setup") return awaiting ? [awaiting.player] : [];
  return [first, otherPlayer(first)].filter((player) => boards[player].lengths.length === 0);
}

export function secondsAllowed({ phase }: Pick<GameState, "phase">, clock: number): number {
  return phase === "setup" ? Math.max(clock, LEAST_PLACING_SECONDS) : clock;
}

/** `0:07`, `12:00`, `1:30:00`. It shows 0:00 only once the time is up. */
export function formatTimeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (count: number): string => String(count).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}
