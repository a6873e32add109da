import type { RuleSet, Ship } from "../../machines/events.ts";
import { fitsAmong } from "../rules/contact.ts";
import { UP_TO_FIVE } from "../rules/fleet.ts";
import { shipFrom, shipSquares } from "../rules/ship.ts";
import { splitByRuns } from "../rules/split.ts";
import { isOnBoard, squareAt, squareIndex } from "../rules/square.ts";

/** What is claimed of one player's waters. Squares are indexes in row order. */
export interface FleetClaims {
  /** The first shot at each square, in order, with the length of the ship that it sank, if that is told. */
  readonly shots: readonly {
    readonly index: number;
    readonly isHit: boolean;
    readonly sinks: number | "none" | "some" | "unknown";
  }[];
  /** Whether each square holds a ship, if the fleet was drawn. */
  readonly picture: readonly boolean[] | null;
  /** Whether the whole fleet has sunk. */
  readonly isSunk: boolean;
}

export interface FittedShip {
  readonly ship: Ship;
  readonly squares: readonly number[];
  readonly isSunk: boolean;
}

/** Real games need a few dozen. The limit keeps a made-up text from taking long. */
const MAX_TRIES = 5000;

type FleetRules = Pick<RuleSet, "size" | "fleet" | "contact">;

/** A fleet of just these lengths. A search that gives up has not shown that there is none. */
export const searchStandardFleet = (
  rules: FleetRules,
  claimed: FleetClaims,
): Ship[] | "none" | "gave up" => placeShips(rules, claimed, rules.fleet, "all");

/** A fleet of the usual lengths if there is one, or else any that the rules allow. */
export function searchFleet(rules: RuleSet, claimed: FleetClaims): Ship[] | null {
  const usual = searchStandardFleet(rules, claimed);
  if (Array.isArray(usual)) return usual;
  if (rules.allowedFleets === "standard") return null;
  if (rules.allowedFleets === "any") return anyShips(rules, claimed);
  const { ships, shortest, longest } = UP_TO_FIVE;
  const lengths = Array.from({ length: longest - shortest + 1 }, (_, index) => longest - index);
  const stock = lengths.flatMap((length) => new Array<number>(ships).fill(length));
  const any = placeShips(rules, claimed, stock, ships);
  return Array.isArray(any) ? any : null;
}

/** The most shots, from the first on, that a fleet fits. It is known not to fit all `count`. */
export function countFitting(count: number, fits: (shots: number) => boolean): number {
  let [fitting, failing] = [0, count];
  while (failing - fitting > 1) {
    const middle = (fitting + failing) >> 1;
    if (fits(middle)) fitting = middle;
    else failing = middle;
  }
  return fitting;
}

/** Where a ship may be of any length: the hits, and an unshot square if the fleet is afloat. */
function anyShips({ size }: RuleSet, { shots, isSunk }: FleetClaims): Ship[] | null {
  const all = Array.from({ length: size * size }, (_, index) => index);
  const shotAt = new Map(shots.map(({ index, isHit }) => [index, isHit]));
  const spare = isSunk ? null : all.find((index) => !shotAt.has(index));
  const squares = all.filter((index) => shotAt.get(index) || index === spare);
  if (spare === undefined || squares.length === 0) return null;
  return splitByRuns(squares.map((index) => squareAt(size, index)));
}

/** Takes all the lengths in `stock`, or at most `most` of them. */
function placeShips(
  rules: FleetRules,
  claimed: FleetClaims,
  stock: readonly number[],
  most: number | "all",
): Ship[] | "none" | "gave up" {
  const needed = new Set(claimed.shots.filter(({ isHit }) => isHit).map(({ index }) => index));
  for (const [index, isShip] of claimed.picture?.entries() ?? []) if (isShip) needed.add(index);
  let tries = 0;

  function place(
    placed: FittedShip[],
    left: readonly number[],
    free: FittedShip[],
  ): FittedShip[] | null {
    const room = most === "all" ? left.length : most - placed.length;
    const open = [...needed].filter((index) => !placed.some((one) => one.squares.includes(index)));
    const isSunk = placed.every((fit) => fit.isSunk);
    const isWhole = placed.length > 0 && (most !== "all" || room === 0);
    if (open.length === 0 && isWhole && isSunk === claimed.isSunk) return placed;
    if (room === 0 || tries++ > MAX_TRIES) return null;

    const ways = open
      .map((index) => free.filter(({ squares }) => squares.includes(index)))
      .sort((a, b) => a.length - b.length);
    if (countApart(ways) > room) return null;
    for (const fit of ways[0] ?? free) {
      const rest = left.toSpliced(left.indexOf(fit.squares.length), 1);
      const clear = free.filter(
        ({ ship, squares }) => rest.includes(squares.length) && fitsAmong(rules, ship, [fit.ship]),
      );
      const found = place([...placed, fit], rest, clear);
      if (found || tries > MAX_TRIES) return found;
    }
    return null;
  }

  const fits = findFits(rules, claimed, [...new Set(stock)]);
  return (
    place([], stock, fits)?.map(({ ship }) => ship) ?? (tries > MAX_TRIES ? "gave up" : "none")
  );
}

/** Squares of which no one ship can cover two each need a ship of their own. */
function countApart(ways: readonly (readonly FittedShip[])[]): number {
  const used = new Set<FittedShip>();
  let count = 0;
  for (const fits of ways) {
    if (fits.some((fit) => used.has(fit))) continue;
    for (const fit of fits) used.add(fit);
    count++;
  }
  return count;
}

/** Every place where a ship could lie, taken by itself. */
export function findFits(
  { size }: FleetRules,
  claimed: FleetClaims,
  lengths: readonly number[],
): FittedShip[] {
  const { shots, picture } = claimed;
  const order = new Map(shots.map(({ index }, nth) => [index, nth]));
  const fits: FittedShip[] = [];
  for (const length of lengths) {
    for (let first = 0; first < size * size; first++) {
      for (const across of length > 1 ? [true, false] : [true]) {
        const ship = shipFrom(squareAt(size, first), length, across);
        if (!isOnBoard(size, ship.end)) continue;
        const squares = shipSquares(ship).map((square) => squareIndex(size, square));
        if (picture && !squares.every((index) => picture[index])) continue;
        const struck = squares.flatMap((index) => order.get(index) ?? []).sort((a, b) => a - b);
        const isSunk = struck.length === length;
        const agrees = struck.every((at, nth) => {
          const { isHit, sinks } = shots[at] as FleetClaims["shots"][number];
          const allowed = nth === length - 1 ? [length, "some"] : ["none"];
          return isHit && (sinks === "unknown" || allowed.includes(sinks));
        });
        if (agrees && (isSunk || !claimed.isSunk)) fits.push({ ship, squares, isSunk });
      }
    }
  }
  return fits;
}
