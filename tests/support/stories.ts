import { expect } from "vitest";
import { createGame } from "../../engine/game/create-game.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { fleet, square } from "./notation.ts";

/** The classic rules on a small board, with any fleet. */
export const SKIRMISH = {
  ...ruleSets.classic,
  name: "skirmish",
  size: 5,
  fleet: [3, 2],
  allowedFleets: "any",
};

export const place = (player, ships) => ({ type: "place", player, ships: fleet(ships) });
export const fire = (player, square, extra) => ({ type: "fire", player, square, ...extra });
export const forfeit = (player, reason) => ({ type: "forfeit", player, reason });

const shot = (result) => (player, name, extra) => ({
  type: "shot.fired",
  player,
  square: square(name),
  result,
  ...extra,
});
export const [missed, hit, sunk] = ["miss", "hit", "sunk"].map(shot);
export const refused = (player, input, reason, extra) => ({
  type: "move.refused",
  player,
  input,
  reason,
  ...extra,
});
export const forfeited = (player, reason) => ({ type: "player.forfeited", player, reason });
export const ended = (winner, reason, rounds) => ({ type: "game.ended", winner, reason, rounds });

export const bothPlaced = [place(0, "A1-A2 C1-E1"), place(1, "B2-B3")];
export const oneHitFromWinning = [...bothPlaced, fire(0, "B2"), fire(1, "E5")];
export const won = [...oneHitFromWinning, fire(0, "B3")];

/** A skirmish after these commands. */
export function gameAfter(commands, { rules, ...options } = {}) {
  const game = createGame({ rules: { ...SKIRMISH, ...rules }, seed: "7", ...options });
  for (const command of commands) game.submit(command);
  return game;
}

/** `given(commands).when(command).then(...events)`, or `.thenRefused(reason, message, ...events)`. */
export function given(commands, options) {
  const game = gameAfter(commands, options);
  const when = (command) => {
    const before = { events: game.events, state: game.state };
    const submission = game.submit(command);
    const check = (refusal, expected) => {
      const events = expected.map((event, index) => ({
        seq: before.events.length + index,
        at: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]{12}Z$/),
        ...event,
      }));
      expect(submission).toStrictEqual({ events, refusal });
      expect(game.events).toEqual([...before.events, ...submission.events]);
      if (events.length === 0) expect(game.state).toBe(before.state);
    };
    return {
      then: (...events) => check(null, events),
      thenRefused: (reason, message, ...events) => check({ reason, message }, events),
    };
  };
  return { when };
}
