import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { battleship, enter, textOf } from "../support/in-process.ts";
import { run } from "../support/run.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

/** Plays Kim's game into a.jsonl, and this script into b.jsonl. */
async function playBoth(script, flags = "--seed 1", files = {}) {
  enter({ ...GRIDS, ...files });
  await battleship("play --seed 1 --log a.jsonl", KIM_WINS);
  await battleship(`play ${flags} --log b.jsonl`, script);
}

const row = async () => JSON.parse((await battleship("diff a.jsonl b.jsonl --json")).stdout);

test("ids, times, lines, the menu's words and the order of a ship's ends make no difference", async () => {
  const script = "Kim yes yes 7 3 3f 1a 9Z 3G 8H 3H";
  await playBoth(script, "back.txt --seed 1", { "back.txt": "1B 1A" });
  expect(await battleship("diff a.jsonl b.jsonl")).toMatchObject({
    outcome: "done",
    stdout: "The games are the same, to step 9.\n",
  });
  expect(await row()).toMatchObject({ same: true, step: null });
});

test("another shot is named by its step, with both events and boards", async () => {
  await playBoth(KIM_WINS.replace("3G", "4G"));
  const { stdout } = await battleship("diff a.jsonl b.jsonl");
  expect(stdout).toContain("The games first differ at step 6, in square, result.");
  expect(stdout).toContain("a.jsonl: #6 shot.fired player 0 (3,G) hit (stdin:8)");
  expect(stdout).toContain("b.jsonl: #6 shot.fired player 0 (4,G) miss (stdin:8)");
  expect(stdout).toMatch(/\[O\].*\[X\]/s);
  const { step, events, grids } = await row();
  expect([step, events.map(({ result }) => result)]).toEqual([6, ["hit", "miss"]]);
  expect(grids.map((game) => game[1][2])).toEqual(["-----OO*", "-----O**"]);
});

test("a game that stops early differs at the step that it lacks", async () => {
  await playBoth("Kim y y 3 3F");
  expect(await row()).toMatchObject({ step: 4, events: [{ seq: 4 }, null] });
  expect((await battleship("diff a.jsonl b.jsonl")).stdout).toContain("it stops at step 3");
});

test("another seed differs at step 0, and the first other move is shown too", async () => {
  await playBoth(KIM_WINS.replace("8H", "8G"), "--seed 2");
  expect(await row()).toMatchObject({ step: 0, fields: ["seed"], playStep: 7 });
  const { stdout } = await battleship("diff a.jsonl b.jsonl");
  expect(stdout).toMatch(/seed: "1".*seed: "2".*moves first differ at step 7/s);
});

test("it exits 0, 1 or 2 as diff does", async () => {
  await playBoth("Kim y y 3 3F");
  writeFileSync("lie.jsonl", textOf("a.jsonl").replace('"hit"', '"miss"'));
  const results = await Promise.all(
    ["a", "b", "lie", "missing"].map((name) =>
      run(["diff", "a.jsonl", `${name}.jsonl`], { cwd: process.cwd() }),
    ),
  );
  expect(results.map(({ code }) => code)).toEqual([0, 1, 2, 2]);
  expect(results[2].stderr).toContain("lie.jsonl:4:");
});
