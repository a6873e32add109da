import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { checkFunctions } from "../../../engine/check/source/functions.ts";
import { findOverruns } from "../../../engine/check/source/overruns.ts";
import { gatherPlain } from "../../../engine/check/source/sources.ts";
import { scratch } from "../../support/run.ts";
import { buildFolder, runWith } from "./run.ts";
import { hasCompiler, STAND_IN, STAND_IN_FILES } from "./stand-in.ts";

const FOUR = Object.fromEntries(
  Object.entries(STAND_IN_FILES).filter(([name]) => /^[A-Z].*\.cpp$/.test(name)),
);
const buildPlain = (files, options) =>
  buildFolder(scratch(files), { gather: gatherPlain, ...options });
const outputOf = async ({ game }, stdin = "") => (await runWith()(game, { stdin })).stdout;

afterEach(() => vi.unstubAllEnvs());

test("missing course files are not the student's fault, and a missing Ship.cpp is", async () => {
  expect(await buildFolder(scratch(FOUR))).toMatchObject({
    message: expect.stringMatching(/no Position\.h.*--with/),
    isStudents: false,
  });
  const three = Object.entries(FOUR).filter(([name]) => name !== "Ship.cpp");
  expect(await buildFolder(scratch(Object.fromEntries(three)), { with: STAND_IN })).toMatchObject({
    message: "the folder has no Ship.cpp",
    isStudents: true,
  });
  // Another course's source, or another language's, is no fault.
  expect(await buildFolder(scratch({ "main.c": "" }))).toMatchObject({ isStudents: false });
  expect(await buildFolder(scratch({ "game.py": "" }), { gather: gatherPlain })).toMatchObject({
    isStudents: false,
  });
});

test("no compiler gets one line on how to get one", async () => {
  vi.stubEnv("PATH", scratch());
  vi.stubEnv("CXX", "");
  expect(await buildFolder(STAND_IN)).toMatchObject({
    message: expect.stringMatching(/^no compiler was found: .*CXX$/),
    isStudents: false,
  });
});

describe.skipIf(!hasCompiler)("building", () => {
  test("the course's files win but for the four, and test.cpp is left out", async () => {
    const own = { ...FOUR, "Ship.h": "class Ship;", "test.cpp": "int main() { for (;;); }" };
    const start = "void battleship(), startTests();\nint main() { startTests(); battleship(); }";
    const course = scratch({ ...STAND_IN_FILES, "Game.cpp": "a stub", "start.cpp": start });
    const [folder, spaced] = [scratch(own), join(scratch(), "Kim's work")];
    mkdirSync(spaced);
    const built = await buildFolder(folder, { with: course, scratch: spaced });
    expect(built.workshop.notes).toEqual([
      "Ship.h differs from the course's, which was built in its place",
    ]);
    expect(await outputOf(built, "Kim n n 4")).toContain("Thanks for playing");
    expect(readdirSync(folder).sort()).toEqual(Object.keys(own).sort());
  });

  test("an error in the course's header is not the student's", async () => {
    const course = scratch({ ...STAND_IN_FILES, "utility.h": "#error damaged\n" });
    const error = await buildFolder(scratch(FOUR), { with: course });
    expect(error).toMatchObject({ file: "utility.h", line: 1, isStudents: false });
  });

  test("a class with a member of its own is played, but its functions are not judged", async () => {
    const header = STAND_IN_FILES["Ship.h"].replace("num_hits", "$&, spare");
    const built = await buildFolder(scratch({ ...STAND_IN_FILES, "Ship.h": header }));
    const { results, notes } = await checkFunctions(built, runWith());
    expect(new Set(results.map(({ state }) => state))).toEqual(new Set(["open"]));
    expect(notes).toEqual([expect.stringContaining("--with")]);
  });

  test("a compiler's error has the student's file and line, and no scratch path", async () => {
    const folder = scratch();
    const files = { "my game.cpp": "int main() {\n  return shots;\n}\n" };
    const error = await buildPlain(files, { scratch: folder });
    expect(error).toMatchObject({ file: "my game.cpp", line: 2, isStudents: true });
    expect(error.message).toContain("shots");
    expect(error.details).toMatch(/^my game\.cpp:2/m);
    expect(error.details).not.toContain(folder);
  });

  test("a function that is never defined is named", async () => {
    const error = await buildPlain({
      "main.cpp": "int fire(int);\nint main() { return fire(1); }",
    });
    expect(error.message).toBe("fire is used, but no file defines it");
  });

  test("C has its chance pinned, loses no output in a crash, and leaves a test out", async () => {
    const built = await buildPlain({
      "game.c": `#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>
        int main() { srand(getpid()); printf("%d:", rand()); abort(); }`,
      "game_test.c": "int main() { return 0; }",
      "._game.c": "\0\x05",
    });
    const first = await outputOf(built);
    expect(first).toMatch(/^\d+:$/);
    expect([built.isPinned, await outputOf(built)]).toEqual([true, first]);
    expect(built.workshop.notes).toEqual(["game_test.c was left out, since game.c has a main too"]);
  });

  test("chance that does not come from rand is not called pinned", async () => {
    const source = "\ufeff#include <time.h>\r\nint main() { return time(0) % 2; }";
    const built = await buildPlain({ "main.c": Buffer.from(source, "utf16le") });
    expect(built.isPinned).toBe(false);
  });

  test.runIf(process.platform === "linux")(
    "files whose names clash are still watched",
    async () => {
      const built = await buildPlain({
        "board.c": "static int n = 8;\nint board[8][8];\nvoid mark() {\n  board[0][n] = 1;\n}",
        "main.c": "static int n = 0;\nvoid mark();\nint main() { mark(); return n; }",
      });
      expect(await findOverruns(built, [{}], runWith(), { leaks: false })).toEqual([
        { file: "board.c", line: 4, message: "index 8 is outside its array" },
      ]);
    },
  );
});
