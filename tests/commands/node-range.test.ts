import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { requireNode } from "../../engine/commands/node-range.js";
import { CLI, ROOT } from "../support/run.ts";

const json = (file) => JSON.parse(readFileSync(join(ROOT, file), "utf8"));

function isAdmitted(node) {
  const spies = [
    vi.spyOn(process, "versions", "get").mockReturnValue({ node }),
    vi.spyOn(console, "error").mockReturnValue(),
    vi.spyOn(process, "exit").mockReturnValue().mockClear(),
  ];
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
  requireNode(json("package.json").engines.node);
  return process.exit.mock.calls.length === 0;
}

test("the range is that of the dependencies", () => {
  const good = ["20.19.0", "20.20.2", "22.13.0", "22.100.1", "24.0.0", "100.0.0"];
  const bad = ["12.22.9", "18.20.8", "20.9.0", "20.18.3", "21.7.3", "22.0.0", "22.12.0", "23.11.0"];
  expect([...good, ...bad].filter(isAdmitted)).toEqual(good);
});

test.each([CLI, "scripts/ready.js", "scripts/build.js"])("%s checks it first", (script) => {
  const old = "Object.defineProperty(process.versions, 'node', { value: '22.11.0' })";
  const args = ["--import", `data:text/javascript,${old}`, script];
  expect(spawnSync(process.execPath, args, { cwd: ROOT, encoding: "utf8" })).toMatchObject({
    status: 1,
    stdout: "",
    stderr:
      "Battleship needs Node 20 (from 20.19), 22 (from 22.13), or 24 or later, but this is 22.11.0. Get one at https://nodejs.org\n",
  });
});
