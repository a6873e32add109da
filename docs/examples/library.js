import { chooseShot, createGame, heatMap, readLog, replay, ruleSets, writeLog } from "battleship";

const seed = "example";
const game = createGame({ rules: ruleSets.eecs183, seed });

// Player 0 places one ship. Player 1 gives no ships, and so gets the seed's random fleet.
const ship = { start: { row: 0, col: 0 }, end: { row: 0, col: 4 } };
game.submit({ type: "place", player: 0, ships: [ship] });
game.submit({ type: "place", player: 1 });

// A move that breaks the rules is answered with a refusal.
console.log(game.submit({ type: "fire", player: 0, square: "9Z" }).refusal.message);

// The odds and the opponents are given a player's view, which hides the other fleet.
console.log(`${heatMap(game.viewFor(1)).layouts} layouts fit what player 1 knows`);
while (game.state.turn !== null) {
  const player = game.state.turn;
  game.submit({ type: "fire", player, square: chooseShot("medium", game.viewFor(player), seed) });
}
console.log(game.state.outcome);

// The log is the game: its text gives back the state at every step.
const { events, fault } = readLog(writeLog(game.events));
if (fault) throw new Error(`line ${fault.line}: ${fault.message}`);
console.log(`Step 10 is in round ${replay(events)[10].round}`);
