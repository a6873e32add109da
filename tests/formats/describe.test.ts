import { expect, test } from "vitest";
import {
  describeFields,
  describeForfeit,
  describeResult,
  describeStatus,
} from "../../engine/formats/describe.ts";
import { ruleSets } from "../../engine/rules/presets.ts";

const players = [{ name: "Ada" }, { name: "Bob" }];

test.each([
  ["resigned", "Ada resigns"],
  ["too-many-refusals", "Ada forfeits after too many refused moves"],
  ["timed-out", "Ada forfeits on time"],
  ["crashed", "Ada forfeits by crashing"],
  ["bad-reply", "Ada forfeits by a bad reply"],
])("the forfeit %s is told as: %s", (reason, words) => {
  expect(describeForfeit("Ada", reason)).toBe(words);
});

test.each([
  [{ result: "miss" }, "miss"],
  [{ result: "miss", repeat: true }, "miss (a repeated shot)"],
  [{ result: "hit" }, "hit"],
  [{ result: "sunk", length: 2 }, "sunk a Destroyer"],
])("the shot %j is told as: %s", (shot, words) => {
  expect(describeResult(shot)).toBe(words);
});

test.each([
  ["The fleets are being placed", {}],
  ["Round 1, Bob to move", { awaiting: { player: 1, round: 1, shotsLeft: 1 } }],
  ["Round 4, Ada to move", { awaiting: { player: 0, round: 4, shotsLeft: 1 } }],
  ["Ada wins in 17 rounds", { outcome: { winner: 0, reason: "fleet-sunk", rounds: 17 } }],
  ["Bob wins by forfeit after 1 round", { outcome: { winner: 1, reason: "forfeit", rounds: 1 } }],
  ["No one wins in 20 rounds", { outcome: { winner: null, reason: "round-limit", rounds: 20 } }],
])("a game stands at: %s", (words, state) => {
  expect(
    describeStatus({ rules: ruleSets.classic, players, awaiting: null, outcome: null, ...state }),
  ).toBe(words);
});

test.each([
  ["umbc, player 1 first", { type: "game.created", rules: { name: "umbc" }, first: 1 }],
  ["player 0 lengths 3,2", { type: "fleet.placed", player: 0, lengths: [3, 2] }],
  [
    "player 0 (3,F) hit",
    { type: "shot.fired", player: 0, square: { row: 2, col: 5 }, result: "hit" },
  ],
  [
    'player 1 "3P" off-board',
    { type: "move.refused", player: 1, input: "3P", reason: "off-board" },
  ],
  ['player 1 "" off-board', { type: "move.refused", player: 1, reason: "off-board" }],
  ["player 1 resigned", { type: "player.forfeited", player: 1, reason: "resigned" }],
  ["winner 0 forfeit round 3", { type: "game.ended", winner: 0, reason: "forfeit", rounds: 3 }],
  [
    "winner none round-limit round 20",
    { type: "game.ended", winner: null, reason: "round-limit", rounds: 20 },
  ],
])("a trace gives an event's fields as: %s", (words, event) => {
  expect(describeFields({ labels: "1A" }, event)).toBe(words);
});
