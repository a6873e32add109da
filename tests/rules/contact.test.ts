import { expect, test } from "vitest";
import { fitsAmong, knownWater } from "../../engine/rules/contact.ts";
import { findFleetFault } from "../../engine/rules/fleet.ts";
import { formatOf } from "../../engine/rules/log-format.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { formatSquare, squareAt } from "../../engine/rules/square.ts";
import { fleet, ship, square } from "../support/notation.ts";

const rulesWith = (contact, changes) => ({
  ...ruleSets.classic,
  allowedFleets: "any",
  contact,
  ...changes,
});

test.each([
  [
    "none",
    "B2-B3 C4-D4",
    "the ship C4-D4 touches B2-B3 at B3; ships may not touch, even at a corner",
  ],
  ["corners", "B2-B3 B4-C4", "the ship B4-C4 touches B2-B3 at B3; ships may meet only at a corner"],
  ["none", "B2-B3 B3-C3", "the ship B3-C3 overlaps B2-B3 at B3"],
])("contact %s refuses %s", (contact, ships, message) => {
  expect(findFleetFault(rulesWith(contact), fleet(ships))).toEqual({ ship: 1, message });
});

test.each([
  ["C3-D3", [false, false, false]],
  ["A4-A5", [true, true, true]],
  ["C5-C6", [true, false, false]],
  ["C1-C2", [true, false, false]],
  ["A3-B3", [true, false, false]],
  ["D5-E5", [true, true, false]],
  ["B1-B2", [true, true, false]],
  ["E3-E4", [true, true, true]],
  ["C6-D6", [true, true, true]],
])("whether %s may join C3-C4, under any, corners and none", (ends, expected) => {
  const all = [undefined, "corners", "none"].map((contact) => rulesWith(contact));
  expect(all.map((rules) => fitsAmong(rules, ship(ends), fleet("C3-C4")))).toEqual(expected);
  expect(all.map((rules) => !findFleetFault(rules, fleet(`C3-C4 ${ends}`)))).toEqual(expected);
});

test.each([
  [undefined, "B2 hit, B3 sunk", ""],
  ["none", "B2 miss", ""],
  ["none", "B2 hit", "A1 A3 C1 C3"],
  ["corners", "B2 hit", ""],
  ["corners", "B2 hit, B3 hit", "A2 A3 C2 C3"],
  ["corners", "B2 hit, C2 hit", "B1 B3 C1 C3"],
  ["corners", "B2 hit, B4 hit, B3 hit", "A2 A3 A4 C2 C3 C4"],
  ["corners", "A1 hit, A2 sunk", "A3 B1 B2"],
  ["none", "A1 hit, B1 miss, A2 sunk", "A3 B2 B3"],
  ["none", "J10 sunk", "I9 I10 J9"],
  ["none", "A1 hit, A2 sunk", "B1 B2 B3", { announceSinking: false }],
])("under contact %s, %s shows water at: %s", (contact, story, expected, changes) => {
  const rules = rulesWith(contact, changes);
  const shots = story
    .split(", ")
    .map((shot) => ({ square: square(shot.split(" ")[0]), result: shot.split(" ")[1] }));
  const water = [...knownWater(rules, shots)].sort((a, b) => a - b);
  expect(water.map((index) => formatSquare(rules, squareAt(10, index))).join(" ")).toBe(expected);
});

test("only a house rule needs format 2", () => {
  const old = [{}, { contact: "any", turn: "one-shot" }];
  expect([...old, { contact: "corners" }, { turn: "salvo" }].map(formatOf)).toEqual([1, 1, 2, 2]);
});
