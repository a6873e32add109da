import { expect, test } from "vitest";
import { luckTerms, takeOutLuck } from "../../engine/analysis/luck.ts";
import { observe } from "../../engine/analysis/observation.ts";
import { fitLeavingOut } from "../../engine/analysis/regression.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { squareAt } from "../../engine/rules/square.ts";
import { fleet } from "../support/notation.ts";
import { enumerate } from "./enumerate.ts";
import { practice } from "./positions.ts";

test.each([true, false])(
  "over every fleet, each term of luck sums to zero (sinkings announced: %s)",
  (announceSinking) => {
    const lengths = [4, 2];
    const fleets = enumerate(practice({ size: 5, ships: fleet("A1-A4 B1-B2") }).view());
    // Any way of shooting will do, and so will any number of shots.
    const order = [12, 13, 11, 7, 6, 18, 8, 16];
    const games = fleets.map((ships) => {
      const shots = order.map((at, index) => {
        const ship = ships.find((ship) => ship.includes(at));
        const sunk = announceSinking && ship?.every((part) => order.lastIndexOf(part, index) >= 0);
        const told = sunk ? { result: "sunk", length: ship.length } : { result: "hit" };
        return { square: squareAt(5, at), ...(ship ? told : { result: "miss" }) };
      });
      return luckTerms({ player: 0, size: 5, contact: "any", announceSinking, lengths, shots });
    });
    for (const term of games[0].keys()) {
      expect(games.some((terms) => Math.abs(terms[term]) > 0.01)).toBe(true);
      expect(games.reduce((sum, terms) => sum + terms[term], 0)).toBeCloseTo(0, 6);
    }
  },
);

test("taking luck out keeps the mean and cuts the error", () => {
  const games = Array.from({ length: 60 }, (_, seed) => {
    const range = practice({ size: 6, fleet: [3, 2], seed: String(seed) }).play("hard");
    return { shots: range.shots().length, terms: luckTerms(observe(range.view())) };
  });
  const plain = takeOutLuck(games.map(({ shots }) => ({ shots, terms: [] })));
  const adjusted = takeOutLuck(games);
  expect(adjusted.standardError).toBeLessThan(plain.standardError / 3);
  expect(Math.abs(adjusted.meanShots - plain.meanShots)).toBeLessThan(3 * plain.standardError);
});

test("one game has a mean but no error, and a fleet too large to count has no luck", () => {
  expect(takeOutLuck([{ shots: 40, terms: [3] }])).toEqual({ meanShots: 40, standardError: null });
  const range = practice({ fleet: [2, 2, 2, 2, 2, 2] }).play("hard", 10);
  expect(new Set(luckTerms(observe(range.view())))).toEqual(new Set([0]));
});

test("each row is priced by a fit to the other rows alone", () => {
  const random = seededRandom("rows");
  const terms = Array.from({ length: 12 }, () => random.below(21) - 10);
  const outcomes = terms.map((term) => 40 + 2 * term + random.below(5));
  // The second column repeats the first, and must change nothing.
  const priced = fitLeavingOut(
    terms.map((term) => [term, 3 * term]),
    outcomes,
  );
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  terms.forEach((term, row) => {
    const [x, y] = [terms.toSpliced(row, 1), outcomes.toSpliced(row, 1)];
    const covariance = (z) => mean(x.map((value, at) => (value - mean(x)) * z[at]));
    expect(priced[row]).toBeCloseTo((covariance(y) / covariance(x)) * term, 9);
  });
});
