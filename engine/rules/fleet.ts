import type { RuleSet, Ship, Square } from "../../machines/events.ts";
import { keptClear } from "./contact.ts";
import { formatShip, isStraight, shipLength, shipSquares } from "./ship.ts";
import { formatExtent, formatSquare, isOnBoard, squareIndex } from "./square.ts";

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
  const placed = new Placed(rules, []);
  for (const [index, ship] of ships.entries()) {
    const message = findFault(rules, ship, placed);
    if (message) return { message, ship: index };
    placed.add(ship);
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
  return findFault(rules, ship, new Placed(rules, placed));
}

/** Ships by square and by length, so that a fleet of hundreds is checked in one pass. */
class Placed {
  count = 0;
  /** For each length in the standard fleet, how many such ships are still to come. */
  readonly wanted = new Map<number, number>();
  private readonly bySquare = new Map<number, Ship>();

  constructor(
    private readonly rules: RuleSet,
    ships: readonly Ship[],
  ) {
    for (const length of rules.fleet) this.wanted.set(length, (this.wanted.get(length) ?? 0) + 1);
    for (const ship of ships) this.add(ship);
  }

  add(ship: Ship): void {
    this.count++;
    const wanted = this.wanted.get(shipLength(ship));
    if (wanted) this.wanted.set(shipLength(ship), wanted - 1);
    for (const square of shipSquares(ship)) {
      if (isOnBoard(this.rules.size, square))
        this.bySquare.set(squareIndex(this.rules.size, square), ship);
    }
  }

  at(square: Square): Ship | undefined {
    return this.bySquare.get(squareIndex(this.rules.size, square));
  }
}

function findFault(rules: RuleSet, ship: Ship, placed: Placed): string | null {
  const cause = findCause(rules, ship, placed);
  return cause && `the ship ${formatShip(rules, ship)} ${cause}`;
}

function findCause(rules: RuleSet, ship: Ship, placed: Placed): string | null {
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

function findLengthFault(rules: RuleSet, length: number, placed: Placed): string | null {
  const long = `is ${length} ${length === 1 ? "square" : "squares"} long`;
  if (rules.allowedFleets === "up-to-five") {
    const { ships, shortest, longest } = UP_TO_FIVE;
    if (length < shortest || length > longest)
      return `${long}; ships are ${shortest} to ${longest}`;
    if (placed.count === ships) return `is one too many; a fleet has at most ${ships} ships`;
  }
  if (rules.allowedFleets === "standard") {
    const wanted = placed.wanted.get(length);
    if (wanted === undefined) return `${long}; ${standardFleet(rules)}`;
    if (wanted === 0) return `is one ship of length ${length} too many; ${standardFleet(rules)}`;
  }
  return null;
}

function findOverlap(rules: RuleSet, ship: Ship, placed: Placed): string | null {
  for (const square of shipSquares(ship)) {
    const other = placed.at(square);
    if (other) return `overlaps ${formatShip(rules, other)} at ${formatSquare(rules, square)}`;
  }
  return null;
}

function findContact(rules: RuleSet, ship: Ship, placed: Placed): string | null {
  if ((rules.contact ?? "any") === "any") return null;
  for (const square of shipSquares(ship).flatMap((square) => keptClear(rules, square))) {
    const other = placed.at(square);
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
