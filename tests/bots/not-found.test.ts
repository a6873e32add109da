import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { explainMissingDll, findMissingProgram } from "../../engine/bots/not-found.ts";
import { scratch } from "../support/run.ts";

function folderWith(...files) {
  const folder = scratch();
  mkdirSync(join(folder, "bin"));
  for (const file of files) writeFileSync(join(folder, file), "");
  vi.stubEnv("PATH", join(folder, "bin"));
  vi.stubEnv("CLASSPATH", undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  return folder;
}

test.each([
  ["./bot", null],
  ["./bto --fast", "./bto"],
  ["bot", "bot on PATH"],
  ['DEPTH=3 "./my bot" out.py', null],
  ["./bto | cat", "./bto"],
  ["python3 -u bot.py out.py", null],
  ["python3 -u typo.py", "typo.py"],
  ["python3 -m kim out.py", null],
  ["java Kim", "Kim.class"],
  ["java -cp bin Kim", null],
  ["java -jar kim.jar", "kim.jar"],
  ["java -cp kim.jar:bin Kim", null],
  ["cd bin && java Kim", null],
  ["cd bin && ./bot", "./bot"],
  ["cd nib && ./bot", "nib"],
  ["$BOT", null],
  ["while read line; do :; done", null],
])("%s lacks %s", (command, missing) => {
  const folder = folderWith("bot", "my bot", "bot.py", "bin/python3", "bin/java", "bin/Kim.class");
  expect(findMissingProgram(command, folder)).toBe(missing && `there is no ${missing}`);
});

test("a missing DLL is told from a crash", () => {
  expect(explainMissingDll(0xc0000135)).toMatch(/DLL.*-static/);
  expect([0xc0000005, 0xffffffff, 1, null].filter(explainMissingDll)).toEqual([]);
});

/** A module as Windows would load it, with no process really started. */
async function onWindows(path) {
  const { platform } = process;
  const leader = { pid: 7, exitCode: null, signalCode: null, once: vi.fn(), kill: vi.fn() };
  const children = { spawn: vi.fn(() => leader), spawnSync: vi.fn() };
  Object.defineProperty(process, "platform", { value: "win32" });
  vi.resetModules();
  vi.doMock("node:child_process", () => children);
  try {
    return { ...(await import(`../../engine/bots/${path}.ts`)), ...children, leader };
  } finally {
    Object.defineProperty(process, "platform", { value: platform });
    vi.doUnmock("node:child_process");
  }
}

test("Windows finds a program by PATHEXT, in the folder or on PATH", async () => {
  const windows = await onWindows("not-found");
  const folder = folderWith("bot.exe", "bin/py.cmd");
  vi.stubEnv("PATHEXT", ".exe;.cmd");
  const missing = ["bot", "./bot", "py typo.py"].map((c) => windows.findMissingProgram(c, folder));
  expect(missing).toEqual([null, null, "there is no typo.py"]);
});

test("Windows is given ./bot as it takes it, and kills no id that has exited", async () => {
  const { spawnGroup, spawn, spawnSync, leader } = await onWindows("process-group");
  const group = spawnGroup('cd a && ./bin/bot a/b "c && d/e"');
  expect(spawn.mock.calls[0][0]).toBe(String.raw`cd a && .\bin\bot a/b "c && d/e"`);
  leader.exitCode = 0;
  group.kill();
  expect(spawnSync).not.toHaveBeenCalled();
  leader.exitCode = null;
  spawnGroup("bot").kill();
  expect(spawnSync.mock.calls[0][1]).toEqual(["/pid", "7", "/t", "/f"]);
});
