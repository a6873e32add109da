import fc from "fast-check";
import { expect, test } from "vitest";
import { findFleetFault, fleetLengths } from "../../engine/rules/fleet.ts";
import { randomFleet } from "../../engine/rules/random-fleet.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { formatSquare, parseSquare } from "../../engine/rules/square.ts";
import { anyRuleSet } from "../support/any-game.ts";

test("a random fleet is complete and legal", () => {
  fc.assert(
    fc.property(anyRuleSet, fc.string(), (rules, seed) => {
      const ships = randomFleet(rules, seededRandom(seed));
      expect(fleetLengths(ships)).toEqual(rules.fleet.toSorted((a, b) => b - a));
      expect(findFleetFault(rules, ships)).toBeNull();
    }),
  );
});

test("every legal fleet on a small board is as likely as any other", () => {
  // On 3×3, a ship of 3 leaves 7 places for a ship of 2 from an edge, and 4 from the middle. So
  // drawing only the second ship again would make the middle's layouts 7/4 times as likely.
  const [layouts, draws] = [4 * 7 + 2 * 4, 1800];
  const random = seededRandom("uniform");
  const counts = new Map();
  for (let draw = 0; draw < draws; draw++) {
    const layout = JSON.stringify(randomFleet({ size: 3, fleet: [3, 2] }, random));
    counts.set(layout, (counts.get(layout) ?? 0) + 1);
  }
  const expected = draws / layouts;
  const chiSquared =
    [...counts.values()].reduce((sum, n) => sum + (n - expected) ** 2, 0) / expected;
  expect(counts.size).toBe(layouts);
  // With 35 degrees of freedom, chance passes 66.6 once in a thousand seeds.
  expect(chiSquared).toBeLessThan(66.6);
});

test("a square that we show reads back as a move", () => {
  const anySquare = fc.record({ row: fc.nat(25), col: fc.nat(25) });
  fc.assert(
    fc.property(anyRuleSet, anySquare, (rules, square) => {
      expect(parseSquare(rules, formatSquare(rules, square))).toEqual(square);
    }),
  );
});

test("any text is a square of whole numbers, or no square", () => {
  const nearMove = fc.string({ unit: fc.constantFrom(..."aZ019(), -\t\n"), maxLength: 5 });
  const anyText = fc.oneof(nearMove, fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(anyRuleSet, anyText, (rules, text) => {
      const square = parseSquare(rules, text);
      return square === null || [square.row, square.col].every(Number.isSafeInteger);
    }),
    { numRuns: 500 },
  );
});
