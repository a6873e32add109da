import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { run, scratch } from "../../support/run.ts";
import { hasCompiler, STAND_IN, STAND_IN_FILES } from "./stand-in.ts";

async function check(args, env) {
  const { stdout, code } = await run(["check", ...args, "--json"], { env });
  return { code, ...JSON.parse(stdout) };
}

describe.skipIf(!hasCompiler)("check FOLDER", () => {
  test("a function's bug is reported once, beside a bug of the game and an overrun's line", async () => {
    const { findings, notes, code } = await check([STAND_IN], {
      STAND_IN_BUG: "SHIP_NAME LATE_END OVERRUN",
    });
    expect(findings.map((one) => one.function ?? one.check)).toEqual([
      "Player::announce_ship_sunk",
      "late-end",
    ]);
    expect(notes).toMatchObject([
      { check: "overrun", message: expect.stringMatching(/^\w+\.\w+:\d+: /) },
    ]);
    expect(code).toBe(1);
    expect(readdirSync(STAND_IN)).toEqual(Object.keys(STAND_IN_FILES));
  });

  test("a C program shows its prompts, though it never flushes them", async () => {
    const folder = scratch({
      "main.c": '#include <stdio.h>\nint main(void) { printf("Size? "); return getchar(); }\n',
      "course.json": "{}",
    });
    const report = await check([folder, "--course", `${folder}/course.json`, "--timeout", "1500"]);
    expect(report).toMatchObject({ code: 2, lastLines: ["Size? "], findings: [] });
  });
});
