/** What a case puts to the test. A drawn case is kept only if it has a feature that is new. */

import {
  otherPlayer,
  PLAYERS,
  type Player,
  type Ship,
  type Square,
} from "../../../../machines/events.ts";
import { fitsAmong } from "../../../rules/contact.ts";
import { covers, forward, isReversed, shipLength, shipSquares } from "../../../rules/ship.ts";
import { neighbours, squareIndex } from "../../../rules/square.ts";
import { fleetOf, isAtListedShip, type Case } from "../case.ts";

export const isUpright = ({ start, end }: Ship): boolean => start.col === end.col;

export function touchesAnother(size: number, ship: Ship, ships: readonly Ship[]): boolean {
  const others = ships.filter((other) => other !== ship).map(forward);
  return !fitsAmong({ size, contact: "corners" }, forward(ship), others);
}

const lieOf = (ship: Ship): string =>
  `${isReversed(ship) ? "reversed " : ""}${isUpright(ship) ? "upright" : "level"} ship`;

export function featuresOf(test: Case): string[] {
  const files = test.files.flatMap((file) => {
    if (!file) return [];
    const { ships, form, isLowerCase, isCrlf, lastNewlines } = file;
    return [
      `a file of ${ships.length} ships`,
      `a ${form} file`,
      `a file with${form === "brackets" ? "" : "out"} brackets in ${isLowerCase ? "lower" : "upper"} case`,
      `a file with${form === "brackets" ? "" : "out"} brackets, with ${isCrlf ? "CRLF" : "LF"}`,
      `a file of ${ships.length < 5 ? "few" : "enough"} ships and ${lastNewlines} last newlines`,
    ];
  });
  const sides = PLAYERS.flatMap((player) =>
    moveFeatures(test, player).map((feature) => `player ${player}: ${feature}`),
  );
  return [test.topic, ...files, ...sides];
}

function moveFeatures(test: Case, player: Player): string[] {
  const { size } = test.rules;
  const ships = fleetOf(test, otherPlayer(player)) ?? [];
  const shot = new Set<number>();
  const isShot = (square: Square): boolean => shot.has(squareIndex(size, square));
  const isSunk = (ship: Ship): boolean => shipSquares(ship).every(isShot);

  return test.moves[player].flatMap(({ word, square }, at, moves) => {
    if (!square)
      return [`invalid ${word}`, ...(moves[at - 1]?.square === null ? ["invalid twice"] : [])];
    const ship = ships.find((one) => covers(one, square));
    if (isShot(square))
      return [`repeats ${!ship ? "a miss" : isSunk(ship) ? "a sunk ship" : "a hit"}`];
    shot.add(squareIndex(size, square));
    const around = neighbours(size, square);
    const result = ship ? "hits" : "misses";
    const features = [`${result} in row ${square.row}`, `${result} in column ${square.col}`];
    if (around.length === 2) features.push(`${result} in corner ${square.row},${square.col}`);
    if (word.startsWith("(")) features.push("types brackets");
    if (word !== word.toUpperCase()) features.push(`types column ${square.col} in lower case`);
    if (ship && isSunk(ship)) {
      features.push(`sinks a ship of ${shipLength(ship)}`, `sinks a ${lieOf(ship)}`);
      if (touchesAnother(size, ship, ships)) features.push("sinks a ship that touches another");
    }
    if (ship) return features;
    if (isAtListedShip(test, player, square)) features.push("fires at a ship too many");
    const beside = around.flatMap((near, side) =>
      ships
        .filter((one) => covers(one, near))
        .map((one) => `misses on side ${around.length === 4 ? side : 0} of a ${lieOf(one)}`),
    );
    return [...features, ...beside];
  });
}
