import { execFileSync } from "node:child_process";
import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { readFile, rename } from "node:fs/promises";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { replaceFile } from "../../engine/store/replace-file.ts";
import { enter, textOf } from "../support/in-process.ts";
import { disk } from "./stand-in-disk.ts";

vi.mock("node:fs/promises", async (importReal) => {
  const real = await importReal();
  return { ...(await import("./stand-in-disk.ts")).standIn(real), rename: vi.fn(real.rename) };
});

beforeEach(() => {
  enter({ "a.txt": "old" });
  disk.reset();
});

const NEW = "new ".repeat(20);

test("whichever call fails, the file is whole and nothing is left beside it", async () => {
  await replaceFile("other.txt", NEW);
  expect(disk.calls.map((call) => call.split(" ")[0]).join(" ")).toBe(
    "open write datasync open sync",
  );
  for (const [call, content] of ["old", "old", "old", NEW, NEW].entries()) {
    disk.reset({ call, code: "ENOSPC" });
    await expect(replaceFile("a.txt", NEW)).rejects.toThrow(
      "a.txt: cannot write it: no space left on device",
    );
    expect([textOf("a.txt"), readdirSync(".")]).toEqual([content, ["a.txt", "other.txt"]]);
  }
});

test("a link stays a link, and the file keeps its permissions", async () => {
  chmodSync("a.txt", 0o640);
  symlinkSync("a.txt", "link.txt");
  await replaceFile("link.txt", NEW);
  expect(lstatSync("link.txt").isSymbolicLink()).toBe(true);
  expect([textOf("a.txt"), statSync("a.txt").mode & 0o777]).toEqual([NEW, 0o640]);
});

test("a pipe is written to, and a folder is refused", async () => {
  execFileSync("mkfifo", ["pipe"]);
  const [read] = await Promise.all([readFile("pipe", "utf8"), replaceFile("pipe", NEW)]);
  expect([read, statSync("pipe").isFIFO()]).toEqual([NEW, true]);
  await expect(replaceFile(".", NEW)).rejects.toThrow("it is a folder, not a file");
});

test("on Windows, a file that is open elsewhere for a moment is waited for", async () => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  onTestFinished(() => platform.mockRestore());
  rename.mockRejectedValueOnce(Object.assign(new Error("EPERM"), { code: "EPERM" }));
  await replaceFile("a.txt", NEW);
  expect(textOf("a.txt")).toBe(NEW);
});
