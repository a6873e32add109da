import { writeFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { battleship, enter, linesWith } from "../support/in-process.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

let played;

beforeEach(async () => {
  enter(GRIDS);
  played = await battleship("play --log g.jsonl --trace", KIM_WINS);
});

describe("replay", () => {
  const at = async (step) =>
    JSON.parse((await battleship(`replay g.jsonl --json --step ${step}`)).stdout);

  test("prints both grids at the last step", async () => {
    const { stdout } = await battleship("replay g.jsonl");
    expect(linesWith(stdout, /Kim|^ [138] /)).toEqual([
      "Step 9 of 9. Kim wins in 3 rounds.",
      "    Kim                            CPU",
      " 1  O  *  -  -  -  -  -  -      1  -  -  -  -  -  -  -  -",
      " 3  -  -  -  -  -  -  -  -      3  -  -  -  -  -  O  O  O",
      " 8  -  -  -  -  -  -  -  X      8  -  -  -  -  -  -  -  -",
    ]);
  });

  test("--json gives the position after a step", async () => {
    const water = (rows) => Array(rows).fill("--------");
    expect(await at(4)).toEqual({
      ...{ step: 4, lastStep: 9, round: 1, turn: 0, over: false, winner: null },
      grids: [
        ["O*------", ...water(7)],
        [...water(2), "-----O**", ...water(5)],
      ],
    });
  });

  test("no one has the turn in setup or once decided, and only the ending is over", async () => {
    expect(await at(0)).toMatchObject({ round: 0, turn: null, over: false });
    expect(await at(2)).toMatchObject({ round: 0, turn: 0 });
    expect(await at(8)).toMatchObject({ round: 3, turn: null, over: false, winner: null });
    expect(await at(9)).toMatchObject({ round: 3, turn: null, over: true, winner: 0 });
  });

  test("a step past the end is refused with the range", async () => {
    expect(await battleship("replay g.jsonl --step 10")).toMatchObject({
      outcome: "bad-input",
      stderr: "--step 10: g.jsonl has steps 0 to 9\n",
    });
  });
});

describe("--trace", () => {
  test("leaves stdout as it was", async () => {
    expect(played.stdout).toBe((await battleship("play --no-log", KIM_WINS)).stdout);
  });

  test("follows the menu machine, with each guard's verdict", () => {
    const lines = linesWith(played.stderr, /^\[menu]/);
    expect(lines.map((line) => line.split(" | ")[1])).toEqual([
      "name -> humanFleet",
      "humanFleet -> cpuFleet",
      "cpuFleet -> choosing.firstTry",
      "choosing.firstTry -> playing.emulation",
      "playing.emulation -> done",
    ]);
    expect(lines[3]).toMatch(/"3" \(stdin:4\).*choseEasy=false .*choseEmulation=true/);
  });

  test("has a line for each event, and names the check behind a refusal", () => {
    const lines = linesWith(played.stderr, /^\[game]/);
    expect(lines.map((line) => Number(/#(\d+)/.exec(line)[1]))).toEqual([...Array(10).keys()]);
    expect(lines[5]).toMatch(/"9Z" off-board \(stdin:7\).*not-a-square=pass off-board=FAIL/);
    expect(lines[8]).toMatch(/turns.player0 -> decided .*sinksLastShip=true/);
  });

  test("names the file of --input", async () => {
    writeFileSync("moves.txt", KIM_WINS);
    const { stderr } = await battleship("play --no-log --trace --input moves.txt");
    const piped = linesWith(played.stderr, /^\[game] #[1-9]|^\[menu]/);
    expect(linesWith(stderr, /^\[game] #[1-9]|^\[menu]/)).toEqual(
      piped.map((line) => line.replace("(stdin:", "(moves.txt:")),
    );
  });

  test("of a resumed game names that file only for the moves that came from it", async () => {
    writeFileSync("more.txt", "\n8H");
    const flags = "--step 4 --log b.jsonl --trace --input more.txt";
    const { stderr } = await battleship(`resume g.jsonl ${flags}`);
    expect(stderr.match(/\(\S+:\d+\)/g)).toEqual(["(stdin:5)", "(stdin:6)", "(more.txt:2)"]);
  });

  test("of a replay is that of the game, up to the step", async () => {
    const { stderr } = await battleship("replay g.jsonl --trace --step 6");
    expect(stderr.trimEnd().split("\n")).toEqual(linesWith(played.stderr, /^\[/).slice(0, 11));
  });
});
