import { describe, expect, test } from "vitest";
import { gradeOf, reviewShots, summarise } from "../../engine/analysis/review.ts";
import { heatMap, ruleSets, writeLog } from "../../engine/index.ts";
import { battleship, enter, textOf } from "../support/in-process.ts";
import { fleet, squares } from "../support/notation.ts";
import { run, scratch } from "../support/run.ts";
import { practice } from "./positions.ts";

/** One Submarine on 5×5: 30 layouts, of which 6 cover the centre and 2 a corner. */
const submarine = (shots) => practice({ size: 5, ships: fleet("A1-A3") }).fire(...squares(shots));
const ownShots = ({ game }) => [...reviewShots(game.events)].filter(({ player }) => player === 0);

test.each([
  [1, "best"],
  [0.9, "best"],
  [0.89, "good"],
  [0.6, "good"],
  [0.59, "inaccuracy"],
  [0.3, "inaccuracy"],
  [0.29, "mistake"],
  [1e-9, "mistake"],
  [0, "blunder"],
])("a score of %d is graded %s", (score, grade) => {
  expect(gradeOf(score)).toBe(grade);
});

test("a shot scores its odds over the best square's; a repeat or a hopeless one scores 0", () => {
  const shots = ownShots(submarine("A1 A1 E5 A2 A3"));
  expect(shots).toMatchObject([
    {
      step: 3,
      odds: 2 / 30,
      best: { row: 2, col: 2 },
      bestOdds: 6 / 30,
      score: 1 / 3,
      grade: "inaccuracy",
    },
    { repeat: true, odds: 0, score: 0, grade: "blunder" },
    { repeat: false, odds: 0, bestOdds: 1 / 2, grade: "blunder" },
    { odds: 1 / 2, grade: "best" },
    { odds: 1, result: "sunk", expert: { row: 0, col: 2 }, progress: 1 },
  ]);
  const [summary, other] = summarise(shots);
  expect(summary).toMatchObject({ shots: 5, hits: 3, grades: { best: 2, blunder: 2 } });
  expect(summary.accuracy).toBeCloseTo((1 / 3 + 2) / 5);
  expect(summary.luck).toBeCloseTo(3 - (2 / 30 + 1 / 2 + 1));
  expect(other).toMatchObject({ shots: 0, accuracy: null, luck: 0 });
});

test("the expert's own shots all score 1, though not all are the likeliest", () => {
  const shots = ownShots(practice({ ...ruleSets.eecs183, seed: "own" }).play("expert"));
  expect(new Set(shots.map(({ score }) => score))).toEqual(new Set([1]));
  expect(shots.some(({ odds, bestOdds }) => odds < bestOdds)).toBe(true);
  for (const { expertReason, expertOdds, bestOdds } of shots)
    expect(expertReason === null).toBe(expertOdds === bestOdds);
  const progress = shots.map((shot) => shot.progress);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

describe("battleship review", () => {
  const range = submarine("A1 A1 E5 A2 A3");
  const log = writeLog(range.game.events);
  const review = (flags, text = log) =>
    run(["review", "g.jsonl", ...flags], { cwd: scratch({ "g.jsonl": text }) });

  test("prints every shot and each player's totals", async () => {
    const { code, stdout, stderr } = await review([]);
    expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
    expect(stdout).toMatchInlineSnapshot(`
      "Step  Player    Shot  Result  Odds  Likeliest  Grade       Expert
         3  Player 1  A1    hit       7%  C3 20%     inaccuracy  B3 17% look-ahead
         4  Player 2  E5    miss      5%  C4 10%     inaccuracy  C4 10%
         5  Player 1  A1    repeat    0%  A3 50%     blunder     A3 50%
         6  Player 2  E5    repeat    0%  D4 11%     blunder     D4 11%
         7  Player 1  E5    miss      0%  A3 50%     blunder     A3 50%
         8  Player 2  E5    repeat    0%  D4 11%     blunder     D4 11%
         9  Player 1  A2    hit      50%  A3 50%     best        A3 50%
        10  Player 2  E5    repeat    0%  D4 11%     blunder     D4 11%
        11  Player 1  A3    sunk    100%  A3 100%    best        A3 100%

      Expert, look-ahead: It played both shots on to the end, and this one costs no more misses.
      Grade: A shot's chance of a hit, as a share of the likeliest square's: best from 90%, good from 60%, an inaccuracy from 30%, a mistake below that, and a blunder if it could not hit. The expert's choice counts as 100%.
      Accuracy: The mean of those shares over a player's shots.
      Luck: How many more hits a player got than their shots' chances add up to.

      Player    Shots  Accuracy  Luck  Best  Good  Inaccuracy  Mistake  Blunder
      Player 1      5       47%  +1.4     2     0           1        0        2
      Player 2      4       13%   0.0     0     0           1        0        3

      Player 1 wins in 5 rounds.

      Hiding: The shots that the expert needs to sink a fleet. More than for a random one is good.
      Fleet of  Shots  A random fleet  Gain
      Player 1   10.5       7.8 ± 0.8  +2.7
      Player 2    8.1       7.4 ± 0.4  +0.8
      "
    `);
  });

  test("--json gives the same as data, up to --step", async () => {
    const { players, shots } = JSON.parse((await review(["--json", "--step", "5"])).stdout);
    expect(shots).toEqual([...reviewShots(range.game.events.slice(0, 6))]);
    expect(players).toMatchObject([
      { name: "Player 1", shots: 2, hits: 1 },
      { name: "Player 2", shots: 1, hits: 0 },
    ]);
  });

  test("--as draws a player's heat map, or gives it as JSON", async () => {
    const flags = ["--step", "3", "--as", "0"];
    expect((await review(flags)).stdout).toMatchInlineSnapshot(`
      "Step 3. The chance, in percent, that Player 1 hits a ship.
      2 layouts fit the shots so far.

           1    2    3    4    5
       A   O  [50] [50]   .    .
       B [50]   .    .    .    .
       C [50]   .    .    .    .
       D   .    .    .    .    .
       E   .    .    .    .    .

      O hit   X miss   . no ship can lie here   [ ] likeliest
      "
    `);
    const { stdout } = await review([...flags, "--json"]);
    expect(JSON.parse(stdout)).toEqual(heatMap(range.view().slice(0, 4)));
  });

  test("a game with no shot says so", async () => {
    expect((await review(["--step", "0"])).stdout).toContain("There is no shot to review.");
  });

  test.each([
    [["--as", "2"], log, 2, /must be 0 or 1/],
    [["--step", "99"], log, 2, /99/],
    [[], log.replace('"result":"hit"', '"result":"miss"'), 1, /g\.jsonl:4: /],
    [[], "not a log\n", 1, /g\.jsonl:1: /],
  ])("refuses bad input %# in one line", async (flags, text, exit, message) => {
    const { code, stdout, stderr } = await review(flags, text);
    expect({ code, stdout }).toEqual({ code: exit, stdout: "" });
    expect(stderr).toMatch(message);
    expect(stderr.trimEnd()).not.toContain("\n");
  });

  test("a umbc picture of many ships is played by the expert, and its odds are estimates", async () => {
    enter({ "many.txt": "SSoSSoSSoS\noooooooooo\n".repeat(5) });
    const play = "play many.txt many.txt --rules umbc --opponent expert --seed 1 --log g";
    await battleship(play, "A0 B0 A1");
    const { stdout } = await review(["--as", "0", "--json"], textOf("g"));
    expect(JSON.parse(stdout)).toMatchObject({ exact: false, layouts: null });
    expect((await review(["--no-hiding"], textOf("g"))).stdout).toContain(
      "Odds marked ~ are estimates",
    );
  });
});
