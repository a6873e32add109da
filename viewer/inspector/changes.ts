import {
  formatShip,
  formatSquare,
  PLAYERS,
  shipAt,
  shipName,
  squareAt,
  toJson,
  type GameState,
  type Player,
} from "../../engine/browser.ts";
import { shortName } from "../game/narrate.ts";
import type { Step } from "./steps.ts";

/** A value before and after a step, as text. The two are equal if it did not change. */
export interface Change {
  readonly name: string;
  readonly before: string;
  readonly after: string;
}

/** The fields of a context that hold a player's number. */
const PLAYER_FIELDS = ["first", "player", "winner"];

/** In a game's context, a pair is one value for each player. */
function show(field: string, value: unknown, names: readonly string[] | undefined): string {
  if (Array.isArray(value)) {
    const items = value.map((item, at) => (names ? `${names[at]}: ${item}` : String(item)));
    return `[${items.join(", ")}]`;
  }
  if (typeof value === "object" && value !== null) {
    const fields = Object.entries(value).map(([key, item]) => `${key}: ${show(key, item, names)}`);
    return `{${fields.join(", ")}}`;
  }
  const name = PLAYER_FIELDS.includes(field) && typeof value === "number" && names?.[value];
  return name || toJson(value);
}

/** Every field of the machine's context, with those that changed first. */
export function contextChanges({ transition, game }: Step): Change[] {
  const names = game?.state.players.map(shortName);
  const before = new Map(Object.entries(transition?.contextBefore ?? {}));
  const isSame = (change: Change): number => Number(change.before === change.after);
  return Object.entries(transition?.contextAfter ?? {})
    .map(([name, value]) => ({
      name,
      before: show(name, before.get(name), names),
      after: show(name, value, names),
    }))
    .sort((one, other) => isSame(one) - isSame(other));
}

/** Only what changed. */
export function boardChanges({ game }: Step): Change[] {
  return game ? PLAYERS.flatMap((player) => changesOnBoard(game.before, game.state, player)) : [];
}

function changesOnBoard(before: GameState, state: GameState, player: Player): Change[] {
  const [old, board] = [before.boards[player], state.boards[player]];
  const ships = board.ships?.map((ship) => formatShip(state.rules, ship)).join(" ");
  const sunk = (lengths: readonly number[]): string => lengths.map(shipName).join(", ") || "none";
  const changes: Change[] = [];
  if (board.lengths.length !== old.lengths.length) {
    changes.push({ name: "fleet", before: "none", after: ships ?? board.lengths.join(", ") });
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
  const owner = shortName(state.players[player]);
  return changes.map((change) => ({ ...change, name: `${owner}'s ${change.name}` }));
}
