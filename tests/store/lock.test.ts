import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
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
  const first = start(["play", "--log", "g.jsonl"], { cwd: process.cwd() });
  first.child.stdin.write("Kim y y 3 3F\n");
  await first.waitFor(/emulation move/);
  symlinkSync("g.jsonl", "link.jsonl");
  for (const log of ["g.jsonl", "link.jsonl"]) {
    expect(await battleship(`resume ${log}`, "1A")).toMatchObject({
      outcome: "failed",
      stderr: `${log}: the log is locked; process ${first.child.pid} is writing to it\n`,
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

test("one process cannot open a log twice, and can again once it has closed it", async () => {
  await begin();
  const { writer } = LogWriter.open("g.jsonl");
  expect(() => LogWriter.open("g.jsonl")).toThrow("this process is writing to it");
  await writer.close();
  await expect(writer.append([])).rejects.toThrow("the log is closed");
  await LogWriter.open("g.jsonl").writer.close();
});

test.runIf(process.platform === "linux")(
  "a claim lapses even if a later process has taken its id",
  async () => {
    await begin();
    leaveInLock(`${process.ppid}@1@${encodeURIComponent(hostname())}`);
    expect((await battleship("resume g.jsonl", "8A 1A 8B 1B")).outcome).toBe("done");
  },
);

test("a claim from another host counts as live, and the message says what to remove", async () => {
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
