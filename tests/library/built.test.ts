import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { createGame, ruleSets } from "battleship";
import { expect, test } from "vitest";
import { ROOT, run } from "../support/run.ts";

test("the example in the docs runs against the built package", async () => {
  expect(
    await run([], { cli: "docs/examples/library.js", cwd: ROOT, env: { FORCE_COLOR: "0" } }),
  ).toMatchObject({
    code: 0,
    stdout: [
      '"9Z" is off the board, which runs from (1,A) to (8,H)',
      "64 layouts fit what player 1 knows",
      "{ winner: 1, reason: 'fleet-sunk', rounds: 17 }",
      "Step 10 is in round 4",
      "",
    ].join("\n"),
  });
});

test("a rule set whose fleet fills the board is refused, and does not hang", () => {
  const rules = { ...ruleSets.umbc, size: 5, fleet: [4, 4, 4, 4, 3, 3, 3] };
  expect(createGame({ rules, seed: "7" }).submit({ type: "place", player: 0 })).toEqual({
    events: [],
    refusal: {
      reason: "illegal-fleet",
      message: "the rule set's fleet is too large to place at random",
    },
  });
});

test("a server may import the element, and TypeScript finds its types", () => {
  const require = createRequire(import.meta.url);
  expect(require("battleship/viewer")).toEqual({});
  const { types } = require("battleship/package.json").exports["./viewer"];
  expect(readFileSync(join(ROOT, types), "utf8")).toContain('"battleship-replay": ');
});
