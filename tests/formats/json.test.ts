import { expect, test } from "vitest";
import { readJson } from "../../engine/formats/json.ts";

const read = (lines, end = "\n") => readJson(lines.join(end), "{}");

test.each([
  ["an unquoted word", '"b": none', "}"],
  ["a last comma in a list", '"b": [1, 2,', "]}"],
  ["a last comma in an object", '"b": 1,', "}"],
  ["a missing comma", '"b": 1', '"c": 2}'],
  ["a comment", '"b": 1 // one', "}"],
  ["curly quotes", "“b”: 1", "}"],
  ["single quotes", "'b': 1", "}"],
  ["a quote left open", '"b": "one,', '"c": 2}'],
  ["a tab inside text", '"b": "o\tne"', "}"],
  ["a leading zero", '"b": 08', "}"],
  ["a space that does not break", '\u00a0"b": 8', "}"],
  ["text after the end", '"b": 1}}', ""],
])("%s is refused at its line", (_, slip, rest) => {
  for (const end of ["\n", "\r\n", "\r"]) {
    const fault = read(["{", '"a": 1,', slip, rest], end);
    expect(fault).toMatchObject({ line: 3, message: expect.stringMatching(/^broken JSON/) });
  }
});

test("a key may come twice, but not in one object", () => {
  expect(read(['[{"a": 1},', '{"a": 2}]']).value).toEqual([{ a: 1 }, { a: 2 }]);
  expect(read(['[{"a": 1,', '"a": 2}]'])).toMatchObject({ line: 2, message: "a is given twice" });
});

test("a path has a line, and a missing entry has that of what would hold it", () => {
  const { lineOf } = read(["{", '"a":', "[1,", '{"b": 2}]}']);
  const paths = [[], ["a"], ["a", 0], ["a", 1, "b"], ["a", 1, "c"], ["a", 7], ["z"]];
  expect(paths.map(lineOf)).toEqual([1, 2, 3, 4, 4, 2, 1]);
});

test("deep brackets do not overflow the stack", () => {
  expect(read(["[".repeat(60_000)]).message).toBe("it has more than 2000 lists and objects");
  expect(read(['{"a":'.repeat(2000), "1", "}".repeat(2000)]).lineOf(["a"])).toBe(1);
});
