import { describe, expect, test } from "vitest";
import { reviewShots } from "../../engine/analysis/review.ts";
import { chooseFleet, chooseShot, createGame, ruleSets } from "../../engine/index.ts";
import { CONTACTS, LEVELS, PLAYERS } from "../../machines/events.ts";

const SMALL = { ...ruleSets.classic, name: "small", size: 6, fleet: [3, 2, 2, 1] };

/** Two levels play a game. `check` sees each shot beside the board that it is fired at. */
function play(rules, levels, check = () => undefined) {
  const seed = JSON.stringify([rules, levels]);
  const game = createGame({ rules, seed });
  for (const player of PLAYERS) {
    game.submit({ type: "place", player, ships: chooseFleet(levels[player], rules, seed, player) });
  }
  while (game.state.awaiting) {
    const { player } = game.state.awaiting;
    const square = chooseShot(levels[player], game.viewFor(player), seed);
    check(square, game.state.boards[1 - player]);
    expect(game.submit({ type: "fire", player, square }).refusal).toBeNull();
  }
  return game;
}

describe.each(LEVELS.slice(1))("%s never fires at a square that must be water", (level) => {
  test.each([
    ["none", "until-miss", true],
    ["none", "one-shot", false],
    ["corners", "salvo", true],
    ["corners", "until-miss", false],
  ])("with contact %s, turn %s and announced sinkings %s", (contact, turn, announceSinking) => {
    let mostWater = 0;
    const rules = { ...SMALL, contact, turn, announceSinking };
    const game = play(rules, [level, level], ({ row, col }, { water = [] }) => {
      expect(water).not.toContain(row * SMALL.size + col);
      mostWater = Math.max(mostWater, water.length);
    });
    expect(game.state.outcome.reason).toBe("fleet-sunk");
    expect(mostWater).toBeGreaterThan(0);
  });
});

test.each(CONTACTS)("with contact %s, the review finds the expert's own shots best", (contact) => {
  const { events } = play({ ...SMALL, contact, turn: "salvo" }, ["expert", "easy"]);
  const shots = [...reviewShots(events)];
  const scores = shots.filter(({ player }) => player === 0).map(({ score }) => score);
  expect(new Set(scores)).toEqual(new Set([1]));
  expect(new Set(shots.map(({ exact }) => exact))).toEqual(new Set([contact === "any"]));
  expect(shots.filter(({ odds, result }) => odds === 0 && result !== "miss")).toEqual([]);
  expect(shots.at(-1).progress).toBe(1);
});
