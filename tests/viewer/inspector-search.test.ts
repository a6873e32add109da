import { describe, expect, test } from "vitest";
import { createGame, ruleSets } from "../../engine/index.ts";
import { CHARTS } from "../../viewer/inspector/charts.ts";
import { KINDS, placeOf, squareFilter, touchesPart } from "../../viewer/inspector/filter.ts";
import { searchFor } from "../../viewer/inspector/step-search.ts";
import { stepsOf } from "../../viewer/inspector/steps.ts";
import { shortGame } from "../inspect/short-game.ts";

const { events } = shortGame();
const steps = await stepsOf(events, "all", null);
const strict = shortGame({ rules: { ...ruleSets.eecs183, repeatedShot: "refused" } });
const strictSteps = await stepsOf(strict.events, "all", null);
const find = (matches, among = steps) => among.filter(matches).map(({ position }) => position);

describe("searching", async () => {
  test.each([
    ["off-board", [3]],
    ["stdin:7", [3]],
    ["line 7", [3]],
    ["moves.txt:7", [3]],
    ["SINKSLASTSHIP=true", [8]],
    ["sinksLastShip: true", [8]],
    ["shot.fired -miss", [4, 7, 8]],
    ["hit", [4, 7, 8]],
    ["(3,F)", [2, 4, 6]],
    ["3f shot.fired", [4, 6]],
    ["3P", [3]],
    ["declareWin", [8]],
    ["step 5", [5]],
    ["is off the board, which runs from (1,A) to (8,H)", [3]],
    ["[.*", []],
  ])("for %s", (query, expected) => expect(find(searchFor(query, steps))).toEqual(expected));

  test("finds a draw, and a step of the menu", async () => {
    const [created, ...rest] = shortGame({ rules: { ...ruleSets.eecs183, maxRounds: 1 } }).events;
    const words = ["Al", "n", "n", "3"].map((word) => ({ word, line: 1 }));
    const menu = { smore: true, words, files: ["a", "b"], read: [false, false] };
    const drawn = await stepsOf([{ ...created, menu }, ...rest], "all", null);
    const found = ["draw", "m4"].map((query) => find(searchFor(query, drawn), drawn));
    expect(found).toEqual([[5, 6], [-1]]);
  });

  const players = ["Núñez", "Ann Lee"].map((name) => ({ name, kind: "human" }));
  const game = createGame({ rules: { ...ruleSets.classic, fleet: [2] }, players });
  const ships = [{ start: { row: 9, col: 0 }, end: { row: 9, col: 1 } }];
  for (const player of [0, 1]) game.submit({ type: "place", player, ships });
  for (const square of ["A10", "A1", "B2", "B3", "C2", "B2"]) {
    game.submit({ type: "fire", player: game.state.turn, square });
  }
  const named = await stepsOf(game.events, "all", null);

  test.each([
    ["A1", [4]],
    ["B 2", [5, 8]],
    ["nunez shot.fired", [3, 5, 7]],
    ["Ann Lee B2", [8]],
    ['"Ann Lee"', [2, 4, 6, 8]],
    ["lee", [2, 4, 6, 8]],
    ["player 0 B2", [5]],
  ])("for %s goes by whole squares and names", (query, expected) => {
    expect(find(searchFor(query, named), named)).toEqual(expected);
  });
});

describe("filters", () => {
  const touching = (part) => find((step) => touchesPart(step, part));

  test.each([
    ["setup", [0, 1, 2]],
    ["setup.fleets.player1.placed", [2]],
    ["decided", [8, 9]],
  ])("the state %s lists the steps into, out of and within it", (path, expected) => {
    expect(touching(CHARTS.game.states.find((state) => state.path === path))).toEqual(expected);
  });

  test("an arrow lists the steps that took it", () => {
    expect(touching(CHARTS.game.arrows.find(({ id }) => id === steps[5].arrows[0]))).toEqual([
      5, 7,
    ]);
  });

  test("a repeat counts whether it was fired or refused", () => {
    expect([find(KINDS.Repeated), find(KINDS.Repeated, strictSteps)]).toEqual([[6], [6]]);
  });

  const square = { row: 2, col: 5 };
  const about = (among, board = 1) => find(squareFilter(among, { board, square }), among);

  test("a square lists its ship's placing and sinking, and every move aimed at it", () => {
    expect([about(steps), about(steps, 0)]).toEqual([[2, 4, 6, 8], []]);
    expect(about(strictSteps)).toContain(6);
  });

  test("for a player, a square lists what they know of it so far", async () => {
    const seen = await stepsOf(events, 0, null);
    expect([about(seen.slice(0, 4)), about(seen)]).toEqual([[], [2, 4, 6, 8]]);
    expect(about(await stepsOf(strict.events, 0, null))).toContain(6);
  });

  test("a step's place in a filtered list is that of the next one listed", () => {
    const listed = [steps[2], steps[5]];
    expect([0, 2, 3, 5, 6].map((seq) => placeOf(listed, seq))).toEqual([0, 0, 1, 1, 2]);
  });
});
