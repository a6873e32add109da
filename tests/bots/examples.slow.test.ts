import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shellPath } from "../../engine/text/shell.ts";
import { ROOT, run, scratch } from "../support/run.ts";
import { logsIn, refereeOf, shellBot, timeless } from "./bots.ts";

const example = (name) => join(ROOT, "docs/examples", name);
const PYTHON = `cmd:python3 ${shellPath(example("bot.py"))}`;
const JAVASCRIPT = `cmd:${shellPath(process.execPath)} ${shellPath(example("bot.js"))}`;
const PATIENT = ["--timeout", "60000"];

test.each([
  ["Python", PYTHON],
  ["JavaScript", JAVASCRIPT],
])("the %s bot beats easy on either board", async (_, bot) => {
  for (const rules of ["umbc", "eecs183"]) {
    const { runner } = await refereeOf([bot, "easy"], { rules });
    for (const game of [0, 1]) {
      expect(await runner.play(game)).toMatchObject({ winner: 0, reason: "fleet-sunk" });
    }
  }
});

test.each([
  "salvo",
  "russian",
  { contact: "corners" },
  { size: 5, fleet: [2, 2, 2, 1, 1, 1], turn: "until-miss" },
])("the example bots play legally under %j", async (rules) => {
  const folder = scratch();
  const { runner } = await refereeOf([PYTHON, JAVASCRIPT], { rules, logPrefix: `${folder}/game` });
  for (const game of [0, 1]) expect((await runner.play(game)).reason).toBe("fleet-sunk");
  const events = logsIn(folder).flatMap((log) => log.events);
  expect(events.filter(({ type }) => type === "move.refused")).toEqual([]);
});

test("the example bots play the same games on any number of workers", async () => {
  const args = ["arena", PYTHON, JAVASCRIPT, "--games", "3", "--seed", "a", "--json", ...PATIENT];
  const [one, two] = [
    await run([...args, "--workers", "1"]),
    await run([...args, "--workers", "2"]),
  ];
  expect(JSON.parse(one.stdout).forfeits).toEqual([]);
  expect(two.stdout).toBe(one.stdout);
});

test.skipIf(spawnSync("g++", ["--version"]).error)("the C++ bot sinks fleets", async () => {
  const cwd = scratch();
  execFileSync("g++", [example("bot.cpp"), "-o", "bot"], { cwd });
  const args = ["arena", "cmd:./bot", "--games", "3", "--no-adjust", "--json", ...PATIENT];
  expect(JSON.parse((await run(args, { cwd })).stdout).players).toMatchObject([{ finished: 3 }]);
});

test.each([
  ["Python", PYTHON],
  ["JavaScript", JAVASCRIPT],
])("a game against the %s bot resumes as it would have gone on", async (_, bot) => {
  const cwd = scratch();
  const opponent = ["--opponent", bot, ...PATIENT];
  const play = ["play", "--rules", "classic", "--seed", "a", ...opponent, "--log"];
  const [before, after] = ["A1 B2 C3 D4 ", "E5 F6 G7 H8 resign"];
  expect((await run([...play, "a.jsonl"], { cwd, input: before + after })).code).toBe(0);
  const broken = await run([...play, "b.jsonl"], { cwd, input: before });
  expect(broken).toMatchObject({ code: 3, stderr: expect.stringContaining("--opponent 'cmd:") });

  const resumed = await run(["resume", "b.jsonl", ...opponent, "--traffic"], { cwd, input: after });
  expect(resumed.code).toBe(0);
  const [unbroken, mended] = logsIn(cwd).map(timeless);
  expect(mended).toEqual(unbroken);
  expect(unbroken[0].players[1].kind).toBe("bot");

  const [past] = resumed.stderr.split("bot > turn\n");
  expect(past).toMatch(/^bot > battleship 1\nbot < hello 1\nbot > game 10 /m);
  expect(
    ["ship", "shot", "incoming", "place"].map((word) => past.split(`> ${word} `).length - 1),
  ).toEqual([5, 4, 5, 0]);
  expect(resumed.stdout).not.toContain("bot >");
});

test("in play, a bot that fails loses the game, and says why on stderr and in the log", async () => {
  const bot = shellBot({ turn: "echo out of ideas >&2; echo pass" });
  const args = ["play", "--rules", "classic", "--opponent", bot, ...PATIENT];
  const cwd = scratch();
  const { code, stdout, stderr } = await run(args, { cwd, input: "A1" });
  expect(logsIn(join(cwd, "logs"))[0].events.at(-2).cause).toMatch(/"pass".*\nout of ideas$/);
  expect(code).toBe(0);
  expect(stdout).toContain("Computer forfeits by a bad reply.");
  expect(stderr).toMatch(
    /forfeits \(bad-reply\): it answered "turn" with "pass".*\n {2}! out of ideas/,
  );
});
