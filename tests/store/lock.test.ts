import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { resolve } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { LogWriter } from "../../engine/store/log-writer.ts";
import { battleship, enter, eventsIn } from "../support/in-process.ts";
import { start } from "../support/run.ts";
import { GRIDS } from "../support/scripts.ts";

beforeEach(() => enter(GRIDS));

const begin = () => battleship("play --log g.jsonl", "Kim y y 3");

function leaveInLock(name) {
  mkdirSync("g.jsonl.lock");
  writeFileSync(`g.jsonl.lock/${name}`, "");
}

test("a game in play locks out a second writer but no reader, until it is killed", async () => {
  const first = await inPlay();
  symlinkSync("g.jsonl", "link.jsonl");
  for (const log of ["g.jsonl", "link.jsonl"]) {
    expect(await battleship(`resume ${log}`, "1A")).toMatchObject({
      outcome: "failed",
      stderr: `${log}: the log is locked; process ${first.child.pid} is writing to it. Stop that process, or if it is gone, remove ${resolve("g.jsonl.lock")}\n`,
    });
  }
  expect((await battleship("verify g.jsonl")).outcome).toBe("done");
  expect((await battleship("resume g.jsonl --log b.jsonl", "1A 8A 1B")).outcome).toBe("done");
  expect(eventsIn("g.jsonl")).toHaveLength(4);

  first.child.kill("SIGKILL");
  await first.exited;
  expect(existsSync("g.jsonl.lock")).toBe(true);
  expect((await battleship("resume g.jsonl", "1A 8A 1B")).outcome).toBe("done");
  expect(existsSync("g.jsonl.lock")).toBe(false);
});

async function inPlay() {
  const game = start(["play", "--log", "g.jsonl"], { cwd: process.cwd() });
  game.child.stdin.write("Kim y y 3 3F\n");
  await game.waitFor(/emulation move/);
  return game;
}

test.each(["SIGHUP", "SIGTERM"])("%s frees the log, and still ends the process", async (signal) => {
  const { child, exited } = await inPlay();
  child.kill(signal);
  expect(await exited).toMatchObject({
    signal,
    stderr: expect.stringContaining("To go on: battleship resume g.jsonl"),
  });
  expect([existsSync("g.jsonl.lock"), eventsIn("g.jsonl").length]).toEqual([false, 4]);
});

test("a log that is renamed during its game stays locked", async () => {
  const { child } = await inPlay();
  renameSync("g.jsonl", "h.jsonl");
  expect((await battleship("resume h.jsonl", "1A")).stderr).toContain(
    `h.jsonl: the log is locked; process ${child.pid} is writing to it`,
  );
  expect([existsSync("h.jsonl.lock"), eventsIn("h.jsonl").length]).toEqual([false, 4]);
});

test("one process cannot open a log twice, and can again once it has closed it", async () => {
  await begin();
  const { writer } = LogWriter.open("g.jsonl");
  expect(() => LogWriter.open("g.jsonl")).toThrow("this process is writing to it");
  await writer.close();
  await expect(writer.append([])).rejects.toThrow("the log is closed");
  await LogWriter.open("g.jsonl").writer.close();
});

test.runIf(process.platform === "linux")(
  "a ticket lapses even if a later process has taken its id",
  async () => {
    await begin();
    leaveInLock(`${process.ppid}@1@${encodeURIComponent(hostname())}`);
    expect((await battleship("resume g.jsonl", "8A 1A 8B 1B")).outcome).toBe("done");
  },
);

test("a ticket from another host counts as live, and the message says what to remove", async () => {
  await begin();
  leaveInLock("77@1@elsewhere");
  const { outcome, stderr } = await battleship("resume g.jsonl");
  expect(outcome).toBe("failed");
  expect(stderr).toMatch(/locked; a process on elsewhere .*remove .*g\.jsonl\.lock/);
});

test("a stray file in the lock's folder neither blocks nor is removed", async () => {
  await begin();
  leaveInLock("notes.txt");
  expect((await battleship("resume g.jsonl", "8A 1A 8B 1B")).outcome).toBe("done");
  expect(readdirSync("g.jsonl.lock")).toEqual(["notes.txt"]);
});
