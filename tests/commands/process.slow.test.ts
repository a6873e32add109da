/** What only a real process shows: pipes, signals and exit codes. */

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { readLog } from "../../engine/index.ts";
import { CLI, run, scratch, start } from "../support/run.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

/** Its output is far more than a pipe holds. */
const LONG_DRAW = `Kim y y 3\n${"8A 8A\n".repeat(1000)}`;
const PLAY = ["play", "--max-rounds", "1000", "--log", "g.jsonl"];

const SILENT_BOT = `require("fs").writeFileSync("started", ""); process.stdin.resume();`;

let cwd;
beforeEach(() => void (cwd = scratch({ ...GRIDS, "long.txt": LONG_DRAW })));

const textOf = (file) => readFileSync(join(cwd, file), "utf8");
const logged = () => readLog(textOf("g.jsonl"));
const isLocked = () => existsSync(join(cwd, "g.jsonl.lock"));

/** In the script, `"$@"` is the command. */
const shell = (script) =>
  spawnSync("sh", ["-c", script, "sh", process.execPath, CLI], { cwd, encoding: "utf8" });

test("a game ends with 0 though stdin is still open", async () => {
  const { child, exited } = start(PLAY, { cwd });
  child.stdin.write(KIM_WINS);
  expect(await exited).toMatchObject({ code: 0, stderr: "Log: g.jsonl\n" });
  expect([logged().events.length, isLocked()]).toEqual([10, false]);
});

test("so does a script that is one word off, which says so without waiting", async () => {
  const { child, exited } = start(PLAY, { cwd });
  child.stdin.write("Kim y y go 3\n");
  expect(await exited).toMatchObject({ code: 0, stderr: expect.stringMatching(/1 word left/) });
});

test("input that ends early exits 3, with a command that goes on", async () => {
  const { code, stderr } = await run(PLAY, { cwd, input: "Kim y y 3 3F 1A" });
  expect(code).toBe(3);
  const words = /To go on: battleship (.*)/.exec(stderr)[1].split(" ");
  expect(await run(words, { cwd, input: "3G 8H 3H" })).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("winner is Kim in 3 rounds"),
  });
});

test("a slow reader gets the same bytes as a file, even when the game then fails", async () => {
  const cutShort = LONG_DRAW.slice(0, -3);
  shell(`head -c ${cutShort.length} long.txt | "$@" play --max-rounds 1000 --no-log > out.txt`);
  const { child, exited } = start(PLAY, { cwd });
  child.stdout.on("data", () => {
    child.stdout.pause();
    setTimeout(() => child.stdout.resume(), 10);
  });
  child.stdin.end(cutShort);
  const { code, stdout } = await exited;
  expect([code, stdout.length > 500_000]).toEqual([3, true]);
  expect(stdout === textOf("out.txt")).toBe(true);
});

test("Ctrl-C at a prompt exits 130, with every move in the log", async () => {
  const { child, exited, waitFor } = start(PLAY, { cwd });
  child.stdin.write("Kim y y 3 3F\n");
  await waitFor(/emulation move/);
  child.kill("SIGINT");
  expect(await exited).toMatchObject({
    code: 130,
    stderr: "Log: g.jsonl\nInterrupted. To go on: battleship resume g.jsonl\n",
  });
  expect([logged().events.length, isLocked()]).toEqual([4, false]);
});

test("Ctrl-C does not wait for a reader that has stopped reading", async () => {
  const { child, exited } = start(PLAY, { cwd });
  child.stdout.pause();
  child.stdin.write(LONG_DRAW);
  await vi.waitFor(() => expect(logged().events.length).toBeGreaterThan(3), { timeout: 60_000 });
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  const { stdout } = await exited;
  expect(logged().fault).toBeNull();
  expect(logged().events.length - 3).toBeGreaterThanOrEqual(stdout.split(") miss").length - 1);
});

test("a closed pipe exits 141, with every move in the log and the way to go on", async () => {
  const { child, exited, waitFor } = start(PLAY, { cwd });
  child.stdin.write("Kim y y 3\n");
  await waitFor(/enter your move/);
  await once(child.stdout.destroy(), "close");
  child.stdin.write("3F\n");
  expect(await exited).toMatchObject({
    code: 141,
    stderr: expect.stringMatching(/resume g.jsonl/),
  });
  expect([logged().events.length, isLocked()]).toEqual([4, false]);
});

test("help into a closed pipe is no crash", async () => {
  const { child, exited } = start(["play", "--help"]);
  child.stdout.destroy();
  expect((await exited).stderr).not.toContain("EPIPE");
});

test("a disk that fills up exits 1, and leaves a log that holds all that was shown", async () => {
  const { status, stdout, stderr } = shell(`ulimit -f 64; "$@" ${PLAY.join(" ")} < long.txt`);
  expect([status, stderr]).toEqual([1, expect.stringContaining("g.jsonl: cannot write the log")]);
  const shown = stdout.split(") miss").length - 1;
  expect(shown).toBeGreaterThan(0);
  expect(logged().events.length - 3).toBeGreaterThanOrEqual(shown);
  const { code } = await run(["resume", "g.jsonl"], { cwd, input: "8A" });
  expect([code, logged().fault, logged().tornLine]).toEqual([3, null, null]);
});

test("a log from a pipe can be replayed, but not resumed in place", () => {
  shell(`echo Kim y y 3 | "$@" ${PLAY.join(" ")}`);
  expect(shell(`cat g.jsonl | "$@" replay /dev/stdin`).stdout).toContain("Step 2 of 2");
  expect(shell(`cat g.jsonl | "$@" resume /dev/stdin`)).toMatchObject({
    status: 2,
    stderr: "/dev/stdin: it is no ordinary file; go on with --log NEW\n",
  });
});

test("Ctrl-C while a bot is thinking does not log it as having crashed", async () => {
  writeFileSync(join(cwd, "bot.js"), SILENT_BOT);
  const bot = `cmd:"${process.execPath}" bot.js`;
  const { child, exited } = start([...PLAY, "--opponent", bot, "--timeout", "60000"], { cwd });
  child.stdin.write("Kim y y 1 3F\n");
  await vi.waitFor(() => textOf("started"), { timeout: 60_000 });
  child.kill("SIGINT");
  expect((await exited).code).toBe(130);
  expect(logged().events.at(-1)).toMatchObject({ type: "shot.fired", player: 0 });
});
