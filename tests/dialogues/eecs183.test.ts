import { existsSync, rmSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { battleship, enter, eventsIn, linesWith, ofType } from "../support/in-process.ts";
import { asLines, everySquare, GRIDS, KIM_WINS } from "../support/scripts.ts";

beforeEach(() => enter(GRIDS));

const play = (input, flags = "", options) =>
  battleship(`play --seed 1 --log g.jsonl ${flags}`.trim(), input, options);
const logged = (type) => ofType(eventsIn("g.jsonl"), type);

describe("a game", () => {
  test("tells each move, and draws the grids after each round and at the end", async () => {
    const { outcome, stdout, stderr } = await play(KIM_WINS);
    expect([outcome, stderr]).toEqual(["done", "Log: g.jsonl\n"]);
    const told = linesWith(stdout.slice(stdout.indexOf("Starting")), /[a-z]/);
    const grids = ["Your grid", "CPU's grid"];
    expect(told.slice(0, -2)).toEqual([
      "Starting game with CPU EMULATION",
      ...["Kim enter your move: ", "Kim (3,F) hit"],
      ...["Enter CPU emulation move: ", "CPU (1,A) hit", "You received an attack at (1,A)"],
      ...grids,
      ...["Kim enter your move: ", "Kim you entered an invalid position"],
      ...["Kim enter your move: ", "Kim (3,G) hit"],
      ...["Enter CPU emulation move: ", "CPU (8,H) miss", "You received an attack at (8,H)"],
      ...grids,
      ...["Kim enter your move: ", "Kim (3,H) hit", "Congratulations Kim! You sunk a Submarine"],
      ...grids,
      "Game over, winner is Kim in 3 rounds",
    ]);
  });

  test("shows the human's ships and hides the CPU's", async () => {
    const { stdout } = await play("Kim y y 3 3F 1A");
    expect(linesWith(stdout, /^[13] {3}/)).toEqual([
      "1   O   *   -   -   -   -   -   -   ",
      "3   -   -   -   -   -   -   -   -   ",
      "1   -   -   -   -   -   -   -   -   ",
      "3   -   -   -   -   -   O   -   -   ",
    ]);
  });

  test("can be won by the CPU, whose moves take three forms", async () => {
    const { stdout } = await play("Kim y y 3 8A 2b 8B (1,A) 8C (1, b)");
    expect(stdout).toContain("CPU (1,B) hit\nCongratulations CPU! You sunk a Destroyer\n");
    expect(stdout).toContain("Game over, winner is CPU in 3 rounds\n");
  });

  test.each([
    ["", 20],
    ["--max-rounds 2", 2],
  ])("is drawn at the round limit %s", async (flags, rounds) => {
    const { stdout } = await play(`Kim y y 3 ${"8A 8A ".repeat(rounds)}`, flags);
    expect(stdout).toContain(`Game over, winner is no one in ${rounds} rounds\n`);
  });

  test.each([
    ["3", "input"],
    ["(3,F)", "input"],
    ["10A", "input"],
    ["F3", "position"],
    ["0A", "position"],
    ["1I", "position"],
    ["é🚢", "position"],
  ])("calls the human's move %s an invalid %s", async (move, kind) => {
    const { stdout } = await play(`Kim y y 3\n${move}\n`);
    expect(linesWith(stdout, /invalid/)).toEqual([`Kim you entered an invalid ${kind}`]);
    expect(logged("move.refused")).toMatchObject([{ player: 0, input: move, line: 2 }]);
  });

  test("counts the words that it did not need", async () => {
    expect((await play(`${KIM_WINS}4A 4B\n`)).stderr).toContain("stdin: 2 words left unused\n");
  });
});

describe("the menu", () => {
  test.each([
    ["1", "", "EASY AI", "easy"],
    ["2", "", "MEDIUM AI", "medium"],
    ["1", "--opponent hard", "HARD AI", "hard"],
    ["2", "--opponent expert", "EXPERT AI", "expert"],
    ["1", "--opponent script:grid1.txt", "EASY AI", "script"],
    ["3", "--opponent hard", "CPU EMULATION", "human"],
  ])("choice %s %s starts a game with %s", async (choice, flags, title, kind) => {
    const { stdout } = await play(`Kim y y ${choice}`, flags);
    expect(stdout).toContain(`Choice --> \nStarting game with ${title}\n\nKim enter`);
    expect(logged("game.created")[0].players[1]).toEqual({ name: "CPU", kind });
  });

  test("a computer's turn is an emulated one less the prompt", async () => {
    writeFileSync("cpu.txt", "1A 8H");
    const emulated = await battleship("play --no-log", "Kim y y 3 3F 1A 3G 8H 3H");
    const scripted = await play("Kim y y 1 3F 3G 3H", "--opponent script:cpu.txt");
    expect(scripted.stdout).toBe(
      emulated.stdout
        .replaceAll("Enter CPU emulation move: \n", "")
        .replace("CPU EMULATION", "EASY AI"),
    );
  });

  test("comes again after a number that is no choice, and under --no-smore after 2", async () => {
    const { stdout } = await play("Kim y y 0 -1 2 4", "--no-smore");
    expect(stdout.match(/Choice --> Invalid menu choice\n/g)).toHaveLength(2);
    expect(stdout).toContain("Choice --> \nUnder Construction\n\n\n         Menu Options");
  });

  test.each([
    ["4", ""],
    ["", "stdin: the input ended at the menu; quitting\n"],
    ["3F", 'stdin:2: "3F" is not a menu choice; quitting\n'],
    ["go 3 3F\n", 'stdin:2: "go" is not a menu choice; quitting\nstdin: 2 words left unused\n'],
  ])("is quit by %j, with no log", async (rest, note) => {
    const { outcome, stdout, stderr } = await play(`Kim y y\n${rest}`);
    expect([outcome, stderr]).toEqual(["done", note]);
    expect(stdout).toMatch(/Choice --> \n\n-+\n +Thanks for playing/);
    expect(existsSync("g.jsonl")).toBe(false);
  });

  test("points a person at a terminal to longer games", async () => {
    expect((await play("Kim y y 4", "", { isTTY: true })).stderr).toMatch(/classic.*--max-rounds/);
  });
});

describe("the fleets", () => {
  const sizes = () => logged("fleet.placed").map(({ ships }) => ships.length);

  test("are random on n, which is said after both questions", async () => {
    const { stdout } = await play("Kim n n 1");
    expect(stdout).toContain(
      "grid2.txt? (y or n): \nGenerating random grid for Kim\nGenerating random grid for CPU\n",
    );
    expect(sizes()).toEqual([5, 5]);
  });

  test("are random, with a warning, where the usual file is missing", async () => {
    rmSync("grid2.txt");
    const { stdout, stderr } = await play("Kim y y 1");
    expect(linesWith(stdout, /Generating/)).toEqual(["Generating random grid for CPU"]);
    expect(stderr).toContain("grid2.txt: there is no such file");
    expect(sizes()).toEqual([1, 5]);
  });

  test("may be named on the command line, as a file or as random", async () => {
    writeFileSync("mine.txt", "1A 1B 2A 2B");
    const { stdout } = await play("Kim y y 1", "mine.txt random");
    expect(linesWith(stdout, /^Read/)).toEqual([
      "Read your grid from file mine.txt? (y or n): ",
      "Read CPU grid from file grid2.txt? (y or n): ",
    ]);
    expect(sizes()).toEqual([2, 5]);
  });
});

describe("where we differ from the course's program", () => {
  test.each([
    ["Mary Ann  Lee \ny\ny\n", "Mary Ann  Lee"],
    ["Mary Ann y y ", "Mary Ann"],
    ["Mary Ann yy", "Mary Ann"],
    ["Luigi Nono\nyy\n", "Luigi Nono"],
    ["y y y ", "y"],
  ])("the name in %j is %j", async (start, name) => {
    expect((await play(`${start}3`)).stdout).toContain(`\n${name} enter your move: `);
  });

  test("Y, yes and No are answers", async () => {
    for (const answers of ["Y No", "yes N", "YES no"]) {
      const { stdout } = await battleship("play --no-log", `Kim\n${answers} 4`);
      expect(linesWith(stdout, /Generating/)).toEqual(["Generating random grid for CPU"]);
    }
  });

  test("any other answer is an error, with its reason", async () => {
    const { outcome, stdout, stderr } = await play("Kim\ny\nmaybe\n1\n");
    expect([outcome, stderr]).toEqual(["bad-input", 'stdin:3: "maybe" is not y or n\n']);
    expect(stdout).toMatch(/\(y or n\): \nError in input\n$/);
  });

  test("input that ends during a game ends the program", async () => {
    const { outcome, stderr } = await play("Kim y y 3 3F 1A 3G");
    expect(outcome).toBe("input-ended");
    expect(stderr).toContain("Input ended in round 2. To go on: battleship resume g.jsonl\n");
  });

  test("an emulated move that is no square is asked for again", async () => {
    const { stdout } = await play("Kim y y 3 3F 9A (1, Z) what 8H");
    expect(stdout.match(/CPU you entered an invalid position\nEnter CPU/g)).toHaveLength(3);
    expect(logged("shot.fired")[1].square).toEqual({ row: 7, col: 7 });
  });

  test.each([
    ["8H 9H", "is off the board"],
    ["1B 2B", "overlaps"],
    ["4A 5B", "is diagonal"],
    ["4A 4F", "is 6 squares long"],
  ])("the ship %s is refused because it %s", async (ship, cause) => {
    writeFileSync("grid1.txt", `1A 1B\n${ship}\n`);
    const { outcome, stderr } = await play(KIM_WINS);
    expect(outcome).toBe("bad-input");
    expect(stderr).toMatch(new RegExp(`^grid1.txt:2: the ship \\S+ ${cause}.*\n$`));
    expect(existsSync("g.jsonl")).toBe(false);
  });

  test("a second shot at a hit square is a miss that keeps the O", async () => {
    const { stdout } = await play("Kim y y 3 3F 8A 3F 8B");
    expect(stdout).toContain("Kim (3,F) miss\n");
    expect(linesWith(stdout, /^3 {3}/).at(-1)).toBe("3   -   -   -   -   -   O   -   -   ");
  });

  test("the easy opponent never repeats a shot", async () => {
    await play(`Kim n y 1\n${asLines(everySquare("eecs183").fill("8A"))}`, "--max-rounds 64");
    const shots = logged("shot.fired").filter(({ player }) => player === 1);
    expect(shots.length).toBeGreaterThan(40);
    expect(new Set(shots.map(({ square }) => JSON.stringify(square))).size).toBe(shots.length);
  });
});
