import { describe, expect, test } from "vitest";
import { findFleetFault, fleetLengths } from "../../engine/rules/fleet.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { packFleet, randomFleet, shuffledFleet } from "../../engine/rules/random-fleet.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { shipSquares } from "../../engine/rules/ship.ts";
import { fleet } from "../support/notation.ts";

const DENSE = { ...ruleSets.russian, fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2] };

/** A generator that counts the numbers drawn from it. */
function counted(seed) {
  const random = seededRandom(seed);
  const counter = { drawn: 0, below: (bound) => (counter.drawn++, random.below(bound)) };
  return counter;
}

// On 3×3 with a ship of 2 and a ship of 1, the 12 places of the first leave the second 40 squares
// in all where ships may meet at a corner and 24 where they may not. Chance passes each bound once
// in a thousand seeds.
test.each([
  ["drawn", "corners", randomFleet, 40, 72.1],
  ["drawn", "none", randomFleet, 24, 49.7],
  ["shuffled", "corners", shuffledFleet, 40, 72.1],
])(
  "every %s fleet with contact %s is as likely as any other",
  (_, contact, make, layouts, bound) => {
    const draws = 12 * layouts;
    const random = seededRandom("uniform");
    const counts = new Map();
    for (let draw = 0; draw < draws; draw++) {
      const layout = JSON.stringify(
        make({ size: 3, fleet: [2, 1], contact }, random).map(shipSquares),
      );
      counts.set(layout, (counts.get(layout) ?? 0) + 1);
    }
    expect(counts.size).toBe(layouts);
    expect([...counts.values()].reduce((sum, n) => sum + (n - 12) ** 2, 0) / 12).toBeLessThan(
      bound,
    );
  },
);

describe("a dense fleet", () => {
  test.each([
    DENSE,
    { ...ruleSets.russian, size: 7 },
    { ...ruleSets.umbc, fleet: Array(30).fill(3) },
  ])("is placed, legally and longest first: $fleet on $size", (rules) => {
    const ships = randomFleet(rules, seededRandom("dense"));
    expect(findFleetFault(rules, ships)).toBeNull();
    expect(ships.map((ship) => shipSquares(ship).length)).toEqual(rules.fleet);
  });

  test("that can hardly move still lies every way round", () => {
    const rules = { size: 3, fleet: [3, 3, 2] };
    const hole = (ships) => {
      const taken = ships.flatMap(shipSquares).map(({ row, col }) => 3 * row + col);
      return `${ships[0].start.row === ships[0].end.row} ${36 - taken.reduce((a, b) => a + b)}`;
    };
    const random = seededRandom("turns");
    const holes = new Set(Array.from({ length: 60 }, () => hole(shuffledFleet(rules, random))));
    expect(holes).toEqual(new Set([0, 2, 6, 8].flatMap((at) => [`true ${at}`, `false ${at}`])));
  });

  test("is not drawn at all if it could never come up", () => {
    const random = counted("full");
    expect(randomFleet({ size: 26, fleet: Array(26).fill(26) }, random)).toBeNull();
    expect(random.drawn).toBe(0);
  });

  test("is drawn a stated number of times before it is given up", () => {
    const drawn = (contact) => {
      const random = { drawn: 0, below: () => (random.drawn++, 0) };
      expect(randomFleet({ size: 2, fleet: [2, 1, 1], contact }, random)).toBeNull();
      return random.drawn;
    };
    expect([drawn("any"), drawn("none")]).toEqual([100_000 * 3 * 3, 20_000 * 2]);
  });
});

test("a seed's fleet under russian stays the same", () => {
  const ships = randomFleet(ruleSets.russian, counted("frozen"));
  expect(ships).toEqual(fleet("C9-F9 A8-A10 H4-H6 B2-B3 D2-D3 H10-I10 C5-C5 J2-J2 F7-F7 E5-E5"));
  expect(fleetLengths(ships)).toEqual(ruleSets.russian.fleet);
  expect(randomFleet(DENSE, counted("frozen")).map(shipSquares)).toEqual(
    fleet("C3-C7 H10-E10 A4-A7 G8-E8 I1-G1 J6-J8 C9-C10 E1-D1 H3-G3 E4-E5").map(shipSquares),
  );
});

test("packing starts at the top left, longest first, and goes back at a dead end", () => {
  expect(packFleet({ size: 5, fleet: [1, 3, 2], contact: "none" })).toEqual(
    fleet("A1-A3 A5-B5 C1-C1"),
  );
  expect(packFleet({ size: 3, fleet: [2, 2, 2, 2] })).toEqual(fleet("A1-A2 A3-B3 B1-B2 C1-C2"));
  expect(packFleet({ size: 3, fleet: [2, 1, 1], contact: "corners" })).toHaveLength(3);
  expect(packFleet({ size: 3, fleet: [1, 1, 1, 1, 1], contact: "corners" })).toEqual(
    fleet("A1-A1 A3-A3 B2-B2 C1-C1 C3-C3"),
  );
});

test.each([
  { size: 3, fleet: [3, 3, 3] },
  { size: 3, fleet: [4] },
  { size: 3, fleet: [3, 3, 1], contact: "none" },
  { ...DENSE, size: 8 },
])("no way is found to pack $fleet on $size", (rules) => {
  expect(packFleet(rules)).toBeNull();
});
