/** The checks that a command must pass before its event is offered to the machine. */

import {
  MOVE_FAULTS,
  otherPlayer,
  type MoveFault,
  type MoveRefused,
  type Player,
  type RuleSet,
  type Square,
  type ViewEvent,
} from "../../machines/events.ts";
import { markAt } from "../rules/board.ts";
import { findFleetFault } from "../rules/fleet.ts";
import { LIMITS } from "../rules/limits.ts";
import { presetOf } from "../rules/presets.ts";
import { formatExtent, isOnBoard, parseBotShot, parseSquare } from "../rules/square.ts";
import { countCharacters } from "../text/quoting.ts";
import type { GameState } from "./state.ts";
import type { Condition } from "./trace.ts";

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

/** Whether the preset's dialogue refuses this player's word for its length, whatever it names. */
export function hasWrongLength(rules: RuleSet, player: Player, word: string): boolean {
  const { moveCharacters } = presetOf(rules);
  // From ten rows on, some squares take three characters.
  if (rules.size >= 10) return false;
  return player === 0 && moveCharacters !== null && countCharacters(word) !== moveCharacters;
}

/**
 * Checks a refused move again from its logged input, and gives the fault found, or null for a legal
 * move. Where the input does not show what was aimed at, the logged reason stands if it can be true.
 */
export function recheckRefusal(
  state: GameState,
  { player, reason, input = "" }: Pick<MoveRefused, "player" | "reason"> & { input?: string },
): MoveFault | null {
  const { rules, boards } = state;
  const square = (reason !== "not-a-square" && parseBotShot(input)) || parseSquare(rules, input);
  const mayBeCut = countCharacters(input) >= LIMITS.inputCharacters;
  if (reason === "not-a-square" && hasWrongLength(rules, player, input)) return reason;
  if (square && !mayBeCut) return findMoveFault(state, player, square);
  const canRepeat =
    rules.repeatedShot === "refused" && boards[otherPlayer(player)].marks.some(Boolean);
  return reason === "already-shot" && !canRepeat ? "not-a-square" : reason;
}

/** Runs an event's checks for a trace: in order, up to the first that fails. */
export function runChecks(state: GameState, event: ViewEvent): Condition[] {
  if (event.type === "fleet.placed") {
    const passed = !event.ships || !findFleetFault(state.rules, event.ships);
    return [{ name: "illegal-fleet", passed }];
  }
  if (event.type === "move.refused") return checksUpTo(event.reason);
  if (event.type !== "shot.fired") return [];
  const checks = checksUpTo(findMoveFault(state, event.player, event.square));
  const isRepeat = markAt(state.boards[otherPlayer(event.player)], event.square) !== null;
  const last = checks.at(-1);
  return isRepeat && last?.passed ? checks.with(-1, { ...last, allowed: true }) : checks;
}

function checksUpTo(fault: MoveFault | null): Condition[] {
  const run = fault ? MOVE_FAULTS.slice(0, MOVE_FAULTS.indexOf(fault) + 1) : MOVE_FAULTS;
  return run.map((name) => ({ name, passed: name !== fault }));
}
