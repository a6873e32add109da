import { expect, test } from "vitest";
import { signed, wholePercent } from "../../engine/text/figures.ts";

test("only the impossible is shown as 0, and only the certain as 100", () => {
  const shares = [0, 0.004, 0.005, 0.426, 0.996, 1];
  expect(shares.map(wholePercent)).toEqual(["0", "<1", "1", "43", "99", "100"]);
});

test("a figure that rounds to zero has no sign", () => {
  expect([1.26, 0.04, -0.04, -2].map(signed)).toEqual(["+1.3", "0.0", "0.0", "-2.0"]);
});
