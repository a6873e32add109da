import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, ROOT, scratch } from "../support/run.ts";

const trimLines = (text) => text.replace(/ +$/gm, "");

test("each command in docs/debugging.md prints what the page shows", () => {
  const page = readFileSync(join(ROOT, "docs/debugging.md"), "utf8");
  const examples = [...page.matchAll(/```sh\n([^`]*)```\n\n```text\n([^`]*)```/g)];
  expect(examples).toHaveLength(page.match(/```sh/g).length);

  const cwd = scratch();
  const env = { ...process.env, NODE: process.execPath, CLI, NODE_EXTRA_CA_CERTS: undefined };
  for (const [, commands, shown] of examples) {
    const script = `battleship() { "$NODE" "$CLI" "$@"; }\nexec 2>&1\n${commands}true`;
    const printed = execFileSync("sh", ["-c", script], { cwd, env, encoding: "utf8" });
    expect(trimLines(printed), commands).toBe(shown);
  }
});
