/** The seat that a lone player shoots at. */

import type { GameCreated, PlayerInfo } from "../../machines/events.ts";
import type { Game } from "../game/live-game.ts";
import type { Seat } from "../game/loop.ts";
import { shipAt } from "../rules/board.ts";
import { squareAt } from "../rules/square.ts";

export const TARGET: PlayerInfo = { name: "Target", kind: "script" };

/** It only ever misses. It is the arena's own, so it may look for open water. */
export function targetSeat(game: Game): Seat {
  return {
    move() {
      const [board] = game.state.boards;
      const { size } = board;
      let index = 0;
      while (index < size * size - 1 && shipAt(board, squareAt(size, index))) index++;
      return { type: "fire", square: squareAt(size, index) };
    },
  };
}

export function hasTarget({ players: [, other] }: Pick<GameCreated, "players">): boolean {
  return other.name === TARGET.name && other.kind === TARGET.kind;
}
