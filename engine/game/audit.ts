import {
  otherPlayer,
  type FleetPlaced,
  type GameEvent,
  type MoveRefused,
  type Outcome,
  type ShotFired,
  type ViewEvent,
} from "../../machines/events.ts";
import { MAX_REFUSALS } from "../../machines/game.ts";
import { resolveShot, type ShotOutcome } from "../rules/board.ts";
import { findFleetFault, fleetLengths } from "../rules/fleet.ts";
import { formatSquare } from "../rules/square.ts";
import { cut, quote } from "../text/quoting.ts";
import { explainMoveFault, findMoveFault, recheckRefusal } from "./checks.ts";
import { Fold } from "./fold.ts";
import type { GameState } from "./state.ts";

/** Works a logged event out again by the rules, and says where the log disagrees. */
export function findContradiction(state: GameState, event: GameEvent): string | null {
  if (event.type === "shot.fired") return auditShot(state, event);
  if (event.type === "fleet.placed") return auditFleet(state, event);
  return null;
}

/**
 * A reason that the log does not bear out, for an event after these. It changes no result, and the
 * first release took a client's word for it, so such a log is still a game.
 */
export function findOddity(
  state: GameState,
  earlier: readonly ViewEvent[],
  event: GameEvent,
): string | null {
  if (event.type === "move.refused") return auditRefusal(state, event);
  if (event.type !== "player.forfeited" || event.reason !== "too-many-refusals") return null;
  const { player } = event;
  const refusals = earlier.filter((one) => one.type === "move.refused" && one.player === player);
  if (refusals.length === MAX_REFUSALS) return null;
  return `player ${player} has not had ${MAX_REFUSALS} moves refused`;
}

function auditFleet({ rules }: GameState, { lengths, ships }: FleetPlaced): string | null {
  const fault = findFleetFault(rules, ships);
  if (fault) return `illegal fleet: ${fault.message}`;
  const [said, real] = [lengths.join(", "), fleetLengths(ships).join(", ")];
  if (said === real) return null;
  return `the log says the lengths are ${cut(said, 100)}, but the ships' are ${cut(real, 100)}`;
}

function auditRefusal(state: GameState, event: MoveRefused): string | null {
  const fault = recheckRefusal(state, event);
  if (fault === event.reason) return null;
  const truth = fault ? explainMoveFault(state, fault) : "is a legal shot";
  return `the log says ${quote(event.input)} was refused as ${event.reason}, but it ${truth}`;
}

function auditShot(state: GameState, shot: ShotFired): string | null {
  const fault = findMoveFault(state, shot.player, shot.square);
  if (fault) return `${formatSquare(state.rules, shot.square)} ${explainMoveFault(state, fault)}`;
  const real = resolveShot(state.boards[otherPlayer(shot.player)], shot.square);
  if (real.result === shot.result && real.length === shot.length && !real.repeat === !shot.repeat) {
    return null;
  }
  const square = formatSquare(state.rules, shot.square);
  return `the log says ${square} ${describeClaim(shot)}, but ${describeTruth(real)}`;
}

function describeClaim({ result, length, repeat }: ShotOutcome): string {
  if (repeat) return `was a repeated ${result}`;
  if (length !== undefined)
    return `${result === "sunk" ? "sank" : result} a ship of length ${length}`;
  return { miss: "missed", hit: "hit", sunk: "sank a ship of no length" }[result];
}

function describeTruth({ result, length, repeat }: ShotOutcome): string {
  if (repeat) return "it repeats an earlier shot";
  return {
    miss: "it is a first shot at open water",
    hit: "a ship lies there, which it hits and does not sink",
    sunk: `a ship lies there, of length ${length}, which it sinks`,
  }[result];
}

/** Why the machine would not take a logged event. */
export function explainMisplaced(fold: Fold, event: ViewEvent): string {
  const { state } = fold;
  if (state.phase === "over") return `${event.type} comes after the end of the game`;
  if (event.type === "game.created") return "a second game.created; a log holds one game";
  if (event.type !== "game.ended") return fold.refusalOf(event).message;
  const truth = state.outcome ? describeOutcome(state.outcome) : "the game is not decided";
  return `the log says ${describeOutcome(event)}, but ${truth}`;
}

function describeOutcome({ winner, reason, rounds }: Outcome): string {
  return `the winner is ${winner === null ? "no one" : `player ${winner}`} (${reason}, round ${rounds})`;
}
