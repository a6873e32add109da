import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createActor } from "xstate";
import { readLog, writeLog } from "../../engine/formats/log.ts";
import { replay } from "../../engine/game/replay.ts";
import { gameMachine } from "../../machines/game.ts";
import { anyPlan, playOut } from "../support/any-game.ts";

const VIEWERS = [0, 1, null];

function forAnyGame(check) {
  fc.assert(
    fc.property(anyPlan, (plan) => void check(playOut(plan))),
    { numRuns: 15 },
  );
}

test("the games that these tests draw cover every rule set and every ending", () => {
  const seen = new Set();
  // Its own seed, since this checks the generator and not the engine.
  for (const plan of fc.sample(anyPlan, { numRuns: 15, seed: 183 })) {
    const { rules, outcome } = playOut(plan).game.state;
    seen.add(rules.name).add(outcome?.reason ?? "unfinished");
  }
  expect([...seen].sort().join(" ")).toBe(
    "classic eecs183 fleet-sunk forfeit round-limit russian salvo umbc unfinished",
  );
});

test("a log reads back the same, and replays to each state that the live game had", () => {
  forAnyGame(({ game, states }) => {
    const log = readLog(writeLog(game.events));
    deepStrictEqual([log.fault, log.tornLine, log.events], [null, null, game.events]);
    for (const state of states) deepStrictEqual(log.states[state.step], state);
  });
});

test("the machine is in the same states on the log and on each player's and a watcher's view", () => {
  const statesOn = (events) => {
    const actor = createActor(gameMachine).start();
    return events.map((event) => {
      actor.send(event);
      const { value, context } = actor.getSnapshot();
      return { value, context };
    });
  };
  forAnyGame(({ game }) => {
    const onTheLog = statesOn(game.events);
    for (const viewer of VIEWERS) deepStrictEqual(statesOn(game.viewFor(viewer)), onTheLog);
  });
});

test("a view holds no secret, yet replays to the same marks", () => {
  forAnyGame(({ game }) => {
    const { rules, boards } = game.state;
    for (const viewer of VIEWERS) {
      const view = game.viewFor(viewer);
      const text = JSON.stringify(view);
      expect(text).not.toMatch(/secret|"seed"|"input"|"line"/);
      expect(text.split('"ships"').length - 1).toBe(viewer === null ? 0 : 1);
      if (!rules.announceSinking) expect(text).not.toMatch(/"sunk"|"length"/);
      const known = boards.map((board, player) => ({
        ...board,
        ships: player === viewer ? board.ships : null,
        sunk: rules.announceSinking ? board.sunk : [],
      }));
      deepStrictEqual(replay(view).at(-1).boards, known);
    }
  });
});
