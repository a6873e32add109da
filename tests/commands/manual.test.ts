/** The examples in docs/rules.md and docs/log.md, and the sample logs. */

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readFleet } from "../../engine/formats/fleet/read-fleet.ts";
import { readLog, ruleSets } from "../../engine/index.ts";
import { fleetLengths } from "../../engine/rules/fleet.ts";
import { CLI, ROOT, run, scratch } from "../support/run.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

/** The code block of a page that holds `marker`. */
function block(page, marker) {
  const blocks = readFileSync(join(ROOT, "docs", page), "utf8").match(/(?<=^```\w+\n)[^`]*/gm);
  return blocks.find((text) => text.includes(marker));
}

function shell(script, cwd) {
  const command = `battleship() { "${process.execPath}" "${CLI}" "$@"; }\n${script}`;
  return execFileSync("sh", ["-c", command], { cwd, encoding: "utf8", stdio: "pipe" });
}

test("the example of format 1 is a sound, finished log", () => {
  const { fault, states } = readLog(block("log.md", '"seq":0'));
  expect([fault, states.at(-1).phase]).toEqual([null, "over"]);
});

test("the example list and picture are fleets", () => {
  for (const marker of ["My fleet", "A B C D E F G H"]) {
    const { ships } = readFleet(ruleSets.eecs183, block("rules.md", marker));
    expect(fleetLengths(ships)).toEqual([3, 3, 2]);
  }
});

test("the example eecs183 script wins", () => {
  expect(shell(block("rules.md", "Kim y y"), scratch())).toContain("winner is Kim in 2 rounds");
});

test("a class's scripts make the table shown", () => {
  const cwd = scratch(GRIDS);
  mkdirSync(join(cwd, "scripts"));
  const scripts = { kim: KIM_WINS, lee: "Lee y y 1 8A", "mo b": "Mo y y play 1" };
  for (const [name, text] of Object.entries(scripts)) {
    writeFileSync(join(cwd, `scripts/${name}.txt`), text);
  }
  expect(shell(block("log.md", "mkdir results"), cwd)).toMatch(
    /^scripts.mo b.txt: no game: .*play/,
  );
  expect(readFileSync(join(cwd, "results.csv"), "utf8")).toBe(`\ufeff${block("log.md", ",Lee,")}`);
});

test("there is a sound, finished sample of each rule set", async () => {
  const { code, stdout } = await run(["verify", "logs/samples", "--json"], { cwd: ROOT });
  const rows = stdout.trimEnd().split("\n");
  expect(code).toBe(0);
  for (const name of Object.keys(ruleSets)) {
    expect(rows).toContainEqual(expect.stringMatching(`${name}.jsonl".*"over":true`));
  }
});
