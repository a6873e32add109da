import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeLog } from "../../engine/index.ts";
import { shortGame } from "../inspect/short-game.ts";
import { CLI, run, scratch } from "../support/run.ts";

const LOG = writeLog(shortGame().events);

test("an export is under 400 kB before its game, and nothing goes to stdout", async () => {
  const cwd = scratch({ "a.jsonl": LOG });
  const result = await run(["export", "a.jsonl", "-o", "a.html"], { cwd });
  expect(result).toMatchObject({ code: 0, stdout: "" });
  expect(statSync(join(cwd, "a.html")).size - LOG.length).toBeLessThan(400_000);
});

test("export never writes over a log", async () => {
  const cwd = scratch({ "a.jsonl": LOG, "b.jsonl": LOG });
  symlinkSync("a.jsonl", join(cwd, "link.html"));
  for (const output of ["link.html", "b.jsonl"]) {
    expect((await run(["export", "a.jsonl", "-o", output], { cwd })).code).toBe(2);
    expect(readFileSync(join(cwd, output), "utf8")).toBe(LOG);
  }
});

test("an export that fails leaves the last good page as it was", () => {
  const cwd = scratch({ "a.jsonl": LOG, "a.html": "good" });
  const command = ['ulimit -f 64; "$@"', "sh", process.execPath, CLI, "export", "a.jsonl"];
  const { status, stderr } = spawnSync("sh", ["-c", ...command, "-o", "a.html"], { cwd });
  expect([status, String(stderr)]).toEqual([1, "a.html: cannot write it: file too large\n"]);
  expect(readFileSync(join(cwd, "a.html"), "utf8")).toBe("good");
  expect(readdirSync(cwd)).toEqual(["a.html", "a.jsonl"]);
});

test.each([
  ["damage", `${LOG}oops\n`, "a.html", 0, "a.jsonl:11: broken JSON"],
  ["no game at all", "oops\n", "a.html", 1, "a.jsonl:1: broken JSON"],
  ["a missing folder", LOG, "no/a.html", 1, "no/a.html: cannot write it: no such file"],
])("export tells of %s", async (_, log, output, code, message) => {
  const cwd = scratch({ "a.jsonl": log });
  const result = await run(["export", "a.jsonl", "-o", output], { cwd });
  expect(result).toMatchObject({ code, stderr: expect.stringContaining(message) });
  expect(existsSync(join(cwd, output))).toBe(code === 0);
});
