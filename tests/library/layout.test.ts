import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../support/run.ts";

test("no two source files share a name", () => {
  const names = ["machines", "engine", "viewer"]
    .flatMap((folder) => readdirSync(join(ROOT, folder), { recursive: true }))
    .filter((path) => /\.(ts|svelte)$/.test(path))
    .map((path) => basename(path));
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
