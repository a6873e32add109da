import { describe, expect, test } from "vitest";
import { and, not, or } from "xstate";
import { startGame } from "../../engine/game/create-game.ts";
import { Flow } from "../../engine/game/flow.ts";
import { replayTraced } from "../../engine/game/replay.ts";
import { actionNames, guardNames, statePaths } from "../../engine/game/trace.ts";
import { menuMachine } from "../../machines/menu.ts";
import {
  bothPlaced,
  fire,
  forfeit,
  oneHitFromWinning,
  place,
  SKIRMISH,
  won,
} from "../support/stories.ts";

function traced(commands) {
  const transitions = [];
  const game = startGame({ rules: SKIRMISH }, (transition) => transitions.push(transition));
  for (const command of commands) game.submit(command);
  return { game, transitions };
}

const verdicts = (list) => list.map(({ name, passed }) => `${name} ${passed}`).join(", ");

const told = (transition) => ({
  event: transition.event.type,
  taken: transition.taken,
  path: `${statePaths(transition.from)} → ${statePaths(transition.to)}`,
  checks: verdicts(transition.checks),
  guards: verdicts(transition.guards),
  actions: actionNames(transition),
});

const lastTold = (commands) => told(traced(commands).transitions.at(-1));

describe("the trace of a game", () => {
  test("begins with its creation", () => {
    expect(lastTold([])).toEqual({
      event: "game.created",
      taken: true,
      path: "setup.new → setup.fleets.player0.placing,setup.fleets.player1.placing",
      checks: "",
      guards: "",
      actions: ["adoptRules"],
    });
  });

  test("follows the second fleet through to the first turn", () => {
    const { transitions } = traced(bothPlaced);
    expect(told(transitions[2])).toMatchObject({
      path: "setup.fleets.player0.placed,setup.fleets.player1.placing → turns.player0",
      checks: "illegal-fleet true",
      guards: "isPlayer1 true, player0MovesFirst true",
      actions: ["countFleet"],
    });
    expect(transitions[2].arrows.map(({ source }) => source.key)).toEqual(["placing", "fleets"]);
  });

  test("gives each check and guard behind a shot, and the context on both sides", () => {
    const shot = traced([...bothPlaced, fire(0, "B2")]).transitions.at(-1);
    expect(told(shot)).toEqual({
      event: "shot.fired",
      taken: true,
      path: "turns.player0 → turns.player1",
      checks: "not-a-square true, off-board true, already-shot true",
      guards:
        "sinksLastShip false, hitShootsAgain false, salvoHasShotsLeft false, endsLastRound false, isPlayer0 true",
      actions: ["countShot"],
    });
    expect(shot).toMatchObject({
      machine: "game",
      contextBefore: { round: 0, afloat: [5, 2] },
      contextAfter: { round: 1, afloat: [5, 1] },
    });
  });

  test.each([
    ["x", "not-a-square false"],
    ["A6", "not-a-square true, off-board false"],
    ["B2", "not-a-square true, off-board true, already-shot false"],
  ])("stops at the check that refuses %s", (move, checks) => {
    expect(lastTold([...oneHitFromWinning, fire(0, move)])).toEqual({
      event: "move.refused",
      taken: true,
      path: "turns.player0 → turns.player0",
      checks,
      guards: "isPlayer0 true, isUnderRefusalLimit true",
      actions: ["countRefusal"],
    });
  });

  test("shows the guard that stops a shot out of turn", () => {
    expect(lastTold([...bothPlaced, fire(1, "A1")])).toMatchObject({
      taken: false,
      path: "turns.player0 → turns.player0",
      guards:
        "sinksLastShip false, hitShootsAgain false, salvoHasShotsLeft false, endsLastRound false, isPlayer0 false",
      actions: [],
    });
  });

  test("shows an illegal fleet, which never reaches the machine", () => {
    expect(lastTold([place(0, "A1-B2")])).toMatchObject({
      event: "fleet.placed",
      taken: false,
      checks: "illegal-fleet false",
      guards: "",
    });
  });

  test("has no checks behind a forfeit or an ending", () => {
    const [forfeited, ended] = traced([...bothPlaced, forfeit(1)]).transitions.slice(-2);
    expect(told(forfeited)).toMatchObject({ path: "turns.player0 → decided", checks: "" });
    expect(told(ended)).toMatchObject({ checks: "", guards: "matchesOutcome true" });
  });

  test("is the same when its log is replayed", () => {
    const { game, transitions } = traced(won);
    const replayed = [];
    replayTraced(game.events, (transition) => replayed.push(transition));
    expect(replayed.map(told)).toEqual(transitions.map(told));
    expect(replayed).toHaveLength(7);
  });
});

test("the menu machine is traced in the same way", () => {
  const transitions = [];
  const flow = new Flow(menuMachine, (step) => transitions.push(step), { smore: false });
  const enter = (word) => flow.send({ type: "word.entered", word, line: 1 });
  ["Ada", "y", "y", "2", "2"].forEach(enter);
  flow.send({ type: "game.finished" });
  // The second 2 is taken too, though it leads back to the same state.
  expect(transitions.map(({ taken }) => taken)).toEqual([true, true, true, true, true, false]);
  expect(transitions[3].machine).toBe("menu");
  expect(told(transitions[3])).toMatchObject({
    path: "choosing.firstTry → choosing.underConstruction",
    checks: "",
    guards: "choseEasy false, choseMediumOnOffer false, choseMedium true",
  });
});

test("no state has no path, and only a named action has a name", () => {
  expect(statePaths(undefined)).toEqual([]);
  expect(actionNames({ arrows: [{ actions: ["first", () => {}, "last"] }] })).toEqual([
    "first",
    "last",
  ]);
});

test("an arrow's guards are listed in the order in which they run", () => {
  expect(guardNames(undefined)).toEqual([]);
  expect(guardNames(and(["a", and(["b", "c"])]))).toEqual(["a", "b", "c"]);
  const error = new TypeError("the inspector shows only named guards, alone or in and([...])");
  for (const guard of [or(["a", "b"]), not("a"), () => true]) {
    expect(() => guardNames(guard)).toThrow(error);
  }
});
