/** Kinds of fleet to measure a player against. docs/analysis.md describes them. */

import type { RuleSet, Ship } from "../../machines/events.ts";
import { fitsAmong } from "../rules/contact.ts";
import { randomFleet } from "../rules/random-fleet.ts";
import { pick, type Random } from "../rules/random.ts";
import { alongBorder, borderSquares, onCorner } from "./border.ts";
import { sampleFleet } from "./odds/odds.ts";
import { placementsOf, shipFromStart, startOf, type Placement } from "./placements.ts";
import { emptyPosition } from "./position.ts";

export const FLEET_FAMILIES = [
  "uniform",
  "apart",
  "edges",
  "corners",
  "centre",
  "clumped",
] as const;
export type FleetFamily = (typeof FLEET_FAMILIES)[number];

const CORNERS = 4;
const CLUMP_TRIES = 200;

/** A random fleet of the family, or null if the rule set cannot hold one. */
export function familyFleet(family: FleetFamily, rules: RuleSet, random: Random): Ship[] | null {
  const { size, contact = "any" } = rules;
  const board = emptyPosition(rules);
  /** `isAllowed` is told each ship's rank, from 0 for the shortest. */
  const where = (isAllowed: (placement: Placement, rank: number) => boolean): Ship[] | null => {
    const groups = board.lengths.map((length, index, { length: count }) => {
      const all = placementsOf(board, length);
      const placements = all.filter((one) => isAllowed(one, count - 1 - index));
      return { length, ships: 1, sunk: false, placements };
    });
    return sampleFleet(board, { contact }, random, groups);
  };
  switch (family) {
    case "uniform":
      return randomFleet(rules, random);
    case "apart":
      return sampleFleet(board, { contact: contact === "any" ? "corners" : contact }, random);
    case "edges":
      return where((one) => alongBorder(size, one));
    case "corners":
      return where((one, rank) => (rank < CORNERS ? onCorner : alongBorder)(size, one));
    case "centre":
      return where((one) => borderSquares(size, one) === 0);
    case "clumped":
      return contact === "any" || rules.fleet.length === 1 ? clumpedFleet(rules, random) : null;
  }
}

/** Longest first, each ship lies beside an earlier one. */
function clumpedFleet(rules: RuleSet, random: Random): Ship[] | null {
  const { size } = rules;
  const board = emptyPosition(rules);
  const shipOn = (one: Placement): Ship => shipFromStart(size, startOf(size, one), one.length);
  const choices = board.lengths.map((length) => placementsOf(board, length).map(shipOn));
  for (let tries = 0; tries < CLUMP_TRIES; tries++) {
    const ships: Ship[] = [];
    const isBeside = (ship: Ship): boolean => !fitsAmong({ size, contact: "corners" }, ship, ships);
    for (const all of choices) {
      const open = all.filter((ship) => fitsAmong(rules, ship, ships) && isBeside(ship));
      if (ships.length > 0 && open.length === 0) break;
      ships.push(pick(random, ships.length === 0 ? all : open));
    }
    if (ships.length === choices.length) return ships;
  }
  return null;
}
