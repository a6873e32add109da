import { expect, test } from "vitest";
import { csvLine } from "../../engine/text/csv.ts";

test("a row has plain text, figures and truth values bare, and null empty", () => {
  expect(csvLine(["Zoë Li-Wu", "", -3, 0, true, false, null])).toBe(
    "Zoë Li-Wu,,-3,0,true,false,\n",
  );
});

test.each([
  ["a,b", '"a,b"'],
  ["a;b", '"a;b"'],
  ['say "hi"', '"say ""hi"""'],
  [" a", '" a"'],
  ["a ", '"a "'],
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-1", "'-1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["＝1", "'＝1"],
  ["  =1", "'  =1"],
  ["a=1", "a=1"],
  ["a;=1; -2", `"a;'=1;' -2"`],
  ['a;"=1"', `"a;'""=1"""`],
  ["\t=1\r\n\x1b[2J", String.raw`\u0009=1\u000d\u000a\u001b[2J`],
])("the text %j is written %s", (text, field) => {
  expect(csvLine([text])).toBe(`${field}\n`);
});
