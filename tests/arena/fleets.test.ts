import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { logsIn } from "../bots/bots.ts";
import { run, scratch } from "../support/run.ts";

const FILES = {
  "a.txt": "(1,A) (1,C)\n",
  "b.txt": "(7,H) (8,H)\n(4,A) (4,D)\n",
  ".DS_Store": "\0",
};

async function arena(words, files = FILES) {
  const cwd = scratch();
  mkdirSync(join(cwd, "fleets"));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, "fleets", name), text);
  const args = [
    "arena",
    ...words.split(" "),
    "--seed",
    "a",
    "--workers",
    "1",
    "--json",
    "--logs",
    ".",
  ];
  const ran = await run(args, { cwd });
  const fleets = logsIn(cwd).map(({ events }) => events.slice(1, 3));
  return { ...ran, result: ran.stdout && JSON.parse(ran.stdout), fleets };
}

test("the uniform family is what a lone player meets anyway", async () => {
  const { result } = await arena("medium --games 2 --no-adjust");
  const dealt = await arena("medium --games 2 --no-adjust --fleets uniform");
  expect(dealt.result).toEqual({ ...result, fleets: "uniform" });
});

test("a lone player meets a folder's fleets in turn", async () => {
  const { result, fleets } = await arena("easy --rules eecs183 --games 3 --fleets fleets");
  expect(result.results.map(({ fleet }) => fleet)).toEqual(["a.txt", "b.txt", "a.txt"]);
  expect(fleets.map(([, { lengths }]) => lengths)).toEqual([[3], [4, 2], [3]]);
});

test("in a match both seats are dealt their fleets", async () => {
  const { result, fleets } = await arena("easy medium --rules eecs183 --games 6 --fleets fleets");
  const files = fleets.map((both) =>
    both.map(({ ships }) => (ships.length === 1 ? "a.txt" : "b.txt")),
  );
  expect(result.results.map((row) => row.fleets)).toEqual(files);
  expect(new Set(files.flat()).size).toBe(2);
});

test("every bad file of a folder is named before any game", async () => {
  const files = { ...FILES, "c.txt": "(1,A) (2,B)\n", "d.txt": "(1,A) (1,H)\n" };
  const { code, stderr, fleets } = await arena("easy --rules eecs183 --fleets fleets", files);
  expect([code, fleets]).toEqual([2, []]);
  expect(stderr).toMatch(
    /c.txt:1: .*diagonal.*\n.*d.txt:1: .*\nfleets: 2 of 4 files cannot be played/,
  );
  expect((await arena("easy --fleets fleets", {})).stderr).toContain("there is no fleet file");
});
