import { existsSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { battleship, enter, eventsIn, ofType, textOf } from "../support/in-process.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

beforeEach(() => enter(GRIDS));

function* endless(text, start = "") {
  yield start;
  for (const chunk = text.repeat(60_000 / text.length); ;) yield chunk;
}

const refusedFor = (cause) => ({ outcome: "bad-input", stderr: expect.stringContaining(cause) });

describe("endless stdin", () => {
  test.each([
    ["of zeros", "eecs183", endless("\0"), "stdin:1: a word is longer than 64 KiB"],
    ["of spaces", "umbc", endless(" "), "stdin:1: the input is longer than 16 MiB"],
    ["of blank lines", "classic", endless("\n"), "the input is longer than 16 MiB"],
    ["of a name", "eecs183", endless("Kim "), "stdin:1: the name is longer than 100 characters"],
    ["at the menu", "eecs183", endless("7\n", "Kim y y\n"), "stdin:1002: more than 1000 inputs"],
    ["of help", "classic", endless("help\n"), "stdin:1001: more than 1000 inputs"],
    ["of hints", "classic", endless("hint\n"), "stdin:1001: more than 1000 inputs"],
    ["of junk on one line", "umbc", endless("junk "), "stdin:1: more than 1000 refused moves"],
  ])("%s is refused", async (_, rules, input, cause) => {
    expect(await battleship(`play --rules ${rules}`, input)).toMatchObject(refusedFor(cause));
  });

  test("of bad moves forfeits the game after 1,000, in a log that verifies", async () => {
    const { outcome, stderr } = await battleship("play --rules umbc --log g.jsonl", endless("y\n"));
    expect(outcome).toBe("bad-input");
    expect(stderr).toMatch(/stdin:1001: more than 1000 refused moves; the game is forfeit\n$/);
    const events = eventsIn("g.jsonl");
    expect(ofType(events, "move.refused")).toHaveLength(1000);
    expect(events.slice(-2)).toMatchObject([{ reason: "too-many-refusals" }, { winner: 1 }]);
    expect((await battleship("verify g.jsonl")).outcome).toBe("done");
  });

  test("of misses is a draw after 1,000 rounds", async () => {
    await battleship("play --rules umbc --opponent human --log g.jsonl", endless("A1\n"));
    expect(eventsIn("g.jsonl").at(-1)).toMatchObject({ reason: "round-limit", rounds: 1000 });
  });
});

test.runIf(existsSync("/dev/zero")).each([
  ["play --rules umbc /dev/zero", "the file is longer than 1 MiB"],
  ["play --opponent script:/dev/zero", "the file is longer than 1 MiB"],
  ["replay /dev/zero", "the log is longer than 16 MiB"],
  ["resume /dev/zero", "the log is longer than 16 MiB"],
  ["verify /dev/zero", "1 with a fault"],
])("an endless file is refused by %s", async (command, cause) => {
  expect(await battleship(command)).toMatchObject(refusedFor(cause));
});

test("a name may have 100 characters, however many bytes they take", async () => {
  const named = (count) => battleship("play", KIM_WINS.replace("Kim", "🚢".repeat(count)));
  expect((await named(100)).outcome).toBe("done");
  expect(await named(101)).toMatchObject(refusedFor("the name is longer than 100 characters"));
});

test("a refused move is logged to 100 characters", async () => {
  await battleship("play --rules umbc --log g.jsonl", "🚢".repeat(500));
  expect(eventsIn("g.jsonl").at(-1).input).toBe("🚢".repeat(100));
});

test("a fleet file may have 1 MiB", async () => {
  writeFileSync("grid1.txt", "1A 1B".padEnd(1024 * 1024));
  expect((await battleship("play", KIM_WINS)).outcome).toBe("done");
  writeFileSync("grid1.txt", " ", { flag: "a" });
  expect(await battleship("play", KIM_WINS)).toMatchObject(refusedFor("longer than 1 MiB"));
});

test("a log may have lines of 64 KiB, and 16 MiB in all", async () => {
  await battleship("play --log g.jsonl", KIM_WINS);
  const log = textOf("g.jsonl");
  const replayOf = (text) => {
    writeFileSync("big.jsonl", text);
    return battleship("replay big.jsonl");
  };
  const padded = (size) => log.replace(/.*/, (line) => line.padEnd(size));
  expect((await replayOf(padded(65_536))).outcome).toBe("done");
  expect(await replayOf(padded(65_537))).toMatchObject(refusedFor(":1: the line is longer"));

  const filled = (text, size) => text.padEnd(size, `${" ".repeat(9999)}\n`);
  expect((await replayOf(filled(log, 2 ** 24))).outcome).toBe("done");
  for (const text of [log, ""]) {
    expect(await replayOf(filled(text, 2 ** 24 + 1))).toMatchObject(refusedFor("than 16 MiB"));
  }
});
