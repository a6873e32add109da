import { afterEach, expect, test, vi } from "vitest";
import { reportError } from "../../engine/system/report-error.ts";
import { failureOf } from "../../engine/system/system-error.ts";
import { Failure } from "../../engine/text/failure.ts";
import { run, scratch } from "../support/run.ts";

afterEach(() => vi.unstubAllEnvs());

function linesFor(error, debug) {
  vi.stubEnv("BATTLESHIP_DEBUG", debug);
  const lines = [];
  reportError((line) => lines.push(line), error);
  return lines;
}

const bug = new TypeError("oops");
const full = Object.assign(new Error("full"), { code: "ENOSPC" });

test.each([
  ["an unexpected error", bug, "oops", bug.stack.split("\n")],
  ["one inside a failure", failureOf(bug, "a.txt"), "a.txt: oops", bug.stack.split("\n")],
  ["a failure", new Failure("failed", "no"), "no", []],
  ["a failure of the disk", failureOf(full, "a.txt"), "a.txt: full", []],
])(
  "%s is one line, and only a bug gains a stack under BATTLESHIP_DEBUG",
  (_, error, line, stack) => {
    expect(linesFor(error, undefined)).toEqual([line]);
    expect(linesFor(error, "1")).toEqual([line, ...stack]);
  },
);

test("an error in a worker thread keeps its stack, in the source's own names", async () => {
  const cwd = scratch({
    "bug.cjs": `if (!require("node:worker_threads").isMainThread)
      Date.prototype.toISOString = () => { throw new TypeError("oops"); };`,
  });
  const arena = (debug) =>
    run(["arena", "easy", "easy", "--games", "2"], {
      cwd,
      env: { BATTLESHIP_DEBUG: debug, NODE_OPTIONS: `--require ./bug.cjs` },
    });
  const [plain, debugged] = await Promise.all([arena(undefined), arena("1")]);
  expect([plain.code, plain.stderr]).toEqual([1, expect.stringMatching(/battleship: oops\n$/)]);
  expect(debugged.stderr).toMatch(
    /battleship: oops\nTypeError: oops\n[^]*engine\/arena\/\S+\.ts:\d+/,
  );
});
