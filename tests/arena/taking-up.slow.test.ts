import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { logsIn, shellBot, timeless } from "../bots/bots.ts";
import { run, scratch, start } from "../support/run.ts";

/** It notes each game's seed, crashes in some, and hangs in its fourth while the file `hang` is there. */
const BOT = shellBot({
  game: `n=0; size=$a; echo $b >> games
    [ -e hang ] && [ $(wc -l < games) -eq 4 ] && : > hanging && sleep 600
    [ $((b % 2)) = 0 ] && echo even seed >&2 && exit 3`,
}).slice("cmd:".length);
const FLAGS = "--rules eecs183 --games 6 --timeout 600000 --json".split(" ");

/** A folder in which a run against `other` was stopped in its fourth game. */
async function interrupted(signal, other = "easy") {
  const cwd = scratch({ "bot.sh": BOT, hang: "" });
  const args = ["arena", "Kim=cmd:sh bot.sh", other, ...FLAGS, "--logs", "logs"];
  const { child, exited } = start([...args, "--seed", "a", "--workers", "1"], { cwd });
  await expect.poll(() => existsSync(join(cwd, "hanging")), { timeout: 60_000 }).toBe(true);
  child.kill(signal);
  await exited;
  for (const file of ["hang", "games"]) rmSync(join(cwd, file));
  return {
    cwd,
    logs: join(cwd, "logs"),
    again: (...flags) => run([...args, ...flags], { cwd }),
    played: () => readFileSync(join(cwd, "games"), "utf8").trim().split("\n").length,
  };
}

test.each([
  ["SIGINT", "easy"],
  ["SIGKILL", "easy"],
])("after %s, a run against %s ends as an unbroken one does", async (signal, other) => {
  const { cwd, logs, again, played } = await interrupted(signal, other);
  const resumed = await again("--workers", "2");
  expect(resumed.stderr).toMatch(/^Taking up the run .* with 3 games played/);
  expect(played()).toBe(3);
  expect(readdirSync(logs)).toHaveLength(6);

  const unbroken = await again("--seed", "a", "--logs", "whole");
  expect(resumed).toMatchObject({ code: 0, stdout: unbroken.stdout });
  expect(JSON.parse(resumed.stdout).forfeits[0].game).toBeLessThan(4);
  expect(logsIn(logs).map(timeless)).toEqual(logsIn(join(cwd, "whole")).map(timeless));
});

test("a log that was cut short is kept aside, and its game is played again", async () => {
  const { logs, again, played } = await interrupted("SIGKILL");
  const file = join(
    logs,
    readdirSync(logs).find((name) => name.endsWith("-2.jsonl")),
  );
  const start = readFileSync(file, "utf8").slice(0, 500);
  writeFileSync(file, start);
  expect((await again()).code).toBe(0);
  expect([played(), readFileSync(`${file}.torn`, "utf8")]).toEqual([4, start]);
  expect(logsIn(logs).map(({ events }) => events.at(-1).type)).toEqual(Array(6).fill("game.ended"));
});

test("another seed, or an edited bot, begins a new run unless --resume insists", async () => {
  const { cwd, again, played } = await interrupted("SIGINT");
  expect((await again("--seed", "b")).stderr).toContain("is not taken up: it differs in --seed");
  appendFileSync(join(cwd, "bot.sh"), "\n");
  expect((await again()).stderr).toContain("is not taken up: Kim has changed");
  expect(played()).toBe(12);
  expect((await again("--resume")).stderr).toContain("Taking up");
  expect(played()).toBe(15);
});

test("a run does not go on without a bot that it began with, and --no-resume gives it up", async () => {
  const { cwd, logs, again } = await interrupted("SIGINT");
  writeFileSync(join(cwd, "bot.sh"), "./no-such-bot");
  expect(await again("--resume")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Kim was found when the run began"),
  });
  expect(logsIn(logs)).toHaveLength(3);
  expect((await again("--no-resume")).code).toBe(0);
  expect(readdirSync(logs)).toHaveLength(3 + 6);
});

test("a damaged record of a run is named, and stops no other run", async () => {
  const cwd = scratch({ "a.run.json": '{"seed":', "b.run.json": "\0\0\0", "._b.run.json": "\0" });
  const { code, stderr } = await run(["arena", "easy", ...FLAGS, "--logs", "."], { cwd });
  expect(code).toBe(0);
  expect(stderr.match(/(?<=The unfinished run )\S+/g)).toEqual(["b", "a"]);
});
