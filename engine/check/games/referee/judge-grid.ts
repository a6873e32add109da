import {
  otherPlayer,
  type Player,
  type RuleSet,
  type Square,
} from "../../../../machines/events.ts";
import type { Claim } from "../../../formats/printed/claims.ts";
import { gridRows, SYMBOLS } from "../../../game/grids.ts";
import { withoutShips } from "../../../rules/board.ts";
import { isSameSquare, rowLabel } from "../../../rules/square.ts";
import { describeClaim, nameOf, placeOf, type Mismatch, type Moment } from "./comparison.ts";

interface Difference {
  readonly square: Square;
  readonly due: string;
  readonly shown: string | undefined;
}

const MEANINGS = new Map([
  [SYMBOLS.water, "nothing"],
  [SYMBOLS.ship, "a ship"],
  [SYMBOLS.miss, "a miss"],
  [SYMBOLS.hit, "a hit"],
]);

function gridDifferences(due: Claim<"grid">, shown: Claim<"grid">): Difference[] {
  return due.rows.flatMap((marks, row) =>
    marks === shown.rows[row]
      ? []
      : [...marks]
          .map((mark, col) => ({ square: { row, col }, due: mark, shown: shown.rows[row]?.[col] }))
          .filter((square) => square.due !== square.shown),
  );
}

const withoutShipMarks = (board: Claim<"grid">): Claim<"grid"> => ({
  ...board,
  rows: board.rows.map((row) => row.replaceAll(SYMBOLS.ship, SYMBOLS.water)),
});

/**
 * Of the boards that a program prints before a shot, the one that is meant as the shooter's tracking
 * board. It may print others too, such as the player's own fleet, and in marks that are not known.
 */
export function pickBoard(
  { state }: Moment,
  due: Claim<"grid">,
  printed: readonly Claim<"grid">[],
): Claim<"grid"> | undefined {
  const owner = otherPlayer(state.turn ?? 0);
  const wrong = (board: Claim<"grid">): number => gridDifferences(due, board).length;
  const fleet = gridRows(state.boards[owner]);
  const meant = printed.flatMap((board) => {
    const marks = board.rows.join("");
    if (marks.length !== state.rules.size ** 2 || marks.includes("?")) return [];
    if (!marks.includes(SYMBOLS.ship)) return board;
    if (owner === 1) return marks === fleet.join("") ? board : [];
    return wrong(withoutShipMarks(board)) === 0 ? withoutShipMarks(board) : [];
  });
  return meant.sort((a, b) => wrong(a) - wrong(b))[0];
}

/** Of all the squares that are wrong, it names one of those that tell most about the cause. */
export function judgeGrid(
  moment: Moment,
  due: Claim<"grid">,
  shown: Claim<"grid">,
): Mismatch | null {
  const differences = gridDifferences(due, shown);
  const grid = describeClaim(moment, due);
  const owner = due.owner ?? otherPlayer(moment.state.turn ?? 0);
  const object = (found: Difference, check: Mismatch["check"], cause: string): Mismatch => ({
    check,
    cause,
    at: rowOffset(moment.state.rules, moment.printed.text, shown, found.square.row),
    expectedAt: rowOffset(moment.state.rules, moment.reference.text, due, found.square.row),
    ...(check !== "fleet" && { goesOn: true }),
  });

  const other = gridRows(withoutShips(moment.state.boards[otherPlayer(owner)])).join("");
  const [first] = differences;
  if (first && due.owner === null && shown.rows.join("") === other && /[^-]/.test(other)) {
    const [right, wrong] = [otherPlayer(owner), owner].map((one) => nameOf(moment, one));
    return object(
      first,
      "grid-marks",
      `the board before ${right}'s shot is ${wrong}'s tracking board`,
    );
  }

  const isFleet = (one: Difference): boolean =>
    [one.due, one.shown].includes(SYMBOLS.ship) && [one.due, one.shown].includes(SYMBOLS.water);
  const ship = differences.find(isFleet);
  if (ship) {
    const [place, file] = [placeOf(moment, ship.square), moment.files[owner]];
    const shows = `${grid} shows a ship at ${place}`;
    if (due.owner !== 0) return object(ship, "hidden-ships", `${shows}, which has not been hit`);
    if (!file) return object(ship, "fleet", `${grid} shows no one legal fleet throughout the game`);
    return ship.shown === SYMBOLS.ship
      ? object(ship, "fleet", `${shows}, but ${file} has none there`)
      : object(ship, "fleet", `${grid} shows no ship at ${place}, but ${file} has one there`);
  }

  const isRemarked = (one: Difference): boolean =>
    one.due === SYMBOLS.hit && one.shown === SYMBOLS.miss && isShotTwice(moment, owner, one.square);
  const wrong = differences.find((one) => !isRemarked(one)) ?? differences[0];
  if (!wrong) return null;
  const place = placeOf(moment, wrong.square);
  if (isRemarked(wrong)) {
    return object(wrong, "repeat-mark", `a second shot at ${place} turns its hit into a miss`);
  }
  if (wrong.shown === undefined) return object(wrong, "grid-marks", `${grid} lacks ${place}`);
  const mark = MEANINGS.get(wrong.shown) ?? "an unknown mark";
  const cause = `${grid} shows ${mark} at ${place}, where it should show ${MEANINGS.get(wrong.due)}`;
  return object(wrong, "grid-marks", cause);
}

function isShotTwice({ reference, event }: Moment, owner: Player, square: Square): boolean {
  return reference.events.some(
    (shot) =>
      shot.type === "shot.fired" &&
      shot.repeat &&
      shot.seq <= event.seq &&
      shot.player !== owner &&
      isSameSquare(shot.square, square),
  );
}

export function rowOffset(
  rules: RuleSet,
  text: string,
  { start, end }: Claim,
  row: number,
): number {
  const label = new RegExp(`\\n[ \\t|]*${rowLabel(rules, row)}`, "i");
  const found = text.slice(start, end).search(label);
  return found < 0 ? start : start + found + 1;
}
