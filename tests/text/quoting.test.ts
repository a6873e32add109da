import { expect, test } from "vitest";
import { plural } from "../../engine/text/figures.ts";
import {
  countCharacters,
  cut,
  exceedsBytes,
  printable,
  quote,
  toJson,
} from "../../engine/text/quoting.ts";
import { shellPath } from "../../engine/text/shell.ts";

test("control characters and bidirectional overrides never reach a terminal raw", () => {
  expect(printable("\x1b[2J\0\n\x7f\x9b\u202a\u202e\u2066\u2069")).toBe(
    String.raw`\u001b[2J\u0000\u000a\u007f\u009b\u202a\u202e\u2066\u2069`,
  );
});

test("any script, emoji and quotes are printed as they are", () => {
  const name = `Zoë "Ай" 李 عمر ~👩‍🚀\u00a0\\`;
  expect(printable(name)).toBe(name);
});

test("JSON stays on one line, even for a reader that breaks at U+2028", () => {
  expect(toJson({ name: "é\u2028\u2029\x85\x7f\u202e\u2066\n" })).toBe(
    String.raw`{"name":"é\u2028\u2029\u0085\u007f\u202e\u2066\n"}`,
  );
});

test("text is counted and cut by whole characters", () => {
  expect(countCharacters("a🚢é")).toBe(3);
  expect(["a🚢🚢", "🚢🚢🚢", "abcde", "a"].map((text) => cut(text, 2))).toEqual([
    "a🚢",
    "🚢🚢",
    "ab",
    "a",
  ]);
});

test("a quotation is short and printable", () => {
  expect(quote("a\tb")).toBe(String.raw`"a\u0009b"`);
  expect(quote("x".repeat(40))).toBe(`"${"x".repeat(40)}"`);
  expect(quote("x".repeat(41))).toBe(`"${"x".repeat(40)}…"`);
});

test("only one of a thing is singular", () => {
  expect([0, 1, 2].map((count) => plural(count, "row"))).toEqual(["0 rows", "1 row", "2 rows"]);
});

test.each([
  ["logs/2026-12-25_a.jsonl", "logs/2026-12-25_a.jsonl"],
  ["-x.jsonl", "./-x.jsonl"],
  ["my games/a", "'my games/a'"],
  ["$a", "'$a'"],
  ["a;", "'a;'"],
  ["Ada's", String.raw`'Ada'\''s'`],
  ["", "''"],
])("the path %j is pasted into a shell as %s", (path, word) => {
  expect(shellPath(path)).toBe(word);
});

test("a limit in bytes counts UTF-8", () => {
  const exceeds = (text) => exceedsBytes(text, 6);
  expect(["", "abcdef", "李李", "ééé", "🚢ab"].filter(exceeds)).toEqual([]);
  expect(["abcdefg", "李李a", "éééa", "🚢🚢"].map(exceeds)).toEqual([true, true, true, true]);
});
