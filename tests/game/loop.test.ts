import { expect, test } from "vitest";
import { createGame } from "../../engine/game/create-game.ts";
import { leaveSeats, placeFleets, takeTurns } from "../../engine/game/loop.ts";
import { fleet } from "../support/notation.ts";
import { bothPlaced, ended, forfeited, gameAfter, place, won } from "../support/stories.ts";

const placing = (ships) => ({ place: async () => ({ type: "place", ships: fleet(ships) }) });
const neverAsked = { place: () => expect.unreachable() };

/** Notes each view that it is shown. */
function shooting(...squares) {
  const views = [];
  const move = async (view) => {
    if (views.push(view) > squares.length) expect.unreachable();
    return { type: "fire", square: squares[views.length - 1] };
  };
  return { views, move };
}

test("a seat places its own fleet, or takes a random one", async () => {
  const game = gameAfter([]);
  await placeFleets(game, [placing("A1-A4"), {}]);
  expect(game.state.boards).toMatchObject([{ ships: fleet("A1-A4") }, { lengths: [3, 2] }]);
  expect(game.state.phase).toBe("turns");
});

test("a seat whose fleet is in the log is not asked again", async () => {
  const game = gameAfter([place(0, "A1-A2")]);
  await placeFleets(game, [neverAsked, placing("B1-B2")]);
  expect(game.state.phase).toBe("turns");
});

test("an illegal fleet forfeits, and the other seat is spared the question", async () => {
  const game = gameAfter([]);
  await placeFleets(game, [placing("A1-B2"), neverAsked]);
  expect(game.events.slice(1)).toMatchObject([forfeited(0, "bad-reply"), ended(1, "forfeit", 0)]);
});

test("each seat moves in its turn from its own view, and again after a bad move", async () => {
  const game = gameAfter(bothPlaced);
  const seats = [shooting("B2", "Z9", "B3"), shooting("E5")];
  await takeTurns(game, seats);
  expect(game.state.outcome).toEqual({ winner: 0, reason: "fleet-sunk", rounds: 2 });
  expect(seats[0].views).toEqual([3, 5, 6].map((steps) => game.viewFor(0).slice(0, steps)));
  expect(seats[1].views).toEqual([game.viewFor(1).slice(0, 4)]);
});

test("a seat cannot act for the other player", async () => {
  const game = gameAfter(bothPlaced);
  await takeTurns(game, [{ move: () => ({ type: "forfeit", player: 1 }) }, {}]);
  expect(game.state.outcome.winner).toBe(1);
});

test("the game waits for its witness after every move", async () => {
  const game = gameAfter(bothPlaced);
  const heard = [];
  await takeTurns(game, [shooting("B2", "B3"), shooting("E5")], async ({ events }) => {
    await new Promise(setImmediate);
    heard.push([events.at(-1).seq, game.state.step]);
  });
  expect(heard.map(String)).toEqual(["3,3", "4,4", "6,6"]);
});

test("a seat that asks for it is shown its last view on leaving", async () => {
  const game = gameAfter(won);
  const shown = [];
  await leaveSeats(game, [{}, { leave: (view) => shown.push(view) }]);
  expect(shown).toEqual([game.viewFor(1)]);
});

test.each([0, 1])("if both seats fail to place, the first to move loses: %i", async (first) => {
  const game = createGame({ first });
  const broken = { place: () => ({ type: "forfeit", reason: "crashed" }) };
  await placeFleets(game, [broken, broken]);
  expect(game.state.outcome.winner).toBe(1 - first);
});

test("a seat that fails to place loses to a sound one that moves first", async () => {
  const game = createGame({ first: 1 });
  await placeFleets(game, [{ place: () => ({ type: "forfeit", reason: "crashed" }) }, {}]);
  expect(game.state.outcome.winner).toBe(1);
});
