import { expect, test } from "vitest";
import { createGame, readLog, writeLog } from "../../engine/index.ts";

function forfeited(cause) {
  const game = createGame();
  game.submit({ type: "forfeit", player: 1, reason: "crashed", cause });
  return game;
}

test("a forfeit's cause is in the log, and in no view", () => {
  const game = forfeited("its fleet is illegal\nships 0 0 0 4");
  const { events, fault } = readLog(writeLog(game.events));
  expect([fault, events[1].cause]).toEqual([null, "its fleet is illegal\nships 0 0 0 4"]);
  for (const viewer of [0, 1, null]) expect(game.viewFor(viewer)[1]).not.toHaveProperty("cause");
});

test.each([undefined, "", 7])("a forfeit with the cause %j logs none", (cause) => {
  expect(forfeited(cause).events[1]).not.toHaveProperty("cause");
});

test("the longest cause still fits a line of a log", () => {
  const { events, fault } = readLog(writeLog(forfeited("\x1b".repeat(100_000)).events));
  expect([fault, events[1].cause]).toEqual([null, "\x1b".repeat(4000)]);
});

test.each([
  [7, undefined],
  [null, undefined],
  [{ text: "why" }, undefined],
  ["x".repeat(4001), "x".repeat(4000)],
])("a log opens whatever its cause holds (%#)", (cause, kept) => {
  const [created, forfeit, ended] = forfeited().events;
  const { events, fault } = readLog(writeLog([created, { ...forfeit, cause }, ended]));
  expect([fault, events.length, events[1].cause]).toEqual([null, 3, kept]);
});
