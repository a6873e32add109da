import { expect, test } from "vitest";
import { gridRows } from "../../engine/game/grids.ts";
import { replay } from "../../engine/game/replay.ts";
import { gameAfter, won } from "../support/stories.ts";

test("a replay has the state after each event", () => {
  const game = gameAfter(won);
  const states = replay(game.events);
  expect(states.map(({ step, phase }) => `${step} ${phase}`).join(", ")).toBe(
    "0 setup, 1 setup, 2 turns, 3 turns, 4 turns, 5 decided, 6 over",
  );
  expect(states.at(-1)).toEqual(game.state);
  expect(replay([])).toEqual([]);
});

test("a player's view replays without the other's ships", () => {
  const { boards } = replay(gameAfter(won).viewFor(0))[4];
  expect(boards[1]).toMatchObject({ ships: null, lengths: [2] });
  expect(boards.map((board) => gridRows(board).join(" "))).toEqual([
    "**--- ----- *---- *---- *---X",
    "----- -O--- ----- ----- -----",
  ]);
});

test("events that break the rules throw, with their step", () => {
  const { events } = gameAfter(won);
  expect(() => replay(events.with(4, { ...events[4], result: "hit" }))).toThrow(
    new RangeError("step 4: the log says E5 hit, but it is a first shot at open water"),
  );
  expect(() => replay(events.slice(1))).toThrow(
    new RangeError("step 0: seq is 1 where 0 should come: a gap in the log"),
  );
});
