import { expect, test } from "vitest";
import { cutToWidth, padding, widthOf } from "../../engine/text/width.ts";

test("wide letters and emoji take two columns, and an accent none", () => {
  expect(["Ada", "李小龍", "🚢", "👨‍👩‍👧", "Zoe\u0308"].map(widthOf)).toEqual([3, 6, 2, 2, 3]);
});

test("text is cut between letters, and padded to a width", () => {
  expect([5, 6, 7].map((limit) => cutToWidth("李小龍", limit))).toEqual([
    "李小",
    "李小龍",
    "李小龍",
  ]);
  expect([7, 6, 2].map((width) => padding("李小龍", width))).toEqual([" ", "", ""]);
});
