import { writeFileSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { beforeEach, expect, test, vi } from "vitest";
import { battleship, enter, eventsIn, linesWith, ofType } from "../support/in-process.ts";
import { asLines, STANDARD_FLEET, STANDARD_SQUARES } from "../support/scripts.ts";

beforeEach(() => enter({ "fleet.txt": STANDARD_FLEET, "cpu.txt": "A1 J10 J10 J9" }));

const play = (input, flags = "--opponent script:cpu.txt", options) =>
  battleship(`play --rules classic --seed 1 fleet.txt fleet.txt ${flags}`, input, options);

test("draws both grids side by side, with the last shots and the ships afloat", async () => {
  const { stdout } = await play("I1\ni 2\n");
  const screen = stdout.slice(stdout.lastIndexOf("You fire"));
  expect(linesWith(screen, /^(?! [B-H] )./)).toEqual([
    "You fire at I2: sunk a Destroyer!",
    "Computer fires at J10: miss.",
    "    Your waters                          Computer's waters",
    "    1  2  3  4  5  6  7  8  9 10         1  2  3  4  5  6  7  8  9 10",
    " A  O  *  *  *  *  -  -  -  -  -      A  -  -  -  -  -  -  -  -  -  -",
    " I  *  *  -  -  -  -  -  -  -  -      I  O [O] -  -  -  -  -  -  -  -",
    " J  -  -  -  -  -  -  -  -  - [X]     J  -  -  -  -  -  -  -  -  -  -",
    "    Afloat: 5 4 3 3 2                    Afloat: 5 4 3 3",
    "    Last: J10 miss                       Last: I2 sunk a Destroyer",
    "Round 3. Your shot: ",
  ]);
});

test("is played against hard unless told otherwise, and ends with the winner", async () => {
  const { outcome, stdout } = await play(asLines(STANDARD_SQUARES), "--name Al --log g.jsonl");
  expect(outcome).toBe("done");
  expect(stdout).toMatch(/Afloat: none\n.*\n\nAl wins in 17 rounds\.\n$/);
  expect(eventsIn("g.jsonl")[0].players[1].kind).toBe("hard");
});

test("refuses a repeated shot, by either side, at no cost", async () => {
  const { stdout } = await play("B1 B1 B2 K1 B3\n");
  expect(linesWith(stdout, /already|off the board|J9:/)).toEqual([
    '"B1" has been shot at already.',
    '"K1" is off the board, which runs from A1 to J10.',
    "Computer's move has been shot at already.",
    "Computer fires at J9: miss.",
  ]);
});

test("help and hint are no moves, and the hint is a square that can be shot", async () => {
  const { stdout } = await play("B1 help ? HINT hint\n", "--log g.jsonl");
  expect(linesWith(stdout, /^ {2}resign/)).toHaveLength(2);
  const hints = linesWith(stdout, /^Hint/);
  expect(hints).toEqual([expect.stringMatching(/ (?!B1\b)[A-J]\d+\b/), hints[0]]);
  expect(eventsIn("g.jsonl")).toHaveLength(5);
});

test("resign ends the game and shows the enemy's ships", async () => {
  const { outcome, stdout } = await play("resign\n", "--log g.jsonl");
  expect(outcome).toBe("done");
  expect(stdout).toMatch(/Player resigns\.[^]* I {2}\* {2}\*.* I {2}\* {2}\*[^]*Computer wins/);
  expect(eventsIn("g.jsonl").slice(3)).toMatchObject([
    { type: "player.forfeited", player: 0, reason: "resigned" },
    { type: "game.ended", winner: 1, reason: "forfeit" },
  ]);
});

test("quit leaves a game to be resumed", async () => {
  const { outcome, stderr } = await play("B1\nquit\nB2\n", "--log g.jsonl");
  expect(outcome).toBe("input-ended");
  expect(stderr).toContain("To go on: battleship resume g.jsonl");
  expect(ofType(eventsIn("g.jsonl"), "shot.fired")).toHaveLength(2);
});

test("two people at one screen see nothing of where the ships lie", async () => {
  const before = await play("J10 J9 J8", "--opponent human");
  writeFileSync("fleet.txt", "B1 B5\nD1 D4\nF1 F3\nH1 H3\nA9 A10\n");
  expect((await play("J10 J9 J8", "--opponent human")).stdout).toBe(before.stdout);
  expect(before.stdout).toMatch(/Player 1 fires at J10.*\n[^]*Round 1\. Player 2's shot/);
});

test("has colour on a terminal alone, and not under NO_COLOR", async () => {
  const shown = async (isTTY) => (await play("A1 A2\n", undefined, { isTTY })).stdout;
  vi.stubEnv("TERM", "xterm");
  vi.stubEnv("FORCE_COLOR", "1");
  vi.stubEnv("NO_COLOR", undefined);
  const coloured = await shown(true);
  expect(coloured).toContain("\x1b[31m");
  expect(await shown(false)).not.toContain("\x1b");
  vi.stubEnv("NO_COLOR", "1");
  expect(await shown(true)).toBe(
    stripVTControlCharacters(coloured).replace(/(?<=waters) +$/gm, ""),
  );
});

test("at a keyboard, a move typed ahead is not answered on the prompt's line", async () => {
  vi.stubEnv("NO_COLOR", "1");
  const { stdout } = await play("A1 A2\n", undefined, { isTTY: true });
  expect(stdout).toContain("Round 2. Your shot: \nYou fire at A2");
});
