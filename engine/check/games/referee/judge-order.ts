/** One thing was printed where another was due: which rule does that break? */

import { otherPlayer } from "../../../../machines/events.ts";
import { type Claim } from "../../../formats/printed/claims.ts";
import { shipAt } from "../../../rules/board.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { formatShip } from "../../../rules/ship.ts";
import { isOnBoard, isSameSquare } from "../../../rules/square.ts";
import { plural } from "../../../text/figures.ts";
import { NO_FLEET_FITS, offTheBoard, refusedMove } from "./judge-fact.ts";
import { describeClaim, nameOf, placeOf, type Mismatch, type Moment } from "./comparison.ts";

/** The next few claims of each text, from the two that differ. */
export interface Fork {
  readonly due: readonly [Claim, ...Claim[]];
  readonly shown: readonly [Claim, ...Claim[]];
  /** The last claim on which they agreed. */
  readonly agreed: Claim | undefined;
  /** The moment after the event that is due. */
  readonly next: Moment;
}

const is = ({ kind }: Claim, ...kinds: Claim["kind"][]): boolean => kinds.includes(kind);

export function judgeOrder(moment: Moment, fork: Fork): Mismatch {
  const [[due], [shown]] = [fork.due, fork.shown];
  const instead = `${describeClaim(moment, shown)} comes where ${describeClaim(moment, due)} is due`;
  const missing = `${describeClaim(moment, due)} is missing`;
  const skipDue = { cause: missing, subject: due.kind, skip: "due", goesOn: true } as const;

  if (shown.kind === "end") {
    return { check: "stops", cause: `the output stops where ${describeClaim(moment, due)} is due` };
  }
  const { agreed } = fork;
  if (
    shown.kind === "shot" &&
    agreed?.kind === "shot" &&
    agreed.player === shown.player &&
    isSameSquare(agreed.square, shown.square)
  ) {
    const cause = `${nameOf(moment, shown.player)}'s shot at ${placeOf(moment, shown.square)} gets a second result`;
    return { check: "result-twice", cause, expectedAt: agreed.start, skip: "shown", goesOn: true };
  }
  const found =
    judgeSetup(moment, fork, instead) ?? judgeEnd(moment, fork) ?? judgeMove(moment, fork);
  if (found) return found;

  const [mover, shownMover] = [fork.due, fork.shown].map(nextMover);
  if (mover !== undefined && shownMover !== undefined && mover !== shownMover) {
    const cause = `it is ${nameOf(moment, mover)}'s turn, but ${nameOf(moment, shownMover)} moves`;
    return {
      check: "turn-order",
      cause,
      at: fork.shown.find(isMove)?.start,
      expectedAt: fork.due.find(isMove)?.start,
    };
  }
  if (due.kind === "attack") return { check: "attack", ...skipDue };
  if (due.kind === "grid" && shown.kind !== "attack") return { check: "grids-due", ...skipDue };
  if (is(shown, "grid", "attack")) {
    const check = shown.kind === "grid" ? "grids-due" : "attack";
    return { check, cause: instead, subject: shown.kind, skip: "shown", goesOn: true };
  }
  if (is(due, "prompt", "farewell")) return { check: "wording", ...skipDue };
  if (due.kind === "ending") return { check: "winner", ...skipDue };
  return {
    check: due.kind === "end" && moment.knowsInput ? "wording" : "turn-order",
    cause: instead,
  };
}

const isMove = (claim: Claim): claim is Claim<"prompt" | "shot"> => is(claim, "prompt", "shot");

const nextMover = (claims: readonly Claim[]) => claims.find(isMove)?.player;

function judgeSetup(moment: Moment, fork: Fork, instead: string): Mismatch | null {
  const [[due], [shown]] = [fork.due, fork.shown];
  if (shown.kind === "random-fleet") {
    const file = shown.player === null ? null : moment.files[shown.player];
    if (shown.player === null || !file) return { check: "random-fleet", cause: instead };
    const cause = `a random fleet is made for ${nameOf(moment, shown.player)}, whose fleet was to come from ${file}`;
    return { check: "random-fleet", cause };
  }
  if (due.kind === "random-fleet") {
    const cause = `${nameOf(moment, due.player ?? 0)}'s fleet is due to be random, but is not said to be`;
    return { check: "random-fleet", cause };
  }
  const isAtMenu = [due, shown].some((claim) => is(claim, "menu", "not-offered", "start"));
  return isAtMenu && !moment.state.outcome ? { check: "menu", cause: instead } : null;
}

/** Of a ship or of the game. */
function judgeEnd(moment: Moment, fork: Fork): Mismatch | null {
  const [[due], [shown]] = [fork.due, fork.shown];
  const { event, state, files } = moment;
  const isOfNextShot =
    due.kind === "shot" && shown.kind === "sinking" && shown.player === due.player;
  if (isOfNextShot && fork.due[1]?.kind === "sinking") {
    const cause = "a sinking is announced before the hit that causes it";
    return { check: "sinking", subject: "order", cause, isOfDueStep: true };
  }
  if (event.type === "shot.fired" && (due.kind === "sinking" || shown.kind === "sinking")) {
    const owner = otherPlayer(event.player);
    const ship = shipAt(state.boards[owner], event.square);
    const shot = `the shot at ${placeOf(moment, event.square)}`;
    const which = ship ? `the ship ${formatShip(state.rules, ship)}` : "";
    if (due.kind === "sinking") {
      return { check: "sinking", cause: `${shot} sinks ${which}, but no sinking is announced` };
    }
    const afloat = `${which} is still afloat`;
    const sunk = "the one ship that it sinks has been announced already";
    const missed = event.repeat ? "a second shot at a square sinks nothing" : "that shot misses";
    const why = { hit: afloat, sunk, miss: missed }[event.result];
    const cause = `a sinking is announced after ${shot}, but ${files[owner] ? why : NO_FLEET_FITS}`;
    return { check: "sinking", cause };
  }

  const { outcome } = state;
  const goesOn = fork.shown.find((claim) => !is(claim, "grid"));
  if (outcome && goesOn && is(goesOn, "prompt", "shot", "refusal", "menu")) {
    const again = `the program goes on with ${describeClaim(moment, goesOn)}`;
    const at = goesOn.start;
    if (outcome.winner === null) {
      return {
        check: "round-limit",
        at,
        cause: `round ${outcome.rounds} was the last, yet ${again}`,
      };
    }
    const wins = `${nameOf(moment, outcome.winner)} wins in round ${outcome.rounds}`;
    return { check: "late-end", at, cause: `${wins}, yet ${again}` };
  }
  if (
    !outcome &&
    goesOn &&
    is(goesOn, "ending", "farewell") &&
    !is(due, "ending", "farewell", "attack")
  ) {
    const rounds = plural(state.round, "round");
    const limit = state.rules.maxRounds < LIMITS.rounds ? ` of ${state.rules.maxRounds}` : "";
    const cause = `the game is ended after ${rounds}${limit}, with ships of both fleets afloat`;
    return { check: "early-end", at: goesOn.start, cause };
  }
  return null;
}

function judgeMove(moment: Moment, fork: Fork): Mismatch | null {
  const [[due], [shown]] = [fork.due, fork.shown];
  if (due.kind === "refusal") {
    const treated = shown.kind === "shot" ? "is taken as a shot" : "gets no message";
    const cause = `${refusedMove(fork.next)} is invalid, but ${treated}`;
    return { check: "invalid-move", cause, isOfDueStep: true };
  }
  if (fork.agreed?.kind === "refusal" && due.kind === "prompt" && shown.kind !== "shot") {
    return {
      check: "invalid-move",
      cause: `${refusedMove(moment)} is refused, but no other is asked for`,
    };
  }
  if (shown.kind === "shot" && !isOnBoard(moment.state.rules.size, shown.square)) {
    return offTheBoard(moment, shown);
  }
  if (due.kind !== "shot") return null;
  const name = nameOf(moment, due.player);
  if (shown.kind === "shot" && isSameSquare(due.square, shown.square) && moment.isWordForWord) {
    const cause = `${name} fires, but the line names ${nameOf(moment, shown.player)}`;
    return { check: "name", cause, isOfDueStep: true };
  }
  const wasTyped = fork.agreed?.kind === "prompt" && fork.agreed.player === due.player;
  const move = `${name}'s move ${placeOf(moment, due.square)}`;
  const isAskedAgain = shown.kind === "refusal" || (shown.kind === "prompt" && wasTyped);
  if (isAskedAgain && shown.player === due.player) {
    // Where the move is known from its echo, that is the line to show.
    const place = moment.knowsInput ? {} : { at: shown.lead };
    return {
      check: "valid-move",
      cause: `${move} is valid, but is refused`,
      ...place,
      isOfDueStep: true,
    };
  }
  if (!wasTyped && shown.kind !== "attack") return null;
  const { event } = fork.next;
  return event.type === "shot.fired" && event.repeat
    ? {
        check: "repeat",
        cause: `${move} is a second shot there, and gets no result`,
        isOfDueStep: true,
      }
    : { check: "result", cause: `${move} gets no result`, isOfDueStep: true };
}
