/** A log's refusals and forfeits are checked again, though a false reason does not stop the replay. */

import { describe, expect, test } from "vitest";
import { readLog, writeLog } from "../../engine/formats/log.ts";
import { nameFlowRefusal } from "../../engine/game/flow-refusal.ts";
import { replayTraced } from "../../engine/game/replay.ts";
import {
  bothPlaced,
  ended,
  fire,
  forfeit,
  forfeited,
  gameAfter,
  given,
  oneHitFromWinning,
  refused,
  won,
} from "../support/stories.ts";

/** The oddity in a log that has this event added. Player 0 has fired at B2, and is to move. */
function oddityWith(event, rules, commands = oneHitFromWinning) {
  const { events } = gameAfter(commands, { rules });
  const added = { seq: events.length, at: "", ...event };
  const log = readLog(writeLog([...events, added]));
  expect([log.fault, log.events.length]).toEqual([null, events.length + 1]);
  return log.oddity?.message ?? null;
}

describe("a refusal in a log", () => {
  test.each([
    ["A1", "off-board", "is a legal shot"],
    ["A1", "not-a-square", "is a legal shot"],
    ["A1", "already-shot", "is a legal shot"],
    ["B2", "off-board", "has been shot at already"],
    ["A6", "not-a-square", "is off the board, which runs from A1 to E5"],
    ["fire 0 0", "off-board", "is a legal shot"],
    ["FIRE  -10  10", "already-shot", "is off the board, which runs from A1 to E5"],
  ])("of %j as %s is an oddity", (input, reason, truth) => {
    expect(oddityWith(refused(0, input, reason))).toBe(
      `the log says "${input}" was refused as ${reason}, but it ${truth}`,
    );
  });

  test.each([
    ["B2", "already-shot"],
    ["A6", "off-board"],
    ["what", "not-a-square"],
    ["fire 1 1", "already-shot"],
    ["fire 5 -1", "off-board"],
    ["fire 0 0", "not-a-square"],
    ["misfire 0 0", "off-board"],
    ["fire 0 0 again", "off-board"],
    ["the corner", "already-shot"],
    ["A1".padEnd(100), "not-a-square"],
  ])("of %j as %s is sound", (input, reason) => {
    expect(oddityWith(refused(0, input, reason))).toBeNull();
  });

  test("is no repeat before any shot, or where repeats are not refused", () => {
    const repeat = refused(0, "there", "already-shot");
    const cause = /but it is not a square/;
    expect(oddityWith(repeat, {}, bothPlaced)).toMatch(cause);
    expect(oddityWith(repeat, { repeatedShot: "miss" })).toMatch(cause);
    expect(oddityWith(refused(0, "there", "off-board"), {}, bothPlaced)).toBeNull();
  });

  test("may be for its length under eecs183, if it is player 0's", () => {
    const rules = { name: "eecs183" };
    expect(oddityWith(refused(0, "(A,1)", "not-a-square"), rules)).toBeNull();
    expect(oddityWith(refused(0, "(A,1)", "not-a-square"))).toMatch(/legal/);
    expect(oddityWith(refused(0, "(A,1)", "off-board"), rules)).toMatch(/legal/);
    expect(oddityWith(refused(0, "A1", "not-a-square"), rules)).toMatch(/legal/);
    const second = [...bothPlaced, fire(0, "B2")];
    expect(oddityWith(refused(1, "(A,1)", "not-a-square"), rules, second)).toMatch(/legal/);
  });

  test("never holds a caller's input that names another square", () => {
    given(bothPlaced)
      .when(fire(0, { row: 5, col: 5 }, { input: "E5" }))
      .thenRefused(
        "off-board",
        '"F6" is off the board, which runs from A1 to E5',
        refused(0, "F6", "off-board"),
      );
  });
});

describe("a forfeit for too many refusals, without them,", () => {
  test("is an oddity in a log", () => {
    expect(oddityWith(forfeited(0, "too-many-refusals"))).toBe(
      "player 0 has not had 1000 moves refused",
    );
  });

  test("is a resignation when it is asked for", () => {
    const asked = forfeit(0, "too-many-refusals");
    given(bothPlaced)
      .when(asked)
      .then(forfeited(0, "resigned"), ended(1, "forfeit", 0));
    given(won).when(asked).thenRefused("game-over", "the game is over");
  });
});

test("a guard that has no words of its own is named", () => {
  expect(
    nameFlowRefusal(gameAfter(bothPlaced).state, { type: "shot.fired", player: 0 }, "isCalm"),
  ).toEqual({
    reason: "not-allowed",
    message: "player 0 fails isCalm",
  });
});

test("the trace tells a repeat that is allowed from a first shot", () => {
  const commands = [...oneHitFromWinning, fire(0, "B2")];
  const checks = [];
  const { events } = gameAfter(commands, { rules: { repeatedShot: "miss" } });
  replayTraced(events, (transition) => checks.push(transition.checks));
  const passes = ["not-a-square", "off-board", "already-shot"].map((name) => ({
    name,
    passed: true,
  }));
  expect(checks.at(-2)).toStrictEqual(passes);
  expect(checks.at(-1)).toStrictEqual(passes.with(2, { ...passes[2], allowed: true }));
});

test("no event can be changed, wherever a caller got it", () => {
  const game = gameAfter(won);
  const isFrozen = (value) =>
    typeof value !== "object" ||
    (Object.isFrozen(value) && Object.values(value ?? {}).every(isFrozen));
  for (const events of [
    game.events,
    game.viewFor(0),
    game.viewFor(null),
    readLog(writeLog(game.events)).events,
  ]) {
    expect(events.filter((event) => !isFrozen(event))).toEqual([]);
  }
});
