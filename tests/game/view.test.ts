import { expect, test } from "vitest";
import { viewOf } from "../../engine/game/view.ts";
import { fleet } from "../support/notation.ts";
import {
  bothPlaced,
  ended,
  fire,
  forfeit,
  forfeited,
  gameAfter,
  hit,
  missed,
  oneHitFromWinning,
  sunk,
  won,
} from "../support/stories.ts";

const logged = (seq, event) => ({ seq, at: expect.any(String), ...event });

test("no one is told the seed", () => {
  const game = gameAfter([], { first: 1 });
  const { seed, ...rest } = game.events[0];
  expect(seed).toBe("7");
  for (const viewer of [0, 1, null]) expect(game.viewFor(viewer)).toStrictEqual([rest]);
});

test("a player sees their own ships and the other's lengths; a watcher sees only lengths", () => {
  const game = gameAfter(bothPlaced);
  const first = logged(1, { type: "fleet.placed", player: 0, lengths: [3, 2] });
  const second = logged(2, { type: "fleet.placed", player: 1, lengths: [2] });
  const fleets = (viewer) => game.viewFor(viewer).slice(1);
  expect(fleets(0)).toStrictEqual([{ ...first, ships: fleet("A1-A2 C1-E1") }, second]);
  expect(fleets(1)).toStrictEqual([first, { ...second, ships: fleet("B2-B3") }]);
  expect(fleets(null)).toStrictEqual([first, second]);
});

test("what was typed, and where, stays in the log", () => {
  const moves = [fire(0, "my password", { line: 4 }), fire(0, "B2", { line: 5 }), forfeit(1)];
  const game = gameAfter([...bothPlaced, ...moves]);
  expect(game.viewFor(1).slice(3)).toStrictEqual([
    logged(3, { type: "move.refused", player: 0, reason: "not-a-square" }),
    logged(4, hit(0, "B2")),
    logged(5, forfeited(1, "resigned")),
    logged(6, ended(0, "forfeit", 1)),
  ]);
});

test("a sinking is told as a hit where the rule set does not announce it", () => {
  const lastShot = (announceSinking) =>
    gameAfter(won, { rules: { announceSinking } }).viewFor(0)[5];
  expect(lastShot(true)).toStrictEqual(logged(5, sunk(0, "B3", { length: 2 })));
  expect(lastShot(false)).toStrictEqual(logged(5, hit(0, "B3")));
});

test("a repeated shot is told as one", () => {
  const game = gameAfter([...oneHitFromWinning, fire(0, "B2")], {
    rules: { repeatedShot: "miss" },
  });
  expect(game.viewFor(1)[5]).toStrictEqual(logged(5, missed(0, "B2", { repeat: true })));
});

test("a saved log gives the same view as the live game, whatever fields were added to it", () => {
  const game = gameAfter(won);
  const annotated = game.events.map((event) => ({ ...event, note: "secret" }));
  expect(viewOf(annotated, 1)).toStrictEqual(game.viewFor(1));
});

test("a log without its first event shows nothing", () => {
  expect(viewOf([], 0)).toEqual([]);
  expect(viewOf(gameAfter(won).events.slice(1), 0)).toEqual([]);
});
