import { describe, expect, test } from "vitest";
import { createActor } from "xstate";
import { gameMachine, MAX_REFUSALS } from "../../machines/game.ts";
import { defined, walk } from "./graph.ts";

const created = (first = 0, maxRounds = 20, turn) => ({
  type: "game.created",
  first,
  rules: { maxRounds, turn },
});
const placed = (player, ...lengths) => ({ type: "fleet.placed", player, lengths });
const shot = (result) => (player) => ({ type: "shot.fired", player, result });
const [miss, hit, sunk] = ["miss", "hit", "sunk"].map(shot);
const refused = (player) => ({ type: "move.refused", player });
const forfeited = (player) => ({ type: "player.forfeited", player });
const ended = (winner, reason, rounds) => ({ type: "game.ended", winner, reason, rounds });

const ready = (first, maxRounds, turn) => [
  created(first, maxRounds, turn),
  placed(0, 3, 2),
  placed(1, 2),
];

function after(...events) {
  const actor = createActor(gameMachine).start();
  for (const event of events.flat()) actor.send(event);
  return actor.getSnapshot();
}

describe("setup", () => {
  test("nothing happens before the game is created", () => {
    const start = after(placed(0, 2), miss(0), forfeited(0));
    expect(start.value).toEqual({ setup: "new" });
    expect(start.context).toMatchObject({ afloat: [0, 0], refusals: [0, 0], outcome: null });
  });

  test("the fleets are placed in either order, once each", () => {
    const waiting = after(created(), placed(1, 4, 2), placed(1, 5));
    expect(waiting.value).toEqual({ setup: { fleets: { player0: "placing", player1: "placed" } } });
    expect(waiting.context.afloat).toEqual([0, 6]);
    expect(after(created(), placed(1, 4, 2), placed(0, 3)).context.afloat).toEqual([3, 6]);
  });

  test.each([0, 1])("player %i shoots first if the log says so", (first) => {
    expect(after(ready(first)).value).toEqual({ turns: `player${first}` });
  });

  test("a forfeit during setup ends the game in round 0", () => {
    const { value, context } = after(created(), forfeited(1));
    expect(value).toBe("decided");
    expect(context.outcome).toEqual({ winner: 0, reason: "forfeit", rounds: 0 });
  });
});

describe("turns", () => {
  test("the turn passes after a hit as after a miss", () => {
    expect(after(ready(), hit(0)).value).toEqual({ turns: "player1" });
    expect(after(ready(), hit(0), miss(1)).value).toEqual({ turns: "player0" });
  });

  test("a round begins with the first player's shot", () => {
    const shots = [miss(1), miss(0), miss(1)];
    const rounds = [0, 1, 2, 3].map((n) => after(ready(1), shots.slice(0, n)).context.round);
    expect(rounds).toEqual([0, 1, 1, 2]);
  });

  test("only a hit takes a square from the other fleet", () => {
    expect(after(ready(), miss(0), hit(1)).context.afloat).toEqual([4, 2]);
  });

  test("a refused move is counted, and keeps the turn", () => {
    const { value, context } = after(ready(), refused(0), refused(1), refused(0));
    expect(value).toEqual({ turns: "player0" });
    expect(context).toMatchObject({ refusals: [2, 0], round: 0 });
  });

  test("a player's 1,001st refusal is not taken", () => {
    const withRefusals = (count) => {
      const { value, context } = after(ready());
      return gameMachine.resolveState({ value, context: { ...context, refusals: [count, 0] } });
    };
    expect(MAX_REFUSALS).toBe(1000);
    expect(withRefusals(999).can(refused(0))).toBe(true);
    expect(withRefusals(1000).can(refused(0))).toBe(false);
  });
});

describe("the ending", () => {
  const won = [...ready(), hit(0), miss(1), sunk(0)];

  test("the last hit wins at once, and its round counts", () => {
    expect(after(won).value).toBe("decided");
    expect(after(won).context.outcome).toEqual({ winner: 0, reason: "fleet-sunk", rounds: 2 });
  });

  test("a miss does not win, however little is afloat", () => {
    expect(after(ready(), hit(0), miss(1), miss(0)).value).toEqual({ turns: "player1" });
  });

  test("a sinking that is told as a hit wins too", () => {
    expect(after(ready(), hit(0), miss(1), hit(0)).context.outcome.winner).toBe(0);
  });

  test("no one wins once both have shot in the last round", () => {
    const shots = [miss(1), miss(0), miss(1)];
    expect(after(ready(1, 2), shots).context.outcome).toBeNull();
    expect(after(ready(1, 2), shots, hit(0))).toMatchObject({
      value: "decided",
      context: { afloat: [5, 1], outcome: { winner: null, reason: "round-limit", rounds: 2 } },
    });
  });

  test("the very last shot of the last round can still win", () => {
    const { outcome } = after(ready(1, 2), miss(1), hit(0), miss(1), sunk(0)).context;
    expect(outcome).toEqual({ winner: 0, reason: "fleet-sunk", rounds: 2 });
  });

  test("a player may forfeit out of turn", () => {
    const { outcome } = after(ready(), miss(0), forfeited(0)).context;
    expect(outcome).toEqual({ winner: 1, reason: "forfeit", rounds: 1 });
  });

  test("only the ending that the machine decided closes the game", () => {
    expect(after(won, ended(1, "fleet-sunk", 2)).value).toBe("decided");
    expect(after(won, ended(0, "forfeit", 2)).value).toBe("decided");
    expect(after(won, ended(0, "fleet-sunk", 3)).value).toBe("decided");
    expect(after(won, ended(0, "fleet-sunk", 2)).value).toBe("over");
  });
});

test("paths from the game machine's graph reach every state and transition, and keep the rules", () => {
  const ofEach = (player) => [
    placed(player, 1, 1),
    ...[miss, sunk, refused, forfeited].map((event) => event(player)),
    ended(player, "forfeit", 1),
  ];
  const starts = [
    created(0, 1),
    created(1, 1),
    created(0, 1, "until-miss"),
    created(0, 1, "salvo"),
  ];
  const events = [...starts, ...ofEach(0), ...ofEach(1)];
  // Counting refusals would make a thousand copies of each state, and after the end only the
  // outcome matters.
  const serializeState = ({ value, context }) =>
    JSON.stringify([value, context.outcome ?? { ...context, refusals: null }]);
  const { reached, steps } = walk(gameMachine, { events, serializeState });

  expect(reached).toEqual(defined(gameMachine));
  expect([reached.states.size, reached.arrows.size]).toEqual([15, 20]);
  for (const { from, event } of steps.filter((step) => step.to !== step.from)) {
    const isMove = event.type === "shot.fired" || event.type === "move.refused";
    if (isMove) expect(from.value).toEqual({ turns: `player${event.player}` });
    expect(from.value === "decided").toBe(event.type === "game.ended");
    expect(from.value).not.toBe("over");
  }
});

test("the machine says which shot it awaits, and every state has its phase as a tag", () => {
  const events = [...ready(1), miss(1), refused(0), hit(0), forfeited(0), ended(1, "forfeit", 1)];
  const told = events.map((_, index) => {
    const { tags, context } = after(events.slice(0, index + 1));
    return [...tags, ...Object.values(context.awaiting ?? {})].join(" ");
  });
  expect(told).toEqual([
    ...["setup", "setup"],
    ...["turns 1 1 1", "turns 0 1 1", "turns 0 1 1", "turns 1 2 1"],
    ...["decided", "over"],
  ]);
});

describe("a turn of several shots", () => {
  const awaited = (...events) => Object.values(after(...events).context.awaiting).join(" ");

  test("until-miss keeps the turn and the round after a hit or a sinking", () => {
    const start = ready(1, 20, "until-miss");
    expect(awaited(start, hit(1), sunk(1))).toBe("1 1 1");
    expect(awaited(start, hit(1), sunk(1), miss(1))).toBe("0 1 1");
    expect(awaited(start, hit(1), miss(1), hit(0), miss(0))).toBe("1 2 1");
  });

  test("a salvo has a shot for each of the shooter's ships afloat", () => {
    const start = ready(0, 20, "salvo");
    expect(awaited(start)).toBe("0 1 2");
    expect(awaited(start, hit(0), refused(0))).toBe("0 1 1");
    expect(awaited(start, hit(0), miss(0))).toBe("1 1 1");
    expect(awaited(start, hit(0), miss(0), hit(1))).toBe("0 2 2");
    expect(awaited(start, hit(0), miss(0), sunk(1))).toBe("0 2 1");
  });

  test("the last round ends with its last turn, not with that turn's first shot", () => {
    const salvo = [...ready(1, 1, "salvo"), miss(1), miss(0)];
    const untilMiss = [...ready(1, 1, "until-miss"), miss(1), hit(0)];
    for (const events of [salvo, untilMiss]) {
      expect(after(events).context.outcome).toBeNull();
      expect(after(events, miss(0)).context.outcome.reason).toBe("round-limit");
    }
  });
});
