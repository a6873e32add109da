import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratch, start } from "../support/run.ts";
import { isRunning, logsIn, shellBot } from "./bots.ts";

const PATIENTLY = { timeout: 60_000 };
const PLAY = ["play", "--rules", "classic", "--timeout", "600000", "--opponent"];
const ARENA = ["arena", "--games", "2", "--workers", "2", "--no-adjust", "--timeout", "600000"];

/** It starts a child, ignores every signal that it can, and stays when its input ends. */
function stubborn(changes = {}) {
  const battleship = "trap '' INT TERM HUP PIPE; sleep 600 & echo $$ $! >> pids; echo hello 1";
  return `${shellBot({ battleship, ...changes })}; sleep 600`;
}

const THINKING = stubborn({ turn: "echo $$ >> thinking; sleep 600" });

function numbersIn(cwd, name) {
  const file = join(cwd, name);
  return existsSync(file) ? (readFileSync(file, "utf8").match(/\d+/g) ?? []) : [];
}

function survivors(cwd) {
  const pids = numbersIn(cwd, "pids");
  expect(pids.length).toBeGreaterThan(1);
  return pids.filter(isRunning);
}

describe.each([
  ["arena", ARENA, 2],
  ["play", PLAY, 1],
])("no bot, nor its child, outlives %s", (_, args, bots) => {
  function begin(bot) {
    const cwd = scratch();
    return { cwd, ...start([...args, bot], { cwd }) };
  }

  async function beginThinking() {
    const begun = begin(THINKING);
    begun.child.stdin.write("A1\n");
    await expect.poll(() => numbersIn(begun.cwd, "thinking"), PATIENTLY).toHaveLength(bots);
    expect(survivors(begun.cwd)).toHaveLength(2 * bots);
    return begun;
  }

  test("when it finishes", async () => {
    const { cwd, child, exited } = begin(stubborn());
    child.stdin.end("A1 resign\n");
    expect((await exited).code).toBe(0);
    expect(survivors(cwd)).toEqual([]);
  });

  test("when its stdout is closed", async () => {
    const { cwd, child, exited } = begin(stubborn());
    child.stdout.destroy();
    expect((await exited).code).toBe(141);
    expect(survivors(cwd)).toEqual([]);
  });

  test("at Ctrl-C, which is no forfeit", async () => {
    const { cwd, child, exited } = await beginThinking();
    child.kill("SIGINT");
    const { code, stderr } = await exited;
    expect(code).toBe(130);
    expect(stderr).not.toContain("forfeit");
    expect(survivors(cwd)).toEqual([]);
    if (args === PLAY) expect(logsIn(join(cwd, "logs"))[0].events.at(-1).type).toBe("shot.fired");
  });

  test.each(["SIGTERM", "SIGKILL"])("at %s", async (signal) => {
    const { cwd, child } = await beginThinking();
    child.kill(signal);
    await expect.poll(() => survivors(cwd), PATIENTLY).toEqual([]);
  });
});

test("a bot has time to tidy up once its input ends", async () => {
  const cwd = scratch();
  await start([...ARENA, `${shellBot()}; echo 1 >> saved`], { cwd }).exited;
  expect(numbersIn(cwd, "saved")).toHaveLength(2);
});

test("Ctrl-C stops players that never wait, and leaves only whole logs", async () => {
  const cwd = scratch();
  const args = ["arena", "easy", "medium", "--games", "1000000", "--logs", "."];
  const { child, exited } = start(args, { cwd });
  await expect.poll(() => logsIn(cwd).length, PATIENTLY).toBeGreaterThan(2);
  child.kill("SIGINT");
  expect(await exited).toMatchObject({
    code: 130,
    stdout: "",
    stderr: expect.stringMatching(/^Interrupted after \d+ of 1000000 games. To go on, .*\n$/),
  });
  for (const { events } of logsIn(cwd)) expect(events.at(-1).type).toBe("game.ended");
});
