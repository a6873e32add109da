import { writeFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { battleship, enter, eventsIn, linesWith, ofType } from "../support/in-process.ts";

const PROMPT = "Where would you like to attack? (row column) (ex: A 1)";

beforeEach(() => enter({ "mine.txt": "A0 A1", "theirs.txt": "B2 B3", "cpu.txt": "G4 A0 A1" }));

const play = (input, flags = "--opponent script:cpu.txt") =>
  battleship(`play --rules umbc --seed 1 --log g.jsonl mine.txt theirs.txt ${flags}`, input);

test("the computer moves first, and no sinking is announced", async () => {
  const { outcome, stdout } = await play("A 1\nB 2\n");
  expect(outcome).toBe("done");
  expect(linesWith(stdout, /^(You|The|Where)/)).toEqual([
    "The Computer has missed at (G, 4)!",
    PROMPT,
    "You have missed at (A, 1)!",
    "The Computer has hit a ship at (A, 0)!",
    PROMPT,
    "You have hit a ship at (B, 2)!",
    "The Computer has hit a ship at (A, 1)!",
    "The Computer has won the game!",
  ]);
  expect(stdout).toMatch(/won the game!\n$/);
});

test("each turn begins with the shooter's tracking board", async () => {
  const { stdout } = await play("A 1\nB 2\n");
  expect(linesWith(stdout, /^ {2}0 1 2 3 4 5 6 7 8 9$/)).toHaveLength(5);
  expect(linesWith(stdout, /^A /).map((row) => row.slice(0, 5))).toEqual([
    "A o o",
    "A o o",
    "A o o",
    "A o M",
    "A H o",
  ]);
});

test("HUMAN gives the first move to the player, who can win", async () => {
  const { stdout } = await play("B2 B3", "HUMAN --opponent script:cpu.txt");
  expect(stdout).toMatch(/You have hit a ship at \(B, 3\)!\nYou have won the game!\n$/);
  expect(stdout.match(/The Computer has/g)).toHaveLength(1);
});

test.each(["C 7", "c7", "C,7", "C, 7", "(C, 7)", "(C,7)", "( c , 7 )", "\tC\u00a07"])(
  "%j is a move",
  async (move) => {
    expect((await play(`${move}\n`)).stdout).toContain(`${PROMPT}\nYou have missed at (C, 7)!\n`);
  },
);

test.each(["Z 99", "A 10", "A", "7", "7 Z", "A -1", "A 1.5", "(A", "A B 1", "is that a ship"])(
  "%j is one refusal, and leaves the next line alone",
  async (move) => {
    const { stdout } = await play(`${move}\nC 7\n`);
    expect(ofType(eventsIn("g.jsonl"), "move.refused")).toMatchObject([{ input: move, line: 1 }]);
    expect(linesWith(stdout, /^Where/)).toHaveLength(3);
    expect(stdout).toContain("You have missed at (C, 7)!");
  },
);

test("junk does not swallow a move on its own line either", async () => {
  const { stdout } = await play("oh dear me C 7 Z 99 K 1 (D, 7)\n");
  const inputs = ofType(eventsIn("g.jsonl"), "move.refused").map(({ input }) => input);
  expect(inputs).toEqual(["oh dear me", "Z 99", "K 1"]);
  expect(linesWith(stdout, /^You/)).toEqual([
    "You have missed at (C, 7)!",
    "You have missed at (D, 7)!",
  ]);
});

test("a repeated shot is a miss that costs the turn", async () => {
  const { stdout } = await play("B2 B2");
  expect(stdout).toMatch(/You have missed at \(B, 2\)!\n[^!]*The Computer has hit/);
});

test("two people are called by their names", async () => {
  const { stdout } = await play("B2 J9 B3", "HUMAN --opponent human --name Al --opponent-name Bo");
  expect(linesWith(stdout, / has /)).toEqual([
    "Al has hit a ship at (B, 2)!",
    "Bo has missed at (J, 9)!",
    "Al has hit a ship at (B, 3)!",
    "Al has won the game!",
  ]);
});

test("the round limit is a draw", async () => {
  const { stdout } = await play("J9", "--max-rounds 1");
  expect(stdout).toMatch(/No one has won the game in 1 round\.\n$/);
});

test("after a hit the computer tries above, right, below and left", async () => {
  writeFileSync("mine.txt", "E4 E4 J0 J9");
  await play("J9\n".repeat(100), "COMP");
  const shots = ofType(eventsIn("g.jsonl"), "shot.fired").filter(({ player }) => player === 1);
  const queue = [];
  const shot = new Set();
  let fromQueue = 0;
  for (const { square, result } of shots) {
    const { row, col } = square;
    while (shot.has(queue[0])) queue.shift();
    if (queue.length > 0) {
      expect(`${row},${col}`).toBe(queue.shift());
      fromQueue++;
    }
    shot.add(`${row},${col}`);
    if (result === "miss") continue;
    const around = [`${row - 1},${col}`, `${row},${col + 1}`, `${row + 1},${col}`];
    queue.push(...[...around, `${row},${col - 1}`].filter((name) => /^\d,\d$/.test(name)));
  }
  expect(fromQueue).toBeGreaterThan(10);
});
