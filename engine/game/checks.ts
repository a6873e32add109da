import {
  MOVE_FAULTS,
  otherPlayer,
  type MoveFault,
  type Player,
  type Square,
  type ViewEvent,
} from "../../machines/events.ts";
import { markAt } from "../rules/board.ts";
import { formatExtent, isOnBoard } from "../rules/square.ts";
import type { GameState } from "./state.ts";
import type { Verdict } from "./trace.ts";

/** The first check that a move fails. `square` is null for input that names none. */
export function findMoveFault(
  { rules, boards }: GameState,
  player: Player,
  square: Square | null,
): MoveFault | null {
  if (!square || !Number.isInteger(square.row) || !Number.isInteger(square.col)) {
    return "not-a-square";
  }
  if (!isOnBoard(rules.size, square)) return "off-board";
  const repeated = markAt(boards[otherPlayer(player)], square) !== null;
  return repeated && rules.repeatedShot === "refused" ? "already-shot" : null;
}

/** Why a move was refused, as the rest of a sentence about it. */
export function explainMoveFault({ rules }: Pick<GameState, "rules">, fault: MoveFault): string {
  return {
    "not-a-square": `is not a square; squares run from ${formatExtent(rules)}`,
    "off-board": `is off the board, which runs from ${formatExtent(rules)}`,
    "already-shot": "has been shot at already",
  }[fault];
}

/**
 * The checks behind an event. A check is named for the fault that it looks for, and they run in
 * order until one fails, so the event alone tells how each came out.
 */
export function checksBehind(event: ViewEvent): Verdict[] {
  if (event.type === "fleet.placed") return [{ name: "illegal-fleet", passed: true }];
  if (event.type === "shot.fired") return MOVE_FAULTS.map((name) => ({ name, passed: true }));
  if (event.type !== "move.refused") return [];
  const run = MOVE_FAULTS.slice(0, MOVE_FAULTS.indexOf(event.reason) + 1);
  return run.map((name) => ({ name, passed: name !== event.reason }));
}
