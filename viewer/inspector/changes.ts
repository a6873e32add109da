import {
  formatShip,
  formatSquare,
  PLAYERS,
  shipAt,
  shipName,
  squareAt,
  type Player,
} from "../../engine/browser.ts";
import type { TracedStep } from "./steps.ts";

/** A value before and after a step, as text. The two are equal if it did not change. */
export interface Change {
  readonly name: string;
  readonly before: string;
  readonly after: string;
}

const show = (value: unknown): string => JSON.stringify(value).replace(/[,:]/g, "$& ");

/** Every field of the machine's context, changed or not. */
export function contextChanges({ transition }: TracedStep): Change[] {
  const before = new Map(Object.entries(transition.contextBefore));
  return Object.entries(transition.contextAfter).map(([name, value]) => ({
    name,
    before: show(before.get(name)),
    after: show(value),
  }));
}

/** Only what changed. */
export function boardChanges(step: TracedStep): Change[] {
  return PLAYERS.flatMap((player) => changesOnBoard(step, player));
}

function changesOnBoard({ before, state }: TracedStep, player: Player): Change[] {
  const [old, board] = [before.boards[player], state.boards[player]];
  const ships = board.ships?.map((ship) => formatShip(state.rules, ship)).join(" ");
  const sunk = (lengths: readonly number[]): string => lengths.map(shipName).join(", ") || "none";
  const changes: Change[] = [];
  if (board.lengths.length !== old.lengths.length) {
    changes.push({ name: "fleet", before: "none", after: ships ?? show(board.lengths) });
  }
  for (const [index, mark] of board.marks.entries()) {
    if (!mark || mark === old.marks[index]) continue;
    const square = squareAt(board.size, index);
    const seen = old.ships ? (shipAt(old, square) ? "ship" : "water") : "unknown";
    changes.push({ name: formatSquare(state.rules, square), before: seen, after: mark });
  }
  if (board.sunk.length !== old.sunk.length) {
    changes.push({ name: "sunk", before: sunk(old.sunk), after: sunk(board.sunk) });
  }
  return changes.map((change) => ({ ...change, name: `board ${player} ${change.name}` }));
}
