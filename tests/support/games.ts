import { chooseShot, createGame, ruleSets } from "../../engine/index.ts";

/** A whole game between two computer opponents. */
export function playedGame({
  rules = ruleSets.classic,
  seed = "test",
  levels = ["medium", "easy"],
  names = ["Alice", "CPU"],
  first = 0,
} = {}) {
  const players = names.map((name, player) => ({ name, kind: levels[player] }));
  const game = createGame({ rules, seed, players, first });
  game.submit({ type: "place", player: 0 });
  game.submit({ type: "place", player: 1 });
  for (let player; (player = game.state.turn) !== null;) {
    const square = chooseShot(levels[player], game.viewFor(player), seed);
    game.submit({ type: "fire", player, square });
  }
  return game;
}
