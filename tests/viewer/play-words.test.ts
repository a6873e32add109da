import { expect, test } from "vitest";
import { createGame, ruleSets } from "../../engine/index.ts";
import { subline } from "../../viewer/play/words.ts";
import { fleet } from "../support/notation.ts";

test.each([
  ["until-miss", "A1", "Round 1 · fire again"],
  ["until-miss", "J1", "Round 1"],
  ["one-shot", "A1", "Round 1"],
  ["salvo", "A1", "Round 1 · 1 shot left"],
])("under %s, after a shot at %s the shooter reads %j", (turn, square, line) => {
  const game = createGame({ rules: { ...ruleSets.classic, fleet: [2, 2], turn } });
  for (const player of [0, 1]) game.submit({ type: "place", player, ships: fleet("A1-A2 C1-C2") });
  game.submit({ type: "fire", player: 0, square });
  expect(subline(game.state, game.viewFor(0), 0)).toBe(line);
});
