import { expect, test } from "vitest";
import { explainRefusal } from "../../engine/formats/refusal-cause.ts";
import { ruleSets } from "../../engine/rules/presets.ts";

const NO_SQUARE = "is not a square; squares run from (1,A) to (8,H)";
const OFF_BOARD = "is off the board, which runs from (1,A) to (8,H)";
const NUMBER_FIRST = "eecs183 takes the number first, then the letter, as in 3F";
const BRACKET = "a bracket is missing; write a move as 3F or (3F)";
const TWO = "a move must be two characters, as in";

test.each([
  [{ input: "(8,B)" }, `"(8,B)" has 5 characters; ${TWO} 8B`],
  [{ input: "12B", line: 1 }, `"12B" has 3 characters; ${TWO} 3E`],
  [{ input: "x", line: 1 }, `"x" has 1 character; ${TWO} 3E`],
  [{ input: "x" }, `"x" ${NO_SQUARE}`],
  [{ input: "xx", line: 1 }, `"xx" ${NO_SQUARE}`],
  [{ input: "xyz", line: 1, player: 1 }, `"xyz" ${NO_SQUARE}`],
  [{ input: "(9,A)", reason: "off-board" }, `"(9,A)" ${OFF_BOARD}`],
  [{ input: "G2", line: 1 }, `"G2" is not a move; ${NUMBER_FIRST}`],
  [{ input: "(G,2)", line: 1, player: 1 }, `"(G,2)" is not a move; ${NUMBER_FIRST}`],
  [{ input: "(8,A", line: 1, player: 1 }, `"(8,A" is not a move; ${BRACKET}`],
  [{ input: "8,A)", line: 1, player: 1 }, `"8,A)" is not a move; ${BRACKET}`],
  [{ input: "(8,?)", line: 1, player: 1 }, `"(8,?)" ${NO_SQUARE}`],
  [{ input: "G2" }, `"G2" ${NO_SQUARE}`],
  [{ reason: "off-board" }, `the move ${OFF_BOARD}`],
])("under eecs183, %j is explained", (fields, sentence) => {
  const event = { type: "move.refused", player: 0, reason: "not-a-square", ...fields };
  expect(explainRefusal({ rules: ruleSets.eecs183 }, event)).toBe(sentence);
});

test.each([
  [{ size: 12 }, "xyz", "is not a square; squares run from (1,A) to (12,L)"],
  [{ size: 12 }, "A10", `is not a move; ${NUMBER_FIRST}`],
  [
    { labels: "A1" },
    "2G",
    "is not a move; eecs183 takes the letter first, then the number, as in C6",
  ],
  [{ name: "classic" }, "#", "is not a square; squares run from (1,A) to (8,H)"],
])("with %j, the cause given for %s is true", (changes, input, cause) => {
  const event = { type: "move.refused", player: 0, reason: "not-a-square", input, line: 1 };
  const rules = { ...ruleSets.eecs183, ...changes };
  expect(explainRefusal({ rules }, event)).toBe(`"${input}" ${cause}`);
});
