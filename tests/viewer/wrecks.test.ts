import fc from "fast-check";
import { expect, test } from "vitest";
import { createGame, ruleSets } from "../../engine/index.ts";
import { covers, shipSquares } from "../../engine/rules/ship.ts";
import { isSunk, knownWrecks } from "../../viewer/board/wrecks.ts";
import { playedGame } from "../support/games.ts";
import { fleet, squares } from "../support/notation.ts";

function wrecksAfter(ships, shots, rules = ruleSets.eecs183) {
  const game = createGame({ rules });
  game.submit({ type: "place", player: 0, ships: fleet("A1-A2") });
  game.submit({ type: "place", player: 1, ships: fleet(ships) });
  for (const square of squares(shots)) {
    game.submit({ type: "fire", player: 0, square });
    game.submit({ type: "fire", player: 1, square: { row: 7, col: 7 } });
  }
  return knownWrecks(game.viewFor(0), 1);
}

test("a lone ship that sinks is known whole", () => {
  expect(wrecksAfter("B2-B4 E1-E2", "B2 B4 B3")).toEqual(fleet("B2-B4"));
});

test("a sinking that could be either of two ships shows only what they share", () => {
  expect(wrecksAfter("A1-A2 A3-C3", "A1 A3 A2")).toEqual(fleet("A2-A2"));
});

test("a later sinking settles an earlier one", () => {
  expect(wrecksAfter("A1-A2 A3-C3", "A1 A3 A2 B3 C3")).toEqual(fleet("A1-A2 A3-C3"));
});

test("nothing is known where sinkings are not announced", () => {
  expect(wrecksAfter("B2-B3 E1-E2", "B2 B3", ruleSets.umbc)).toEqual([]);
});

test("every known wreck lies on a ship that really sank", () => {
  const property = fc.property(fc.string({ minLength: 1 }), (seed) => {
    const game = playedGame({ seed, levels: ["medium", "medium"] });
    const board = game.state.boards[1];
    const sunk = board.ships.filter((ship) => isSunk(board, ship));
    const wrecks = knownWrecks(game.viewFor(0), 1);
    expect(wrecks).toHaveLength(sunk.length);
    for (const wreck of wrecks) {
      expect(sunk.some((ship) => shipSquares(wreck).every((at) => covers(ship, at)))).toBe(true);
    }
  });
  fc.assert(property, { numRuns: 10 });
});
