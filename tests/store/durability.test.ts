import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { readLog } from "../../engine/index.ts";
import { battleship, enter, ofType, textOf } from "../support/in-process.ts";
import { GRIDS } from "../support/scripts.ts";
import { disk } from "./stand-in-disk.ts";

vi.mock("node:fs/promises", async (importReal) =>
  (await import("./stand-in-disk.ts")).standIn(await importReal()),
);

beforeEach(() => enter(GRIDS));

const TYPED = ["3F\n", "1A\n", "9Z\n", "3G\n", "8H\n", "3H\n"];
const TORN = '{"seq":3,"ty';
const TOLD = /\) (hit|miss)\n|invalid position|Game over/g;

/** Runs a command, and checks at each print that a power cut would lose nothing told so far. */
async function runWatched(command, input, log, failing) {
  disk.reset(failing);
  let shown = "";
  const onPrint = (text) => {
    shown += text;
    disk.calls.push("print");
    if (!/enter your move/.test(shown)) return;
    const { events } = readLog(disk.afterPowerCut(log));
    if (events.length < 3 + (shown.match(TOLD)?.length ?? 0)) early.push(text);
  };
  const early = [];
  const result = await battleship(command, input, { onPrint });
  expect(early).toEqual([]);
  return result;
}

const playNew = (failing) => {
  rmSync("new", { recursive: true, force: true });
  return runWatched("play --log new/g.jsonl", ["Kim y y 3\n", ...TYPED], "new/g.jsonl", failing);
};

async function resumeTorn(failing) {
  for (const file of ["g.jsonl", "g.jsonl.torn"]) rmSync(file, { force: true });
  disk.reset();
  await battleship("play --log g.jsonl", "Kim y y 3");
  writeFileSync("g.jsonl", TORN, { flag: "a" });
  return runWatched("resume g.jsonl", TYPED, "g.jsonl", failing);
}

const callsWithoutOpens = () =>
  disk.calls.filter((name, at) => !name.startsWith("open") && name !== disk.calls[at - 1]);

test("a new log, its folder and each move are written, then synced, then shown", async () => {
  expect((await playNew()).outcome).toBe("done");
  const move = ["write new/g.jsonl", "datasync new/g.jsonl", "print"];
  expect(callsWithoutOpens()).toEqual([
    ...["print", "mkdir new", "sync ."],
    ...["write new/g.jsonl", "datasync new/g.jsonl", "sync new", "print"],
    ...TYPED.flatMap(() => move),
  ]);
});

test("a script that is all there costs two syncs of the log, not one for each move", async () => {
  await runWatched("play --log g.jsonl", `Kim y y 3\n${TYPED.join("")}`, "g.jsonl");
  expect(disk.calls.filter((name) => name === "datasync g.jsonl")).toHaveLength(2);
});

test("a torn line is safe in its own file before it is cut from the log", async () => {
  await resumeTorn();
  expect(callsWithoutOpens().slice(1, 8)).toEqual([
    ...["write g.jsonl.torn", "datasync g.jsonl.torn", "sync ."],
    ...["truncate g.jsonl", "datasync g.jsonl", "write g.jsonl", "datasync g.jsonl"],
  ]);
});

describe.each([
  ["ENOSPC", "no space left on device"],
  ["EROFS", "read-only file system"],
  ["ENOENT", "no such file or directory"],
])("when each call in turn fails with %s", (code, cause) => {
  async function failEach(run, log, check) {
    await run();
    const calls = [...disk.calls.entries()].filter(([, name]) => name !== "print");
    expect(calls.length).toBeGreaterThan(15);
    for (const [call] of calls) {
      const { outcome, stdout, stderr } = await run({ call, code });
      expect(outcome).toBe("failed");
      expect(stderr).toContain(`${log}: cannot write the log: ${cause}`);
      expect(stdout).not.toContain("Game over");
      expect(disk.calls.slice(call + 1)).toEqual([]);
      expect(existsSync(`${log}.lock`)).toBe(false);
      check(stdout);
    }
  }

  test("play shows no more, and leaves a log that opens or none", async () => {
    await failEach(playNew, "new/g.jsonl", (stdout) => {
      if (!stdout.includes("Starting game")) expect(existsSync("new/g.jsonl")).toBe(false);
      else expect(readLog(textOf("new/g.jsonl")).fault).toBeNull();
    });
  });

  test("resume shows no more, and loses neither the game nor its torn line", async () => {
    await failEach(resumeTorn, "g.jsonl", () => {
      const { events, fault } = readLog(textOf("g.jsonl"));
      expect([fault, ofType(events, "fleet.placed").length]).toEqual([null, 2]);
      const kept = readdirSync(".").filter((file) => disk.afterPowerCut(file).endsWith(TORN));
      expect(kept).not.toEqual([]);
    });
  });
});

test("a file system that cannot sync a folder is still played on", async () => {
  const play = (log) => battleship(`play --log ${log}`, "Kim y y 3 8A 1A 8B 1B");
  disk.reset();
  await play("a.jsonl");
  disk.reset({ call: disk.calls.indexOf("sync ."), code: "EINVAL" });
  expect((await play("b.jsonl")).outcome).toBe("done");
  expect(disk.calls[disk.failing.call]).toBe("sync .");
});
