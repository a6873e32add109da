import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { run, scratch } from "../support/run.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

const FILES = { ...GRIDS, "bad.txt": "A1 A2\nA1 B2\n", "bad.jsonl": "{oops\n" };

test.each([
  ["paly", 2, "unknown command 'paly'"],
  ["play --colour", 2, "unknown option '--colour'"],
  ["play --rules chess", 2, "eecs183, umbc, classic"],
  ["play --opponent script:", 2, "script:FILE"],
  ["play --max-rounds 1001", 2, "from 1 to 1000"],
  [`play --rules umbc --name ${"n".repeat(101)}`, 2, "1 to 100 characters"],
  ["play random random FIRST", 2, "HUMAN or COMP"],
  ["play random random COMP", 2, "under eecs183 the human always moves first"],
  ["play --inspect --no-log", 2, "--inspect needs a log"],
  ["play --log grid1.txt", 2, "grid1.txt: it already exists"],
  ["play missing.txt", 2, "missing.txt: cannot read it: no such file"],
  ["play --rules umbc bad.txt", 2, "bad.txt:2: the ship (A, 1)-(B, 2) is diagonal"],
  ["replay", 2, "missing required argument"],
  ["replay bad.jsonl --step 1.5", 2, "a whole number"],
  ["replay bad.jsonl", 1, "bad.jsonl:1: broken JSON"],
  ["resume .", 2, "it is a folder"],
  ["verify missing", 2, "missing: cannot read it"],
])("%s exits %i with one line, and writes nothing", async (command, code, cause) => {
  const cwd = scratch(FILES);
  const result = await run(command.split(" "), { cwd, input: KIM_WINS });
  expect(result).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(/^.+\n$/) });
  expect(result.stderr).toContain(cause);
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(FILES).sort());
});

test("every command has help with an example", async () => {
  const { stdout } = await run(["--help"]);
  const commands = stdout
    .split("Commands:")[1]
    .split("Example")[0]
    .match(/(?<=^ {2})(?!help)\w+/gm);
  expect(commands).toEqual(expect.arrayContaining(["play", "resume", "replay", "verify"]));
  for (const command of commands) {
    expect(await run([command, "--help"])).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(new RegExp(`Examples?:\n.*battleship ${command}`)),
    });
  }
});
