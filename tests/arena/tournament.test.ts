import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { entrantsOf, parseEntry } from "../../engine/arena/entrants.ts";
import { shellPath } from "../../engine/text/shell.ts";
import { refereeOf, shellBot } from "../bots/bots.ts";
import { run, scratch } from "../support/run.ts";

const QUICK = ["--rules", "eecs183", "--seed", "a", "--timeout", "60000", "--workers", "1"];

test.each([
  ["Kim=hard", "Kim", { kind: "hard" }],
  ["Kim Lee = cmd:DEPTH=3 ./bot", "Kim Lee", { kind: "bot", command: "DEPTH=3 ./bot" }],
  ["cmd:DEPTH=3 ./bot", null, { kind: "bot", command: "DEPTH=3 ./bot" }],
  ["cmd:./bot --like=easy", null, { kind: "bot", command: "./bot --like=easy" }],
  ["script:a=easy", null, { kind: "script", file: "a=easy" }],
])("%s is named %s", (text, name, spec) => {
  expect(parseEntry(text)).toEqual({ name, spec });
});

test("no two entrants share a name", () => {
  const entries = ["easy", "easy #2=hard", "easy=medium", "easy"].map(parseEntry);
  const names = entrantsOf(entries).map(({ name }) => name);
  expect(names).toEqual(["easy", "easy #2", "easy #3", "easy #4"]);
});

test("a bot that is not found is called that once on each stream, and changes no rating", async () => {
  const args = ["arena", "Kim=easy", "Lee=medium", "--games", "6", ...QUICK];
  const [without, json, text] = [
    await run([...args, "--json"]),
    await run([...args, "Mo=cmd:./no-such-bot", "--json"]),
    await run([...args, "Mo=cmd:./no-such-bot"]),
  ];
  const { players, crossTable, verdict } = JSON.parse(json.stdout);
  const two = JSON.parse(without.stdout);
  expect(players).toMatchObject([
    ...two.players.map(({ rating, ratingError }) => ({ rating, ratingError, notFound: false })),
    { name: "Mo", notFound: true, rating: null, ratingError: null, forfeits: 12 },
  ]);
  const [{ wins, losses }] = two.matches;
  expect(crossTable).toEqual([
    [null, wins, 6],
    [losses, null, 6],
    [0, 0, null],
  ]);
  expect(verdict).toBeNull();

  expect(text.code).toBe(0);
  expect(text.stderr).toMatch(/^Mo: command not found \(.*no-such-bot.*\)\n(\d+ of 18 .*\n)+$/);
  expect(text.stdout.match(/not found/g)).toHaveLength(1);
  expect(text.stdout).toMatch(/^1 +Lee +1500 +- +6 +6\n2 +Kim +≤ 14\d\d .*\n3 +Mo +- +0 +0 +-$/m);
});

test.each([
  ["./no-such-bot", true],
  ["./no-such-bot | cat", true],
  [`${shellPath(process.execPath)} no-such-bot.js`, true],
  [`${shellPath(process.execPath)} -e 'require("no-such-library")'`, false],
  ["false", false],
  [shellBot({ turn: "exit 127" }).slice(4), false],
])("the roll call on %s", async (command, isMissing) => {
  const { runner } = await refereeOf(["easy", `cmd:${command}`]);
  expect(await runner.callRoll()).toEqual([
    null,
    isMissing ? expect.stringContaining("no-such-bot") : null,
  ]);
  expect((await runner.play(0)).forfeit).toMatchObject({ entrant: 1, reason: "crashed" });
});

test("two players are told that it cannot yet tell, and --until-decided plays on", async () => {
  const args = ["arena", "Kim=easy", "Lee=hard", ...QUICK, "--rules", "small.json"];
  const cwd = scratch({ "small.json": '{ "size": 6, "fleet": [4, 3] }' });
  expect((await run([...args, "--games", "4"], { cwd })).stdout).toMatch(
    /^It cannot yet tell who is stronger/m,
  );

  const decide = (workers) =>
    run([...args, "--until-decided", "--workers", workers, "--logs", workers], { cwd });
  const [one, three] = [await decide("1"), await decide("3")];
  expect(three.stdout).toBe(one.stdout);
  const [, games] = /^Lee is stronger than Kim.\n.* decided after (\d+) games/m.exec(one.stdout);
  for (const logs of ["1", "3"]) expect(readdirSync(join(cwd, logs))).toHaveLength(Number(games));
});
