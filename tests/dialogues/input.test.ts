import { readdirSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { battleship, enter, essence, eventsIn, ofType } from "../support/in-process.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

beforeEach(() => enter(GRIDS));

const utf16 = (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

const SAVED_AS = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16": utf16,
  "big-endian UTF-16": (text) => utf16(text).swap16(),
  "no final newline": (text) => text.trimEnd(),
  "blank lines and tabs": (text) => text.replaceAll("\n", " \t\n\n"),
  "non-breaking spaces": (text) => text.replaceAll("\n", "\u00a0"),
  "one line": (text) => text.replaceAll("\n", " "),
};

describe.each(Object.entries(SAVED_AS))("with %s", (_, save) => {
  test("a script and its fleets play the same game", async () => {
    const clean = await battleship("play --no-log", KIM_WINS);
    for (const [name, text] of Object.entries(GRIDS)) writeFileSync(name, save(text));
    expect(await battleship("play --no-log", save(KIM_WINS))).toEqual(clean);
  });

  test("an opponent's script fires the same shots", async () => {
    writeFileSync("cpu.txt", save("1A\n(1, B)\n"));
    const { stdout } = await battleship("play --opponent script:cpu.txt", "Kim y y 1 8A 8B");
    expect(stdout).toContain("winner is CPU in 2 rounds");
  });
});

test.each([
  ["eecs183", KIM_WINS.replace("Kim", "Zoë 李")],
  ["umbc", "A 1\r\n(B, 2) Z 99\nc3\n"],
  ["classic", "a 10\nhelp\nA10 oops\nresign\n"],
])("%s gives the same output and log for a script that comes byte by byte", async (rules, text) => {
  const play = (log, input) => battleship(`play --rules ${rules} --seed 7 --log ${log}`, input);
  const atOnce = await play("a.jsonl", text);
  const slowly = await play(
    "b.jsonl",
    [...Buffer.from(text)].map((byte) => [byte]),
  );
  expect([slowly.outcome, slowly.stdout]).toEqual([atOnce.outcome, atOnce.stdout]);
  const [a, b] = [eventsIn("a.jsonl"), eventsIn("b.jsonl")];
  expect(essence(b)).toEqual(essence(a));
  expect(b.map(({ line }) => line)).toEqual(a.map(({ line }) => line));
});

test("a typo does not change the computer's play", async () => {
  await battleship("play --rules umbc --seed 7 --log a.jsonl", "A1 A2 A3 A4");
  await battleship("play --rules umbc --seed 7 --log b.jsonl", "A1 Z9 A2 A3 ?? A4");
  const squares = (log) => ofType(eventsIn(log), "shot.fired").map(({ square }) => square);
  expect(squares("b.jsonl")).toEqual(squares("a.jsonl"));
});

describe("an opponent's script", () => {
  const against = (script) => {
    writeFileSync("my shots.txt", script);
    const words = ["play", "--log", "g.jsonl", "--opponent", "script:my shots.txt"];
    return battleship(words, "Kim y y 1 8A 8B 8C 8D");
  };

  test.each(["2B, 2B; 1A,1B", "(2,B)(2,B)\n(1,A),(1,B)", "# mine\n2B 2b # again\n1 A\n1,B"])(
    "may be written %j",
    async (script) => {
      expect((await against(script)).stdout).toContain("winner is CPU in 4 rounds");
      expect(eventsIn("g.jsonl")[6]).toMatchObject({ player: 1, repeat: true });
    },
  );

  test("is checked before anything is asked", async () => {
    expect(await against("1A\n9A\n")).toMatchObject({
      outcome: "bad-input",
      stdout: "",
      stderr: 'my shots.txt:2: "9A" is off the board, which runs from (1,A) to (8,H)\n',
    });
  });

  test("that runs out says how to go on", async () => {
    const { outcome, stderr } = await against("2B");
    expect(outcome).toBe("input-ended");
    expect(stderr).toContain("battleship resume g.jsonl --opponent 'script:my shots.txt'\n");
  });
});

describe("the log goes", () => {
  test("to a new file in logs/, whose name owes nothing to the player's", async () => {
    const { stderr } = await battleship("play", KIM_WINS.replace("Kim", "../Kim"));
    expect(stderr).toMatch(/^Log: logs.\d{4}-\d\d-\d\d-\d{4}-[\da-f]{8}\.jsonl\n$/);
    expect(readdirSync("logs")).toEqual([stderr.slice("Log: logs/".length, -1)]);
  });

  test("to BATTLESHIP_LOGS, which is made if need be", async () => {
    vi.stubEnv("BATTLESHIP_LOGS", "class/week 1");
    await battleship("play", KIM_WINS);
    expect(readdirSync("class/week 1")).toHaveLength(1);
  });

  test("nowhere under --no-log, and then no resume is offered", async () => {
    const { stderr } = await battleship("play --no-log", "Kim y y 3 3F");
    expect(stderr).toBe("Input ended in round 1.\n");
    expect(readdirSync(".").sort()).toEqual(Object.keys(GRIDS));
  });
});

test("on a terminal, a note does not begin on a prompt's line", async () => {
  const { screen } = await battleship("play --max-rounds 5", "Kim y y", { isTTY: true });
  expect(screen).toContain("Choice --> \nstdin: the input ended at the menu");
});
