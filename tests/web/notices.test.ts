import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, run, scratch } from "../support/run.ts";

const textOf = (...path) => readFileSync(join(...path), "utf8");

test("both pages and an export carry the licences of the code in them", async () => {
  const cwd = scratch();
  await run(["export", join(ROOT, "logs/samples/classic.jsonl"), "-o", "game.html"], { cwd });
  const pages = [
    textOf(ROOT, "dist/index.html"),
    textOf(ROOT, "dist/play/index.html"),
    textOf(cwd, "game.html"),
  ];
  for (const file of ["svelte/LICENSE.md", "xstate/LICENSE", "valibot/LICENSE.md"]) {
    const licence = textOf(ROOT, "node_modules", file).trim();
    expect(pages.map((page) => page.includes(licence))).toEqual([true, true, true]);
  }
});
