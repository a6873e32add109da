import { expect, test } from "vitest";
import { explainRefusal } from "../../engine/formats/refusal-cause.ts";
import { ruleSets } from "../../engine/rules/presets.ts";

const NO_SQUARE = "is not a square; squares run from (1,A) to (8,H)";
const OFF_BOARD = "is off the board, which runs from (1,A) to (8,H)";
const TWO = "a move must be two characters, as in";

test.each([
  [{ input: "(8,B)" }, `"(8,B)" has 5 characters; ${TWO} 8B`],
  [{ input: "12B", line: 1 }, `"12B" has 3 characters; ${TWO} 3E`],
  [{ input: "x", line: 1 }, `"x" has 1 character; ${TWO} 3E`],
  [{ input: "x" }, `"x" ${NO_SQUARE}`],
  [{ input: "xx", line: 1 }, `"xx" ${NO_SQUARE}`],
  [{ input: "xyz", line: 1, player: 1 }, `"xyz" ${NO_SQUARE}`],
  [{ input: "(9,A)", reason: "off-board" }, `"(9,A)" ${OFF_BOARD}`],
  [{ reason: "off-board" }, `the move ${OFF_BOARD}`],
])("under eecs183, %j is explained", (fields, sentence) => {
  const event = { type: "move.refused", player: 0, reason: "not-a-square", ...fields };
  expect(explainRefusal({ rules: ruleSets.eecs183 }, event)).toBe(sentence);
});
