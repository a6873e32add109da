import { expect, test } from "vitest";
import { drawHistogram } from "../../engine/arena/draw.ts";
import { adjustedMean, median, plainMean, winInterval } from "../../engine/arena/statistics.ts";
import { seededRandom } from "../../engine/rules/random.ts";

test.each([
  [50, 100, 0.4038, 0.5962],
  [1, 10, 0.0179, 0.4042],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
])("%i wins of %i have Wilson's interval", (wins, games, low, high) => {
  expect(winInterval(wins, games)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test("the plain mean has the usual standard error, and the median is the middle", () => {
  expect(plainMean([40, 44, 48])).toEqual({
    meanShots: 44,
    standardError: expect.closeTo(4 / Math.sqrt(3), 9),
  });
  expect(plainMean([40])).toEqual({ meanShots: 40, standardError: null });
  expect([[], [100], [100, 9, 20], [100, 9, 20, 21]].map(median)).toEqual([null, 100, 20, 20.5]);
});

test.each([
  [100, 100],
  [100, 101],
  [100, 400],
  [3, 100],
])("with the luck of %i games of %i, the stated error is the real one", (known, count) => {
  const random = seededRandom("statistics", known, count);
  const errors = Array.from({ length: 200 }, () => {
    const games = Array.from({ length: count }, (_, game) => {
      const luck = random.below(31) - 15;
      return { shots: 44 + luck + random.below(7) - 3, luck: game < known ? [luck] : null };
    });
    const { meanShots, standardError } = adjustedMean(games);
    expect(standardError).toBeLessThan(known === 100 ? 0.25 : 1.1);
    return (meanShots - 44) / standardError;
  });
  expect(Math.abs(plainMean(errors).meanShots)).toBeLessThan(0.25);
  expect(Math.hypot(...errors) / Math.sqrt(200)).toBeCloseTo(1, 0.5);
});

test("a histogram groups a wide range, keeps empty bars, and shows the rarest", () => {
  const lines = drawHistogram("Shots", { 17: 1, 21: 300, 25: 100, 100: 200 }).split("\n");
  expect(lines.slice(0, 4)).toEqual([
    " Shots  Games",
    " 16-20      1  █",
    ` 21-25    400  ${"█".repeat(40)}`,
    " 26-30      0",
  ]);
  expect(lines.at(-2)).toBe(`96-100    200  ${"█".repeat(20)}`);
});
