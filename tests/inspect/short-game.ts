import { startGame } from "../../engine/game/create-game.ts";
import { ruleSets } from "../../engine/index.ts";

const ship = (row, from, to) => ({ start: { row, col: from }, end: { row, col: to } });

/**
 * Steps: 0 created · 1, 2 fleets · 3 "3P" refused · 4 hit (3,F) · 5 miss (8,D) · 6 (3,F) repeated
 * · 7 hit (1,A) · 8 sunk (3,G) · 9 ended.
 */
export function shortGame({ typo = "3P", rules = ruleSets.eecs183 } = {}) {
  const game = startGame({ rules, seed: "short" });
  game.submit({ type: "place", player: 0, ships: [ship(0, 0, 1)] });
  game.submit({ type: "place", player: 1, ships: [ship(2, 5, 6)] });
  const moves = [
    [0, typo, 7],
    [0, "3F", 8],
    [1, "8D"],
    [0, "3F", 9],
    [1, "1A"],
    [0, "3G", 70],
  ];
  for (const [player, square, line] of moves) game.submit({ type: "fire", player, square, line });
  return game;
}
