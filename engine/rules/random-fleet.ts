import type { RuleSet, Ship, Square } from "../../machines/events.ts";
import { fitsAmong } from "./contact.ts";
import type { Random } from "./random.ts";
import { shipFrom, shipLength } from "./ship.ts";
import { isOnBoard, squareAt } from "./square.ts";

/** Whole fleets drawn before giving up. A seed's fleet is promised, so the first must not shrink. */
const DRAWS = { touching: 100_000, apart: 20_000 };
/** A fleet with less chance than this of coming up in a draw is not worth drawing. */
const HOPELESS = 1e-8;
/** Moves in a shuffle. Ten ships that may not touch show no trace of their start after 500. */
const MOVES = 1000;

/** Every legal fleet is as likely as any other. Null if the fleet cannot be placed. */
export function randomFleet(rules: FleetRules, random: Random): Ship[] | null {
  return drawFleet(rules, random) ?? shuffledFleet(rules, random);
}

/** On a clash the whole fleet is drawn again, since moving only one ship would favour some layouts. */
function drawFleet(rules: FleetRules, random: Random): Ship[] | null {
  const { size, fleet, contact = "any" } = rules;
  if (bestChance(rules) < HOPELESS) return null;
  const mayTouch = contact === "any";
  const drawShip = mayTouch ? promisedShip : randomShip;
  for (let draw = 0; draw < (mayTouch ? DRAWS.touching : DRAWS.apart); draw++) {
    const ships: Ship[] = [];
    let isLegal = true;
    for (const length of fleet) {
      const ship = drawShip(size, length, random);
      isLegal &&= fitsAmong(rules, ship, ships);
      ships.push(ship);
      // A promised fleet depends on the rest being drawn too.
      if (!isLegal && !mayTouch) break;
    }
    if (isLegal) return ships;
  }
  return null;
}

/** The chance that a draw is legal, if each ship needed only one free square. */
function bestChance({ size, fleet }: FleetRules): number {
  let [chance, free] = [1, size * size];
  for (const length of fleet) [chance, free] = [(chance * free) / (size * size), free - length];
  return chance;
}

/**
 * For a fleet too dense to come up by chance. It starts packed, and one ship after another moves to
 * any place that is free. The longer that goes on, the closer all layouts come to equally likely.
 */
export function shuffledFleet(rules: FleetRules, random: Random): Ship[] | null {
  const ships = packFleet(rules);
  if (!ships) return null;
  for (let move = 0; move < MOVES; move++) {
    const length = shipLength(ships.shift() as Ship);
    let ship: Ship;
    // It ends, since the place that the ship has just left is free.
    do ship = randomShip(rules.size, length, random);
    while (!fitsAmong(rules, ship, ships));
    ships.push(ship);
  }
  // What may be left of the start is turned or mirrored, so that no side of the board is favoured.
  const [flipRows, flipCols, transpose] = [0, 1, 2].map(() => random.below(2) === 1);
  const turn = ({ row, col }: Square): Square => {
    const [r, c] = [flipRows ? rules.size - 1 - row : row, flipCols ? rules.size - 1 - col : col];
    return transpose ? { row: c, col: r } : { row: r, col: c };
  };
  return ships
    .map(({ start, end }) => ({ start: turn(start), end: turn(end) }))
    .sort((a, b) => shipLength(b) - shipLength(a));
}

function randomShip(size: number, length: number, random: Random): Ship {
  const place = random.below(2 * size * (size - length + 1));
  return shipOn(place % 2 === 0, (place >> 1) % size, Math.floor(place / (2 * size)), length);
}

/** The same from three numbers, which is slower, and is what every seed's fleet has come from. */
function promisedShip(size: number, length: number, random: Random): Ship {
  return shipOn(random.below(2) === 0, random.below(size), random.below(size - length + 1), length);
}

function shipOn(across: boolean, line: number, offset: number, length: number): Ship {
  return shipFrom(across ? { row: line, col: offset } : { row: offset, col: line }, length, across);
}

type FleetRules = Pick<RuleSet, "size" | "fleet" | "contact">;

/** Enough to get out of a poor start, and few enough to give up on a fleet at once. */
const MAX_COMPARISONS = 2_000_000;

/**
 * One legal fleet, packed from the top left. Null if none was found, and for a fleet that leaves no
 * water, which has nowhere to hide.
 */
export function packFleet(rules: FleetRules): Ship[] | null {
  const { size, fleet } = rules;
  if (fleet.reduce((sum, length) => sum + length, 0) >= size * size) return null;
  const ships: Ship[] = [];
  let comparisons = 0;

  /** Places ships of these lengths, each starting at or after the square with this index. */
  function placeFrom(index: number, lengths: readonly number[]): boolean {
    const choices = new Set(lengths);
    for (; choices.size > 0 && index < size * size && comparisons < MAX_COMPARISONS; index++) {
      for (const length of choices) {
        for (const across of length > 1 ? [true, false] : [true]) {
          const ship = shipFrom(squareAt(size, index), length, across);
          comparisons += ships.length;
          if (!isOnBoard(size, ship.end) || !fitsAmong(rules, ship, ships)) continue;
          ships.push(ship);
          if (placeFrom(index + 1, lengths.toSpliced(lengths.indexOf(length), 1))) return true;
          ships.pop();
        }
      }
    }
    return choices.size === 0;
  }

  const longestFirst = fleet.toSorted((a, b) => b - a);
  return placeFrom(0, longestFirst) ? ships : null;
}
