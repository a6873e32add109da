import { otherPlayer, type Player, type Square } from "../../../../machines/events.ts";
import type { Claim } from "../../../formats/printed/claims.ts";
import { SYMBOLS } from "../../../game/grids.ts";
import { isSameSquare, rowLabel } from "../../../rules/square.ts";
import type { Mismatch } from "../../checks.ts";
import { describeClaim, placeOf, type Moment } from "./comparison.ts";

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

export function gridDifferences(due: Claim<"grid">, shown: Claim<"grid">): Difference[] {
  return due.rows.flatMap((marks, row) =>
    marks === shown.rows[row]
      ? []
      : [...marks]
          .map((mark, col) => ({ square: { row, col }, due: mark, shown: shown.rows[row]?.[col] }))
          .filter((square) => square.due !== square.shown),
  );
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
    at: rowOffset(moment, moment.printed.text, shown, found.square.row),
    expectedAt: rowOffset(moment, moment.reference.text, due, found.square.row),
    ...(check !== "fleet" && { goesOn: true }),
  });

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

function rowOffset({ state }: Moment, text: string, { start, end }: Claim, row: number): number {
  const label = new RegExp(`\\n[ \\t|]*${rowLabel(state.rules, row)}`, "i");
  const found = text.slice(start, end).search(label);
  return found < 0 ? start : start + found + 1;
}
