import type { RuleSet, Ship } from "../../machines/events.ts";
import { keptClear } from "./contact.ts";
import { covers, formatShip, isStraight, shipLength, shipSquares } from "./ship.ts";
import { formatExtent, formatSquare, isOnBoard } from "./square.ts";

/** The bounds of `allowedFleets: "up-to-five"`. */
export const UP_TO_FIVE = { ships: 5, shortest: 2, longest: 5 } as const;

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
  return (
    findLengthFault(rules, shipLength(ship), placed) ??
    findOverlap(rules, ship, placed) ??
    findContact(rules, ship, placed)
  );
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

function findContact(rules: RuleSet, ship: Ship, placed: readonly Ship[]): string | null {
  if ((rules.contact ?? "any") === "any") return null;
  for (const square of shipSquares(ship).flatMap((square) => keptClear(rules, square))) {
    const other = placed.find((other) => covers(other, square));
    if (!other) continue;
    const rule =
      rules.contact === "none" ? "may not touch, even at a corner" : "may meet only at a corner";
    return `touches ${formatShip(rules, other)} at ${formatSquare(rules, square)}; ships ${rule}`;
  }
  return null;
}

function standardFleet(rules: RuleSet): string {
  return `this rule set needs exactly ${rules.fleet.join(", ")}`;
}
