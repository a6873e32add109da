import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { readLog } from "../../engine/index.ts";
import { battleship, enter, textOf } from "../support/in-process.ts";
import { GRIDS } from "../support/scripts.ts";

let begun;

beforeEach(async () => {
  enter(GRIDS);
  await battleship("play --log g.jsonl", "Kim y y 3 3F 1A");
  begun = textOf("g.jsonl");
});

const finish = (flags = "") => battleship(`resume g.jsonl ${flags}`.trim(), "3G 8H 3H");
const eachEvent = (change) => (text) =>
  text.replace(/.+/g, (line) => JSON.stringify(change(JSON.parse(line))));

test.each([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["a byte-order mark", (text) => `\ufeff${text}`],
  ["blank lines", (text) => `\n${text.replaceAll("\n", "\n \n")} `],
  ["no final newline", (text) => text.trimEnd()],
  ["reordered keys", eachEvent((event) => Object.fromEntries(Object.entries(event).reverse()))],
  ["added fields", eachEvent((event) => ({ ...event, note: "seen" }))],
])("a log with %s is resumed, and only appended to", async (_, change) => {
  writeFileSync("g.jsonl", change(begun));
  expect((await finish()).outcome).toBe("done");
  expect(textOf("g.jsonl").startsWith(change(begun))).toBe(true);
  expect(readLog(textOf("g.jsonl"))).toMatchObject({ fault: null, events: { length: 9 } });
  expect(existsSync("g.jsonl.torn")).toBe(false);
});

test("a UTF-16 log is read and branched, but never appended to", async () => {
  const bytes = Buffer.from(`\ufeff${begun}`, "utf16le");
  writeFileSync("g.jsonl", bytes);
  expect((await battleship("verify g.jsonl")).outcome).toBe("done");
  expect((await finish()).stderr).toMatch(/UTF-16.*--log NEW/);
  expect((await finish("--log copy.jsonl")).outcome).toBe("done");
  expect(readFileSync("g.jsonl")).toEqual(bytes);
});

describe.each([
  ["half an event", '{"seq":5,"type":"sh'],
  ["the zeros that a power cut leaves", "\0".repeat(4096)],
])("a last line of %s", (_, torn) => {
  beforeEach(() => writeFileSync("g.jsonl", begun + torn));

  test("is a warning to readers, and stays until there is a move to append", async () => {
    for (const command of ["replay", "verify", "resume"]) {
      const { outcome, stderr } = await battleship(`${command} g.jsonl`);
      expect(outcome).toBe(command === "resume" ? "input-ended" : "done");
      expect(stderr).toContain("g.jsonl:6: the last line is torn");
    }
    expect(textOf("g.jsonl")).toBe(begun + torn);
  });

  test("is set aside after any earlier one", async () => {
    writeFileSync("g.jsonl.torn", "earlier");
    await finish();
    expect(textOf("g.jsonl.torn")).toBe(`earlier\n${torn}`);
    expect(readLog(textOf("g.jsonl"))).toMatchObject({ fault: null, events: { length: 9 } });
  });
});

test("a newer format is refused, with the advice to upgrade", async () => {
  writeFileSync("g.jsonl", begun.replace('"format":1', '"format":3'));
  expect(await finish()).toMatchObject({
    outcome: "failed",
    stderr: expect.stringMatching(/^g.jsonl:1: .*format 3.*upgrade/),
  });
});

test("a log is never overwritten, even by a game that was begun before it existed", async () => {
  function* slowly() {
    writeFileSync("late.jsonl", begun);
    yield "Kim y y 3\n";
  }
  const { outcome, stderr } = await battleship("play --log late.jsonl", slowly());
  expect([outcome, stderr]).toEqual(["bad-input", expect.stringContaining("already exists")]);
  expect(textOf("late.jsonl")).toBe(begun);
});

test.each(["grid1.txt/g.jsonl", "grid1.txt/deeper/g.jsonl"])(
  "%s cannot be written, and the message says why",
  async (path) => {
    expect(await battleship(`play --rules umbc --log ${path}`)).toMatchObject({
      outcome: "failed",
      stdout: "",
      stderr: `${path}: cannot write the log: part of its path is a file, not a folder\n`,
    });
  },
);
