import type { RuleSet, Ship } from "../../machines/events.ts";
import type { Random } from "./random.ts";
import { covers, formatShip, isStraight, shipFrom, shipLength, shipSquares } from "./ship.ts";
import { formatExtent, formatSquare, isOnBoard, squareIndex } from "./square.ts";

/** The bounds of `allowedFleets: "up-to-five"`. */
export const UP_TO_FIVE = { ships: 5, shortest: 2, longest: 5 } as const;

/** A standard fleet fits within a few draws; only a rule set of one's own can use these up. */
const MAX_DRAWS = 100_000;

export interface FleetFault {
  readonly message: string;
  /** The index of the ship at fault, unless the fault is the whole fleet's. */
  readonly ship: number | null;
}

export function fleetLengths(ships: readonly Ship[]): number[] {
  return ships.map(shipLength).sort((a, b) => b - a);
}

/** The first reason why the rule set does not allow this fleet. */
export function findFleetFault(rules: RuleSet, ships: readonly Ship[]): FleetFault | null {
  for (const [index, ship] of ships.entries()) {
    const message = findShipFault(rules, ship, ships.slice(0, index));
    if (message) return { message, ship: index };
  }
  if (ships.length === 0) return { message: "the fleet has no ship", ship: null };
  if (rules.allowedFleets === "standard" && ships.length < rules.fleet.length) {
    const lengths = fleetLengths(ships).join(", ");
    return { message: `the fleet's lengths are ${lengths}; ${standardFleet(rules)}`, ship: null };
  }
  return null;
}

/** Why `ship` cannot join the ships placed so far. */
export function findShipFault(rules: RuleSet, ship: Ship, placed: readonly Ship[]): string | null {
  const cause = findCause(rules, ship, placed);
  return cause && `the ship ${formatShip(rules, ship)} ${cause}`;
}

function findCause(rules: RuleSet, ship: Ship, placed: readonly Ship[]): string | null {
  if (!isOnBoard(rules.size, ship.start) || !isOnBoard(rules.size, ship.end)) {
    return `is off the board, which runs from ${formatExtent(rules)}`;
  }
  if (!isStraight(ship)) return "is diagonal; a ship lies along one row or one column";
  return findLengthFault(rules, shipLength(ship), placed) ?? findOverlap(rules, ship, placed);
}

function findLengthFault(rules: RuleSet, length: number, placed: readonly Ship[]): string | null {
  const long = `is ${length} ${length === 1 ? "square" : "squares"} long`;
  if (rules.allowedFleets === "up-to-five") {
    const { ships, shortest, longest } = UP_TO_FIVE;
    if (length < shortest || length > longest)
      return `${long}; ships are ${shortest} to ${longest}`;
    if (placed.length === ships) return `is one too many; a fleet has at most ${ships} ships`;
  }
  if (rules.allowedFleets === "standard") {
    const allowed = rules.fleet.filter((other) => other === length).length;
    const used = placed.filter((other) => shipLength(other) === length).length;
    if (allowed === 0) return `${long}; ${standardFleet(rules)}`;
    if (used === allowed)
      return `is one ship of length ${length} too many; ${standardFleet(rules)}`;
  }
  return null;
}

function findOverlap(rules: RuleSet, ship: Ship, placed: readonly Ship[]): string | null {
  for (const square of shipSquares(ship)) {
    const other = placed.find((other) => covers(other, square));
    if (other) return `overlaps ${formatShip(rules, other)} at ${formatSquare(rules, square)}`;
  }
  return null;
}

function standardFleet(rules: RuleSet): string {
  return `this rule set needs exactly ${rules.fleet.join(", ")}`;
}

/**
 * Uniform over all legal fleets: on a clash the whole fleet is drawn again, since moving only the
 * last ship would favour some layouts. Null if the fleet hardly fits the board.
 */
export function randomFleet({ size, fleet }: RuleSet, random: Random): Ship[] | null {
  for (let draw = 0; draw < MAX_DRAWS; draw++) {
    const ships = fleet.map((length) => randomShip(size, length, random));
    const squares = ships.flatMap(shipSquares).map((square) => squareIndex(size, square));
    if (new Set(squares).size === squares.length) return ships;
  }
  return null;
}

function randomShip(size: number, length: number, random: Random): Ship {
  const across = random.below(2) === 0;
  const line = random.below(size);
  const offset = random.below(size - length + 1);
  return shipFrom(across ? { row: line, col: offset } : { row: offset, col: line }, length, across);
}
