import {
  otherPlayer,
  type ForfeitReason,
  type GameEvent,
  type MoveFault,
  type Player,
  type Ship,
  type Square,
} from "../../machines/events.ts";
import { resolveShot } from "../rules/board.ts";
import { findFleetFault, fleetLengths } from "../rules/fleet.ts";
import { LIMITS } from "../rules/limits.ts";
import { randomFleet } from "../rules/random-fleet.ts";
import { seededRandom } from "../rules/random.ts";
import { formatSquare, parseSquare } from "../rules/square.ts";
import { cut, quote } from "../text/quoting.ts";
import { explainMoveFault, findMoveFault, recheckRefusal } from "./checks.ts";
import type { GameState } from "./state.ts";

export interface PlaceCommand {
  readonly type: "place";
  readonly player: Player;
  /** Left out, the fleet is the seed's random one. */
  readonly ships?: readonly Ship[];
}

export interface FireCommand {
  readonly type: "fire";
  readonly player: Player;
  /** A square, its name in the rule set (`"B7"`), or null for input that names none. */
  readonly square: Square | string | null;
  /** What the player typed, logged if the move is refused. */
  readonly input?: string;
  /** The line of stdin that held the move. */
  readonly line?: number;
}

export interface ForfeitCommand {
  readonly type: "forfeit";
  readonly player: Player;
  /** `resigned` unless given. */
  readonly reason?: ForfeitReason;
  /** What went wrong, in words for the log. */
  readonly cause?: string;
  /** The line of stdin that held a resignation. */
  readonly line?: number;
}

export type Command = PlaceCommand | FireCommand | ForfeitCommand;

/** Why the game machine took no transition. */
export type FlowFault =
  | "not-started"
  | "already-placed"
  | "out-of-turn"
  | "too-many-refusals"
  | "game-over"
  | "not-allowed";

export interface Refusal {
  readonly reason: MoveFault | FlowFault | "illegal-fleet";
  readonly message: string;
}

/** The event that a command asks for. A bad move has both: its refusal is logged. */
export interface Decision {
  readonly event: Extract<GameEvent, { player: Player }>;
  readonly refusal: Refusal | null;
}

/** Runs the checks on a command. Whether its event may happen now is for the machine to say. */
export function decide(state: GameState, command: Command, seed: string, at: string): Decision {
  switch (command.type) {
    case "place":
      return decidePlacement(state, command, seed, at);
    case "fire":
      return decideShot(state, command, at);
    case "forfeit":
      return decideForfeit(state, command, at);
  }
}

function decideForfeit({ step }: GameState, command: ForfeitCommand, at: string): Decision {
  const { player, reason = "resigned", cause, line } = command;
  const place = line === undefined ? null : { line };
  const why = cause ? { cause: cut(cause, LIMITS.causeCharacters) } : null;
  return {
    event: { seq: step + 1, type: "player.forfeited", at, player, reason, ...why, ...place },
    refusal: null,
  };
}

// Copies keep a caller's own objects, and any extra fields on them, out of the log.
const copySquare = ({ row, col }: Square): Square => ({ row, col });

function decidePlacement(
  { rules, step }: GameState,
  { player, ships: given }: PlaceCommand,
  seed: string,
  at: string,
): Decision {
  const chosen = given ?? randomFleet(rules, seededRandom(seed, "fleet", player));
  const ships = (chosen ?? []).map(({ start, end }) => ({
    start: copySquare(start),
    end: copySquare(end),
  }));
  const message = chosen
    ? findFleetFault(rules, ships)?.message
    : "the rule set's fleet is too large to place at random";
  const lengths = fleetLengths(ships);
  return {
    event: { seq: step + 1, type: "fleet.placed", at, player, lengths, ships },
    refusal: message ? { reason: "illegal-fleet", message } : null,
  };
}

function decideShot(state: GameState, command: FireCommand, at: string): Decision {
  const { player, square: aim } = command;
  const seq = state.step + 1;
  const place = command.line === undefined ? null : { line: command.line };
  const square = typeof aim === "string" ? parseSquare(state.rules, aim) : aim;
  const fault = findMoveFault(state, player, square);
  if (square && !fault) {
    const outcome = resolveShot(state.boards[otherPlayer(player)], square);
    const shot = { player, square: copySquare(square), ...outcome, ...place };
    return { event: { seq, type: "shot.fired", at, ...shot }, refusal: null };
  }
  const reason = fault ?? "not-a-square";
  const named = typeof aim === "string" ? aim : square ? formatSquare(state.rules, square) : "";
  const typed = cut(command.input ?? named, LIMITS.inputCharacters);
  // A caller's `input` may name another square than its `square`. The log must bear its reason out.
  const isBorneOut = recheckRefusal(state, { player, reason, input: typed }) === reason;
  const input = isBorneOut ? typed : cut(named, LIMITS.inputCharacters);
  return {
    event: { seq, type: "move.refused", at, player, input, reason, ...place },
    refusal: { reason, message: `${quote(input)} ${explainMoveFault(state, reason)}` },
  };
}
