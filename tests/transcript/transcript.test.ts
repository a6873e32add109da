import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { converse } from "../../engine/dialogues/converse.ts";
import { setUpGame } from "../../engine/dialogues/lineup.ts";
import { readFleet } from "../../engine/formats/fleet/read-fleet.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { plainIo } from "../support/plain-io.ts";
import { run } from "../support/run.ts";

const cwd = import.meta.dirname;
const read = (name) => readFileSync(join(cwd, name), "utf8");

test("a whole eecs183 game is printed byte for byte", async () => {
  const played = await run(["play", "--no-log"], { cwd, input: read("stdin.txt") });
  expect(played).toMatchObject({ code: 0, stdout: read("stdout.txt"), stderr: "" });
});

test("the dialogue says the same with no terminal and no files", async () => {
  const rules = ruleSets.eecs183;
  const io = plainIo(read("stdin.txt"));
  const files = { exists: () => true, load: (name) => readFleet(rules, read(name)).ships };
  const table = await setUpGame(io, files, { rules, files: [], smore: true });
  await converse(io, { ...table, opponent: null });
  expect(io.said).toBe(read("stdout.txt"));
});
