import { expect, test } from "vitest";

test("the library exports these, and no more", async () => {
  expect(Object.keys(await import("../../engine/index.ts")).sort()).toEqual([
    "chooseFleet",
    "chooseShot",
    "createGame",
    "gameMachine",
    "heatMap",
    "readLog",
    "replay",
    "ruleSets",
    "writeLog",
  ]);
});

test("the statechart has the top-level states and takes the events that are promised", async () => {
  const { gameMachine } = await import("../../engine/index.ts");
  expect(Object.keys(gameMachine.states)).toEqual(["setup", "turns", "decided", "over"]);
  expect(gameMachine.events.filter((type) => !type.startsWith("xstate.")).sort()).toEqual([
    "fleet.placed",
    "game.created",
    "game.ended",
    "move.refused",
    "player.forfeited",
    "shot.fired",
  ]);
});
