import { expect, test } from "vitest";
import { differingFields, firstDifference } from "../../engine/game/difference.ts";
import { bothPlaced, fire, forfeit, gameAfter, place, won } from "../support/stories.ts";

const eventsOf = (...story) => gameAfter(...story).events;

test("ids, times, lines, the menu and a forfeit's cause make no difference", () => {
  const events = eventsOf([...bothPlaced, fire(0, "B2"), forfeit(1)]);
  const incidental = { seq: 9, id: "x", at: "then", line: 3, menu: {}, cause: "why" };
  expect(
    firstDifference(
      events,
      events.map((event) => ({ ...event, ...incidental })),
    ),
  ).toBeNull();
});

test("nor does the order of a fleet's ships or of their ends, but a ship's place does", () => {
  const fleetOf = (ships) => eventsOf([place(0, ships)])[1];
  expect(differingFields(fleetOf("A1-A2 C1-E1"), fleetOf("E1-C1 A2-A1"))).toEqual([]);
  expect(differingFields(fleetOf("A1-A2"), fleetOf("B1-A1"))).toEqual([
    { field: "ships", values: [["0,0 0,1"], ["0,0 1,0"]] },
  ]);
});

test("a rule or a player that differs is named by its path", () => {
  const players = ["Player 1", "Bo"].map((name) => ({ name, kind: "human" }));
  const [[one], [other]] = [eventsOf([]), eventsOf([], { rules: { maxRounds: 3 }, players })];
  expect(differingFields(one, other)).toEqual([
    { field: "rules.maxRounds", values: [1000, 3] },
    { field: "players.1.name", values: ["Player 2", "Bo"] },
  ]);
});

test("events of two types differ in that alone, and a repeat that is left out is false", () => {
  const [, , placed, shot] = eventsOf(won);
  expect(differingFields(placed, shot)).toEqual([
    { field: "type", values: ["fleet.placed", "shot.fired"] },
  ]);
  expect(differingFields(shot, { ...shot, repeat: false })).toEqual([]);
  expect(differingFields(shot, { ...shot, repeat: true })).toEqual([
    { field: "repeat", values: [false, true] },
  ]);
  expect(differingFields(placed, { ...placed, repeat: false })).toEqual([
    { field: "repeat", values: [undefined, false] },
  ]);
});

test("games part where a step differs, or where one of them stops", () => {
  const [whole, begun] = [eventsOf(won), eventsOf(bothPlaced)];
  expect([firstDifference(whole, begun), firstDifference(begun, whole)]).toEqual([3, 3]);
  const other = eventsOf([...bothPlaced, fire(0, "B2"), fire(1, "E4")], { seed: "8" });
  expect([firstDifference(whole, other), firstDifference(whole, other, 1)]).toEqual([0, 4]);
});
