/** Two claims of one kind: is what was printed true? */

import { otherPlayer } from "../../../../machines/events.ts";
import { lineAt, linesOf, type Claim } from "../../../formats/printed/claims.ts";
import { observeAs } from "../../../analysis/observation.ts";
import { queuedSquare } from "../../../players/simple-levels.ts";
import { describeStatus } from "../../../formats/describe.ts";
import { shipAt } from "../../../rules/board.ts";
import { formatShip, shipName } from "../../../rules/ship.ts";
import { isOnBoard, isSameSquare, neighbours, rowLabel } from "../../../rules/square.ts";
import { plural } from "../../../text/figures.ts";
import { quote } from "../../../text/quoting.ts";
import { judgeGrid } from "./judge-grid.ts";
import { nameOf, placeOf, type Mismatch, type Moment } from "./comparison.ts";

/** `moment` is the moment after the event that `due` tells of. */
export function judgeFact(moment: Moment, due: Claim, shown: Claim): Mismatch | null {
  if (due.kind === "shot" && shown.kind === "shot") return judgeShot(moment, due, shown);
  if (due.kind === "grid" && shown.kind === "grid") return judgeGrid(moment, due, shown);
  if (due.kind === "ending" && shown.kind === "ending") return judgeEnding(moment, due, shown);
  if (due.kind === "sinking" && shown.kind === "sinking") return judgeSinking(moment, due, shown);
  if (due.kind === "attack" && shown.kind === "attack" && !isSameSquare(due.square, shown.square)) {
    const cause = `the CPU fired at ${placeOf(moment, due.square)}, but another square is reported`;
    return { check: "attack", cause, goesOn: true };
  }
  if (due.kind === "refusal" && shown.kind === "refusal" && due.isForLength !== shown.isForLength) {
    const why = due.isForLength ? "is not two characters long" : "is two characters, but no square";
    const cause = `${refusedMove(moment)} ${why}, and gets the other kind's message`;
    return { check: "invalid-move", subject: "message", cause, goesOn: true };
  }
  if (due.kind === "start" && shown.kind === "start" && due.opponent !== shown.opponent) {
    return { check: "menu", cause: "the game starts against another opponent than was chosen" };
  }
  if (due.kind === "random-fleet" && shown.kind === "random-fleet") {
    if (shown.player === null || shown.player === due.player) return null;
    const [right, wrong] = [otherPlayer(shown.player), shown.player].map((one) =>
      nameOf(moment, one),
    );
    return { check: "random-fleet", cause: `${right}'s fleet is due to be random, not ${wrong}'s` };
  }
  return null;
}

export const refusedMove = ({ event }: Moment): string =>
  event.type === "move.refused" ? `the move ${quote(event.input)}` : "the move";

export function offTheBoard(moment: Moment, { player }: Claim<"shot">): Mismatch {
  const cause = `${nameOf(moment, player)}'s shot is taken, though it is off the board`;
  return { check: player === 0 ? "invalid-move" : "computer-shot", cause };
}

/** The words for a fleet that was fitted, of which nothing is known but that no fleet fits. */
export const NO_FLEET_FITS = "no legal fleet fits that and the rest of what was printed";

function judgeShot(moment: Moment, due: Claim<"shot">, shown: Claim<"shot">): Mismatch | null {
  const { event, state, files } = moment;
  const [name, place] = [nameOf(moment, due.player), placeOf(moment, due.square)];
  const before = moment.reference.events[event.seq - 1];
  const isAnotherMove =
    shown.isSquareAssumed && due.isHit !== shown.isHit && before?.type === "move.refused";
  if (!isSameSquare(due.square, shown.square) || isAnotherMove) {
    const isTyped = state.players[due.player].kind === "human" && moment.knowsInput;
    // Where the wording is free, a refusal makes no claim, so this is the first sign of its lack.
    if (isTyped && !moment.isWordForWord && before?.type === "move.refused") {
      const cause = `the move ${quote(before.input)} is invalid, but a shot is taken before a valid one`;
      return { check: "invalid-move", cause, expected: "(a refusal)", step: before.seq };
    }
    const isOff = !isOnBoard(state.rules.size, shown.square);
    if (isOff && !isTyped) return offTheBoard(moment, shown);
    const instead = isOff ? "off the board" : `at ${placeOf(moment, shown.square)}`;
    return { check: "square", cause: `${name}'s move is ${place}, but the shot falls ${instead}` };
  }

  const told = `${name}'s shot at ${place} is called a ${shown.isHit ? "hit" : "miss"}`;
  if (event.type === "shot.fired" && event.repeat) {
    // Where sinkings go unannounced, the specification says nothing of a repeated shot either.
    const isOpen = moment.knowsInput && !state.rules.announceSinking;
    const cause = `${name} fires at ${place} a second time`;
    if (isOpen) return due.player === 1 ? { check: "computer-repeat", cause, goesOn: true } : null;
    return shown.isHit
      ? { check: "repeat", cause: `${told}, but it is a second shot there` }
      : null;
  }
  if (due.isHit === shown.isHit) return null;
  const owner = otherPlayer(due.player);
  const [file, ship] = [files[owner], shipAt(state.boards[owner], due.square)];
  const holds = ship ? `the ship ${formatShip(state.rules, ship)}` : "no ship";
  return {
    check: "result",
    cause: `${told}, but ${file ? `${file} has ${holds} there` : NO_FLEET_FITS}`,
  };
}

/** The reference fires where the program did, so a wrong square hides nothing that follows. */
export function judgeQueue(moment: Moment, shown: Claim<"shot">): Mismatch | null {
  const { reference, event, state } = moment;
  if (shown.player === 0 || state.players[1].kind !== "medium") return null;
  const seen = observeAs(reference.events.slice(0, event.seq), 1);
  const due = queuedSquare(seen);
  if (!due || isSameSquare(due, shown.square)) return null;
  // It may have fired there too, in words that were not understood.
  const { text, claims } = moment.printed;
  const from = claims.findLast(({ kind, end }) => kind === "shot" && end <= shown.start)?.end ?? 0;
  const named = new RegExp(`\\b${rowLabel(state.rules, due.row)}[, ]{0,2}${due.col}\\b`);
  const unclaimed = claims
    .filter(({ start }) => start > from && start <= shown.start)
    .flatMap(({ lead, start }) => linesOf(text, lead, start));
  const line = unclaimed.find((one) => named.test(one.text) && !reference.text.includes(one.text));
  if (line)
    return {
      check: "unread",
      subject: "1",
      cause: `${quote(line.text)} names a square with no result that is understood`,
      at: line.at,
    };
  const hit = seen.shots.find(
    ({ result, square }) =>
      result !== "miss" && neighbours(seen.size, due).some((one) => isSameSquare(one, square)),
  );
  const [right, wrong, cause] = [due, shown.square, hit?.square ?? due].map((one) =>
    placeOf(moment, one),
  );
  return {
    check: "queue",
    cause: `${right} was due from the queue, but the computer fires at ${wrong}; it was queued by the hit at ${cause}`,
    expected: `(a shot by the computer at ${right})`,
    goesOn: true,
  };
}

function judgeSinking(
  moment: Moment,
  due: Claim<"sinking">,
  shown: Claim<"sinking">,
): Mismatch | null {
  if (due.length !== null && due.length !== shown.length) {
    const called = shown.length ? `called a ${shipName(shown.length)}` : "given another name";
    const cause = `the ship that sinks is ${due.length} squares long, a ${shipName(due.length)}, but is ${called}`;
    return { check: "ship-name", cause, goesOn: true };
  }
  if (due.player === null || shown.player === null || shown.player === due.player) return null;
  const cause = `${nameOf(moment, due.player)} sank the ship, but ${nameOf(moment, shown.player)} is congratulated`;
  return { check: "name", subject: "sinking", cause, goesOn: true };
}

export function winnerUnread({ printed }: Moment, at: number): Mismatch {
  const line = quote(lineAt(printed.text, at).trim());
  const cause = `the winner is not checked, since ${line} is not understood; a --course file can give says.won and says.lost`;
  return { check: "winner-unread", cause, at, goesOn: true };
}

function judgeEnding(
  moment: Moment,
  due: Claim<"ending">,
  shown: Claim<"ending">,
): Mismatch | null {
  const line = quote(lineAt(moment.printed.text, shown.start).trim());
  if (shown.winner === undefined && !moment.isWordForWord) {
    return winnerUnread(moment, shown.start);
  }
  if (shown.winner !== undefined && shown.winner !== due.winner) {
    const cause = `${describeStatus(moment.state)}, but the ending says ${line}`;
    return { check: "winner", cause, goesOn: true };
  }
  if (shown.rounds === undefined || due.rounds === undefined || shown.rounds === due.rounds)
    return null;
  const cause = `the game took ${plural(due.rounds, "round")}, but the ending counts ${shown.rounds}`;
  return { check: "round-count", cause, goesOn: true };
}
