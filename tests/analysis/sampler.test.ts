import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { familyFleet, FLEET_FAMILIES } from "../../engine/analysis/families.ts";
import { observe } from "../../engine/analysis/observation.ts";
import { positionOf } from "../../engine/analysis/position.ts";
import { tabulate } from "../../engine/analysis/habit.ts";
import { sampleOdds } from "../../engine/analysis/odds/sampler.ts";
import { heatMap, ruleSets } from "../../engine/index.ts";
import { findFleetFault } from "../../engine/rules/fleet.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { shipSquares } from "../../engine/rules/ship.ts";
import { fleet, squares } from "../support/notation.ts";
import { enumerate, enumeratedMap } from "./enumerate.ts";
import { practice, setUp } from "./positions.ts";

const farthest = (chances, truth) =>
  Math.max(...truth.map((chance, square) => Math.abs(chance - chances[square])));

function checkAgainstEnumerator(view) {
  const [map, truth] = [heatMap(view), enumeratedMap(view)];
  const chances = truth.cover.flat().map((count) => count / truth.layouts);
  expect(map).toMatchObject({ exact: false, layouts: null });
  expect(farthest(map.cover.flat(), chances)).toBeLessThan(0.02);
  expect(map.cover.flat().filter((chance, square) => chance > 0 && !chances[square])).toEqual([]);
}

describe("sampled odds are within 2 points of a plain enumerator's", () => {
  test.each([
    ["none", 6, [3, 2, 2, 1]],
    ["none", 5, [2, 2, 1, 1, 1]],
    ["corners", 5, [3, 2, 2, 1]],
  ])("with contact %s, on an empty board of %i with %j", (contact, size, lengths) => {
    const none = { seed: "empty", waterShot: 0, shipsShot: 0, announceSinking: true };
    checkAgainstEnumerator(setUp({ contact, size, lengths, ...none }).view());
  });

  test.each([
    ["none", 6, [3, 2, 2, 1, 1]],
    ["corners", 6, [4, 3, 2, 2, 1]],
    ["any", 5, [4, 3, 3, 2, 2, 2]],
  ])("with contact %s, in any position on a board of %i with %j", (contact, size, lengths) => {
    const shots = fc.record({
      announceSinking: fc.boolean(),
      seed: fc.nat().map(String),
      waterShot: fc.integer({ min: 25, max: 60 }),
      shipsShot: fc.nat(80),
    });
    fc.assert(
      fc.property(shots, (drawn) => {
        checkAgainstEnumerator(setUp({ contact, size, lengths, ...drawn }).view());
      }),
      { numRuns: 10 },
    );
  });

  test("when layouts are weighted by a mixture of habits", () => {
    const ships = fleet("A1-A3 C2-D2 F5-F6");
    const fired = squares("A2 C4 E5");
    const viewUnder = (contact) =>
      practice({ size: 6, ships, contact })
        .fire(...fired)
        .view();
    const weightOf = (ship) => (ship.every((at) => at < 6) ? 9 : 1) + (ship[0] % 3);
    const weighted = [
      ...enumerate(viewUnder("any")).map((all) => [all, 5]),
      ...enumerate(viewUnder("none")).map((all) => [
        all,
        all.reduce((product, ship) => product * weightOf(ship), 1),
      ]),
    ];
    const total = (list) => list.reduce((sum, [, weight]) => sum + weight, 0);
    const truth = Array.from(
      { length: 36 },
      (_, at) =>
        total(weighted.filter(([all]) => all.some((ship) => ship.includes(at)))) / total(weighted),
    );
    const habits = [
      { contact: "any", logScale: Math.log(5) },
      { contact: "none", weights: tabulate(6, [3, 2], (one) => weightOf(one.squares)) },
    ];
    const position = positionOf(observe(viewUnder("any")));
    const { cover } = sampleOdds(position, habits, 200_000, seededRandom("mixture"));
    expect(farthest(cover, truth)).toBeLessThan(0.02);
  });
});

test("a russian heat map holds 20 squares of ship, and none beside a sunk one", () => {
  const range = practice({ ...ruleSets.russian, seed: "heat" });
  const boat = range.game.state.boards[1].ships.at(-1).start;
  const { cover } = heatMap(range.fire(boat).view());
  const near = cover.flatMap((row, r) =>
    row.filter((_, c) => Math.abs(r - boat.row) <= 1 && Math.abs(c - boat.col) <= 1),
  );
  expect(near.filter((chance) => chance > 0)).toEqual([1]);
  expect(cover.flat().reduce((sum, chance) => sum + chance)).toBeCloseTo(20);
});

describe("a family's fleets", () => {
  const drawn = (family, rules = ruleSets.classic) =>
    [..."abcdefgh"].map((seed) => familyFleet(family, rules, seededRandom(seed)));
  const sides = ({ row, col }) => [row, col].filter((line) => line % 9 === 0).length;
  const beside = (ship, others) =>
    shipSquares(ship).some((a) =>
      others
        .flatMap(shipSquares)
        .some((b) => Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 1),
    );
  const along = (ship) => shipSquares(ship).every(sides);
  const fits = {
    uniform: () => true,
    apart: (ship, index, ships) => !beside(ship, ships.slice(0, index)),
    edges: along,
    corners: (ship, index) =>
      index === 0 ? along(ship) : shipSquares(ship).some((one) => sides(one) === 2),
    centre: (ship) => !shipSquares(ship).some(sides),
    clumped: (ship, index, ships) => index === 0 || beside(ship, ships.slice(0, index)),
  };

  test.each(FLEET_FAMILIES)("are legal, various and %s", (family) => {
    const fleets = drawn(family);
    for (const ships of fleets) {
      expect(findFleetFault(ruleSets.classic, ships)).toBeNull();
      expect(ships.every(fits[family])).toBe(true);
    }
    expect(new Set(fleets.map((ships) => JSON.stringify(ships))).size).toBeGreaterThan(6);
  });

  test("keep the rule on contact, and are null where it leaves no room", () => {
    const { russian } = ruleSets;
    for (const ships of [...drawn("edges", russian), ...drawn("centre", russian)]) {
      expect(findFleetFault(russian, ships)).toBeNull();
    }
    expect(drawn("clumped", russian)[0]).toBeNull();
    expect(drawn("centre", { ...ruleSets.classic, size: 6 })[0]).toBeNull();
  });
});
