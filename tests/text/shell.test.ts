import { afterEach, expect, test, vi } from "vitest";
import { shellPath, shellWord } from "../../engine/text/shell.ts";

afterEach(() => vi.unstubAllGlobals());

/** The stubs last only for the call, since the test runner needs the real `process`. */
function on(globals, call) {
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const result = call();
  vi.unstubAllGlobals();
  return result;
}

test.each([
  ["logs/a-1.jsonl", "logs/a-1.jsonl"],
  ["script:a.txt", "script:a.txt"],
  ["--seed=week-1", "--seed=week-1"],
  ["--seed=1.5", '"--seed=1.5"'],
  ["", '""'],
  ["Ada's game & mine", `"Ada's game & mine"`],
  ["a,b", '"a,b"'],
  ["@a", '"@a"'],
  ["logs\\a.jsonl", '"logs\\a.jsonl"'],
  ["my logs\\", '"my logs\\\\"'],
  ['cmd:"my bot" \\\\"', '"cmd:""my bot"" \\\\\\\\"""'],
  ["$(calc) `n “x”", '"`$(calc) ``n `“x`”"'],
])("on Windows %j is pasted as %s", (text, word) => {
  expect(on({ process: { platform: "win32" } }, () => shellWord(text))).toBe(word);
});

test.each([
  [{ process: { platform: "darwin" } }, "'./-a b'"],
  [{ process: undefined, navigator: { platform: "Win32" } }, '"./-a b"'],
  [{ process: undefined, navigator: { platform: "MacIntel" } }, "'./-a b'"],
  [{ process: undefined, navigator: undefined }, "'./-a b'"],
])("the quotes suit the platform %j", (globals, word) => {
  expect(on(globals, () => shellPath("-a b"))).toBe(word);
});

test("a leading = is quoted for zsh", () => {
  const words = on({ process: { platform: "darwin" } }, () => ["=ls", "a=b"].map(shellWord));
  expect(words).toEqual(["'=ls'", "a=b"]);
});
