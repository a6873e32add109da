import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, ROOT, scratch } from "../../support/run.ts";
import { hasCompiler, STAND_IN_FILES } from "./stand-in.ts";

const EXAMPLE = join(ROOT, "docs/examples/gradescope");
const isHandedIn = ([name]) => /^[A-Z].*\.cpp$/.test(name);
const FOUR = Object.fromEntries(Object.entries(STAND_IN_FILES).filter(isHandedIn));
const COURSE = Object.fromEntries(Object.entries(STAND_IN_FILES).filter((f) => !isHandedIn(f)));

/** Gradescope's /autograder as setup.sh leaves it, with a submission. */
function autograder(submission, { course = COURSE, folder = "submission" } = {}) {
  const root = scratch();
  chmodSync(root, 0o755);
  const write = (place, files) => {
    mkdirSync(join(root, place), { recursive: true });
    for (const [name, text] of Object.entries(files))
      writeFileSync(join(root, place, name), text, { mode: 0o755 });
  };
  cpSync(EXAMPLE, join(root, "source"), { recursive: true });
  cpSync(join(EXAMPLE, "run_autograder"), join(root, "run_autograder"));
  write("checker/bin", { battleship: `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n` });
  write("source/course", course);
  write(folder, typeof submission === "function" ? submission(root) : submission);
  write("results", {});
  const env = { CXX: "g++", ...process.env };
  const { status } = spawnSync("./run_autograder", { cwd: root, env });
  const path = join(root, "results/results.json");
  if (!existsSync(path)) return { status };
  const text = readFileSync(path, "utf8");
  const { score, tests = [] } = JSON.parse(text);
  const total = (field) => tests.reduce((sum, each) => sum + (each[field] ?? 0), 0);
  return { status, text, score: score ?? total("score"), most: total("max_score") };
}

// Only root can run a program as another user.
const canRun = hasCompiler && process.platform === "linux" && process.getuid() === 0;

describe.skipIf(!canRun)("the Gradescope example", () => {
  test("right source gets full marks, runs as nobody, and cannot write the results", () => {
    const drop = join(scratch(), "user.txt");
    chmodSync(dirname(drop), 0o777);
    const meddling = (root) => ({
      ...FOUR,
      "Ship.cpp": `${FOUR["Ship.cpp"]}\n#include <fstream>\n#include <unistd.h>
        static bool wrote = !!(std::ofstream("${root}/results/results.json") << "{}");
        static bool told = !!(std::ofstream("${drop}") << getuid() << " " << wrote);`,
    });
    const { status, score, most } = autograder(meddling, { folder: "submission/my project" });
    expect([status, score]).toEqual([0, expect.closeTo(most)]);
    expect(most).toBeGreaterThan(0);
    expect(readFileSync(drop, "utf8")).toBe("65534 0");
  });

  test("wrong source loses some marks, and is told why", () => {
    const ship = FOUR["Ship.cpp"].replace('bug("SHIP_HIT")', "true");
    const { status, score, most, text } = autograder({ ...FOUR, "Ship.cpp": ship });
    expect(status).toBe(0);
    expect(score).toBeGreaterThan(most / 2);
    expect(score).toBeLessThan(most);
    expect(text).toContain("no more hits than its size");
  });

  test("source that does not compile scores 0, with its file and line", () => {
    const result = autograder({ ...FOUR, "Position.cpp": "\nint broken = ;\n" });
    expect(result).toMatchObject({ status: 0, score: 0 });
    expect(result.text).toContain("Position.cpp:2");
  });

  test("a zip without the course's files fails, and gives no mark", () => {
    const { status, text } = autograder(FOUR, { course: {} });
    expect([status, text]).toEqual([2, undefined]);
  });
});
