import { describe, expect, test } from "vitest";
import { readLog, writeLog } from "../../engine/formats/log.ts";
import { fleet, square } from "../support/notation.ts";
import { ended, forfeited, gameAfter, missed, refused, won } from "../support/stories.ts";

/**
 * The log of `won` has, by line: 1 created, 2 and 3 the fleets, 4 a hit at B2, 5 a miss at E5,
 * 6 a sinking at B3 and 7 the ending.
 */
function expectFault(edit, line, message, rules) {
  const { events, states, fault } = readLog(writeLog(edit(gameAfter(won, { rules }).events)));
  expect(fault).toEqual({ code: "invalid", line, message });
  expect([events.length, states.length]).toEqual([line - 1, line - 1]);
}

const changing = (line, fields) => (events) =>
  events.with(line - 1, { ...events[line - 1], ...fields });

const inserting = (line, event) => (events) =>
  events.toSpliced(line - 1, 0, { at: "", ...event, seq: line - 1 });

describe("the order of a log", () => {
  test("a missing line is a gap", () => {
    const message = "seq is 4 where 3 should come: a gap in the log";
    expectFault((events) => events.toSpliced(3, 1), 4, message);
  });

  test("a doubled line is a repeat", () => {
    const message = "seq is 3 where 4 should come: a repeat in the log";
    expectFault((events) => events.toSpliced(3, 0, events[3]), 5, message);
  });

  test("it begins with game.created, and has only one", () => {
    expectFault(inserting(1, missed(0, "A1")), 1, "a log begins with game.created, not shot.fired");
    const again = (events) => inserting(4, events[0])(events);
    expectFault(again, 4, "a second game.created; a log holds one game");
  });

  test.each([
    [3, missed(0, "A1"), "no one shoots until both fleets are placed"],
    [4, missed(1, "A1"), "player 1 moved out of turn; it is player 0's turn"],
    [5, refused(0, "x", "not-a-square"), "player 0 moved out of turn; it is player 1's turn"],
    [7, missed(1, "E4"), "the game is over"],
    [8, forfeited(0, "resigned"), "player.forfeited comes after the end of the game"],
    [8, ended(0, "fleet-sunk", 2), "game.ended comes after the end of the game"],
  ])("line %i cannot be %j", (line, event, message) => {
    expectFault(inserting(line, event), line, message);
  });
});

test.each([
  [{ player: 0 }, "player 0 has a fleet already"],
  [{ ships: fleet("B2-B3 A3-C3") }, "illegal fleet: the ship A3-C3 overlaps B2-B3 at B3"],
  [{ ships: [], lengths: [] }, "illegal fleet: the fleet has no ship"],
  [{ lengths: [3] }, "the log says the lengths are 3, but the ships' are 2"],
  [
    { ships: fleet("B2-B3 D1-D3"), lengths: [2, 3] },
    "the log says the lengths are 2, 3, but the ships' are 3, 2",
  ],
])("a fleet changed to %j is found", (fields, message) => {
  expectFault(changing(3, fields), 3, message);
});

describe("every result is worked out again", () => {
  const HITS = "a ship lies there, which it hits and does not sink";
  const SINKS = "a ship lies there, of length 2, which it sinks";
  const WATER = "it is a first shot at open water";

  test.each([
    [4, { result: "miss" }, `B2 missed, but ${HITS}`],
    [4, { result: "sunk", length: 2 }, `B2 sank a ship of length 2, but ${HITS}`],
    [4, { length: 2 }, `B2 hit a ship of length 2, but ${HITS}`],
    [5, { result: "hit" }, `E5 hit, but ${WATER}`],
    [5, { repeat: true }, `E5 was a repeated miss, but ${WATER}`],
    [6, { result: "hit", length: undefined }, `B3 hit, but ${SINKS}`],
    [6, { length: 3 }, `B3 sank a ship of length 3, but ${SINKS}`],
    [6, { length: undefined }, `B3 sank a ship of no length, but ${SINKS}`],
  ])("line %i changed to %j", (line, fields, message) => {
    expectFault(changing(line, fields), line, `the log says ${message}`);
  });

  test("a repeated shot must be marked, and allowed", () => {
    const again = inserting(6, missed(0, "B2"));
    const unmarked = "the log says B2 missed, but it repeats an earlier shot";
    expectFault(again, 6, unmarked, { repeatedShot: "miss" });
    expectFault(again, 6, "B2 has been shot at already");
  });

  test("a shot must be on the board", () => {
    const offBoard = "is off the board, which runs from A1 to E5";
    expectFault(changing(5, { square: square("E6") }), 5, `E6 ${offBoard}`);
    expectFault(changing(5, { square: { row: -1, col: 0 } }), 5, `?1 ${offBoard}`);
    expectFault(changing(5, { square: { row: 400_000_000, col: 0 } }), 5, `?1 ${offBoard}`);
  });
});

describe("the ending is worked out again", () => {
  const TRUTH = "but the winner is player 0 (fleet-sunk, round 2)";

  test.each([
    [{ winner: 1 }, "player 1 (fleet-sunk, round 2)"],
    [{ winner: null, reason: "round-limit" }, "no one (round-limit, round 2)"],
    [{ rounds: 3 }, "player 0 (fleet-sunk, round 3)"],
  ])("changed to %j", (fields, claim) => {
    expectFault(changing(7, fields), 7, `the log says the winner is ${claim}, ${TRUTH}`);
  });

  test("it cannot come early", () => {
    const claim = "the log says the winner is player 0 (forfeit, round 1)";
    expectFault(inserting(6, ended(0, "forfeit", 1)), 6, `${claim}, but the game is not decided`);
  });
});
