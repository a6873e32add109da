import { describe, expect, test } from "vitest";
import { findFleetFault, fleetLengths } from "../../engine/rules/fleet.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { randomFleet } from "../../engine/rules/random-fleet.ts";
import { fleet, STANDARD_FLEET } from "../support/notation.ts";

const EXACTLY = "this rule set needs exactly 5, 4, 3, 3, 2";

test("lengths come longest first, whatever the ships' order", () => {
  expect(fleetLengths(fleet("A1-A2 B1-B10 C1-C3"))).toEqual([10, 3, 2]);
});

test.each([
  ["classic", STANDARD_FLEET],
  ["classic", "A1-A2 B3-B1 C1-C3 D1-D4 J10-F10"],
  ["eecs183", "H8-H7"],
  ["eecs183", "A1-A5 B1-B5 C1-C5 D1-D5 E1-E5"],
  ["umbc", "A1-A1"],
  ["umbc", "A1-A10 B1-B1 C1-C2 D1-D2 E1-E2 F1-F2"],
])("%s allows %s", (name, ships) => {
  expect(findFleetFault(ruleSets[name], fleet(ships))).toBeNull();
});

test.each([
  ["umbc", "", null, "the fleet has no ship"],
  [
    "eecs183",
    "A1-A2 B8-B9",
    1,
    "the ship (2,H)-(2,I) is off the board, which runs from (1,A) to (8,H)",
  ],
  ["classic", "K1-J1", 0, "the ship K1-J1 is off the board, which runs from A1 to J10"],
  ["classic", "A1-B2", 0, "the ship A1-B2 is diagonal; a ship lies along one row or one column"],
  ["classic", "E1-E2 B1-B3 A2-C2", 2, "the ship A2-C2 overlaps B1-B3 at B2"],
  ["eecs183", "C1-H1", 0, "the ship (3,A)-(8,A) is 6 squares long; ships are 2 to 5"],
  ["eecs183", "C1-C1", 0, "the ship (3,A)-(3,A) is 1 square long; ships are 2 to 5"],
  [
    "eecs183",
    `${STANDARD_FLEET} H7-H8`,
    5,
    "the ship (8,G)-(8,H) is one too many; a fleet has at most 5 ships",
  ],
  [
    "classic",
    "A1-A3 B1-B3 C1-C3",
    2,
    `the ship C1-C3 is one ship of length 3 too many; ${EXACTLY}`,
  ],
  ["classic", "A1-A6", 0, `the ship A1-A6 is 6 squares long; ${EXACTLY}`],
  ["classic", "A1-A2 B1-B5 C1-C3 D1-D3", null, `the fleet's lengths are 5, 3, 3, 2; ${EXACTLY}`],
])("%s refuses %j", (name, ships, ship, message) => {
  expect(findFleetFault(ruleSets[name], fleet(ships))).toEqual({ ship, message });
});

describe("a random fleet", () => {
  const rules = { size: 5, fleet: [3, 2] };

  test("is drawn again whole after a clash", () => {
    // Each ship takes three draws: across or down, its line, and its place along the line.
    const clash = [0, 0, 0, 1, 1, 0];
    const draws = [...clash, 1, 4, 2, 0, 1, 0];
    const bounds = [];
    const below = (bound) => (bounds.push(bound), draws.shift());
    expect(randomFleet(rules, { below })).toEqual(fleet("C5-E5 B1-B2"));
    expect(bounds.slice(0, 6)).toEqual([2, 5, 3, 2, 5, 4]);
  });
});
