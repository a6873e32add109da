/** What is unusual about a case. What a bug needs of it tells a student where to look. */

import { PLAYERS, type Ship } from "../../../../machines/events.ts";
import { UP_TO_FIVE } from "../../../rules/fleet.ts";
import { isReversed, shipLength, shipSquares } from "../../../rules/ship.ts";
import { neighbours, squareIndex } from "../../../rules/square.ts";
import { fleetOf, squaresOf, type Case, type FleetFile, type TypedMove } from "../case.ts";
import { isUpright, touchesAnother } from "../cases/features.ts";

type Count = (test: Case) => number;

const players =
  (has: (test: Case, player: 0 | 1) => boolean): Count =>
  (test) =>
    PLAYERS.filter((player) => has(test, player)).length;

const files = (has: (file: FleetFile, test: Case) => boolean): Count =>
  players((test, player) => {
    const file = test.files[player];
    return file !== null && has(file, test);
  });

const ships =
  (has: (ship: Ship, size: number, all: readonly Ship[]) => boolean): Count =>
  (test) =>
    test.files.flatMap(
      (file) => file?.ships.filter((ship) => has(ship, test.rules.size, file.ships)) ?? [],
    ).length;

const typed = ({ moves, opponent }: Case): (readonly TypedMove[])[] =>
  moves.slice(0, opponent === "emulation" ? 2 : 1);

const moves =
  (has: (move: TypedMove) => boolean): Count =>
  (test) =>
    typed(test).flat().filter(has).length;

export const FEW_SHIPS = "fewer than five ships in a file";

const TRAITS = {
  "a random fleet": players((test, player) => !fleetOf(test, player)),
  "a missing file": players((test, player) => !test.files[player]),
  "a number that the menu does not offer": ({ menu }) => Math.max(0, menu.length - 4),
  "the easy AI": ({ opponent }) => Number(opponent === "easy"),
  "more than five ships in a file": players(
    (test, player) =>
      (test.files[player]?.ships.length ?? 0) > (fleetOf(test, player)?.length ?? Infinity),
  ),
  "an empty file": files(({ ships }) => ships.length === 0),
  [FEW_SHIPS]: files(({ ships }) => ships.length > 0 && ships.length < UP_TO_FIVE.ships),
  "several ships": files(({ ships }) => ships.length > 1),
  "a ship longer than 2": ships((ship) => shipLength(ship) > 2),
  "a ship whose end comes before its start": ships(isReversed),
  "a vertical ship": ships(isUpright),
  "ships that touch": ships((ship, size, all) => touchesAnother(size, ship, all)),
  "a ship at the edge": ships((ship, size) =>
    shipSquares(ship).some((square) => neighbours(size, square).length < 4),
  ),
  "a file without brackets": files(({ form }, { course }) => form !== course.fileForm),
  "both formats on one line of a file": files(({ form }) => form === "mixed"),
  "a file in lower case": files(({ isLowerCase }) => isLowerCase),
  "a file with CRLF line ends": files(({ isCrlf }) => isCrlf),
  "a file with no last newline": files(
    ({ ships, lastNewlines }) => ships.length > 0 && lastNewlines === 0,
  ),
  "a file with a blank last line": files(({ lastNewlines }) => lastNewlines > 1),
  "an invalid move": moves(({ square }) => !square),
  "a move in lower case": moves(({ word }) => word !== word.toUpperCase()),
  "a move in brackets": moves(({ word, square }) => square !== null && word.startsWith("(")),
  "a repeated shot": (test) =>
    typed(test)
      .map((own) => squaresOf(own).map((square) => squareIndex(test.rules.size, square)))
      .reduce((sum, shots) => sum + shots.length - new Set(shots).size, 0),
  "the last round": ({ moves, rules }) => Number(squaresOf(moves[0]).length >= rules.maxRounds),
} satisfies Record<string, Count>;

export type Trait = keyof typeof TRAITS;

export const CHANCE_TRAITS: readonly Trait[] = ["a random fleet", "a missing file", "the easy AI"];

const NAMES = Object.keys(TRAITS) as Trait[];

export const traitsOf = (test: Case): Trait[] => NAMES.filter((name) => TRAITS[name](test) > 0);

export const countTraits = (test: Case): number =>
  NAMES.reduce((sum, name) => sum + (name === FEW_SHIPS ? 0 : TRAITS[name](test)), 0);
