import { expect, test } from "vitest";
import { gridRows, sights } from "../../engine/game/grids.ts";
import { fleet } from "../support/notation.ts";
import {
  bothPlaced,
  fire,
  gameAfter,
  oneHitFromWinning,
  SKIRMISH,
  won,
} from "../support/stories.ts";

const isDeeplyFrozen = (value) =>
  Object.isFrozen(value) &&
  (typeof value !== "object" || Object.values(value ?? {}).every(isDeeplyFrozen));

test("a new game has two empty boards, and it is no one's turn", () => {
  const board = { size: 5, lengths: [], ships: null, marks: Array(25).fill(null), sunk: [] };
  expect(gameAfter([]).state).toEqual({
    step: 0,
    rules: SKIRMISH,
    players: [
      { name: "Player 1", kind: "human" },
      { name: "Player 2", kind: "human" },
    ],
    first: 0,
    phase: "setup",
    awaiting: null,
    turn: null,
    round: 0,
    outcome: null,
    boards: [board, board],
  });
});

test("the step, phase, turn and round follow the game", () => {
  const stages = won.map((_, index) => {
    const { step, phase, turn, round } = gameAfter(won.slice(0, index + 1)).state;
    return [step, phase, turn, round];
  });
  expect(stages).toEqual([
    [1, "setup", null, 0],
    [2, "turns", 0, 0],
    [3, "turns", 1, 1],
    [4, "turns", 0, 1],
    [6, "over", null, 2],
  ]);
});

test("each board shows its own ships and the other player's shots", () => {
  const { boards, outcome } = gameAfter(won).state;
  expect(boards.map(gridRows)).toEqual([
    ["**---", "-----", "*----", "*----", "*---X"],
    ["-----", "-OO--", "-----", "-----", "-----"],
  ]);
  expect(boards).toMatchObject([
    { lengths: [3, 2], ships: fleet("A1-A2 C1-E1"), sunk: [] },
    { lengths: [2], ships: fleet("B2-B3"), sunk: [2] },
  ]);
  expect(outcome).toEqual({ winner: 0, reason: "fleet-sunk", rounds: 2 });
});

test("a board whose ships are hidden shows only its marks", () => {
  const [own, other] = gameAfter(oneHitFromWinning).state.boards;
  expect(sights(own)[4]).toEqual(["ship", "water", "water", "water", "miss"]);
  expect(gridRows({ ...other, ships: null }).join(" ")).toBe("----- -O--- ----- ----- -----");
});

test("a repeated shot changes no mark, and costs the turn", () => {
  const game = gameAfter(oneHitFromWinning, { rules: { repeatedShot: "miss" } });
  const { boards } = game.state;
  game.submit(fire(0, "B2"));
  expect(game.state.boards).toBe(boards);
  expect(game.state).toMatchObject({ turn: 1, round: 2 });
});

test("a step shares the board that it did not touch with the step before", () => {
  const game = gameAfter(bothPlaced);
  const before = game.state;
  game.submit(fire(0, "B2"));
  expect(game.state.boards[0]).toBe(before.boards[0]);
  expect(gridRows(before.boards[1])[1]).toBe("-**--");
});

test("no part of a state can be changed", () => {
  const states = [[], bothPlaced, won].map((commands) => gameAfter(commands).state);
  expect(states.map(isDeeplyFrozen)).toEqual([true, true, true]);
});
