import { describe, expect, test } from "vitest";
import { createGame } from "../../engine/game/create-game.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { bothPlaced, fire, gameAfter, SKIRMISH } from "../support/stories.ts";

const named = (name) => [0, 1].map(() => ({ name, kind: "human" }));

test("with no options, two humans play eecs183 from an unguessable seed", () => {
  expect(createGame().events).toStrictEqual([
    {
      seq: 0,
      type: "game.created",
      at: expect.any(String),
      format: 1,
      id: expect.stringMatching(/^[0-9a-f]{8}$/),
      seed: expect.stringMatching(/^[0-9a-f]{32}$/),
      first: 0,
      rules: ruleSets.eecs183,
      players: [
        { name: "Player 1", kind: "human" },
        { name: "Player 2", kind: "human" },
      ],
    },
  ]);
});

test("the caller's options and the game's log are separate", () => {
  const rules = { ...SKIRMISH };
  const game = createGame({ rules });
  rules.size = 9;
  game.events.pop();
  expect(game.events).toMatchObject([{ rules: SKIRMISH }]);
});

test("limits on a name and a seed count characters, however they are encoded", () => {
  const options = { players: named("🚢".repeat(100)), seed: "🌊".repeat(1000) };
  expect(createGame(options).events[0]).toMatchObject(options);
});

test.each([
  { size: 5, fleet: [5, 5, 5, 5, 5], maxRounds: 1 },
  { size: 26, fleet: [26, 1], maxRounds: 1000 },
])("a rule set may go as far as %j", (rules) => {
  expect(gameAfter([], { rules }).state.rules).toMatchObject(rules);
});

describe("a bad option throws a RangeError that names it", () => {
  test("a seed that is too long", () => {
    const error = new RangeError("a seed has at most 1000 characters");
    expect(() => createGame({ seed: "x".repeat(1001) })).toThrow(error);
  });

  test.each([
    [{ rules: "classic" }, 'rules: Invalid type: Expected Object but received "classic"'],
    [{ seed: 7 }, "seed: Invalid type: Expected string but received 7"],
    [{ first: 2 }, "first: Invalid type: Expected (0 | 1) but received 2"],
    [{ players: named("Ada").slice(1) }, "players.1 is missing"],
    [{ players: named("x".repeat(101)) }, "players.0.name: a name has at most 100 characters"],
  ])("%j", (options, message) => {
    expect(() => createGame(options)).toThrow(new RangeError(`game.created: ${message}`));
  });

  test.each([
    [{ size: 4 }, "rules.size: Invalid value: Expected >=5 but received 4"],
    [{ size: 27 }, "rules.size: Invalid value: Expected <=26 but received 27"],
    [{ size: 7.5 }, "rules.size: Invalid integer: Received 7.5"],
    [{ maxRounds: 0 }, "rules.maxRounds: Invalid value: Expected >=1 but received 0"],
    [{ maxRounds: 1001 }, "rules.maxRounds: Invalid value: Expected <=1000 but received 1001"],
    [{ fleet: [] }, "rules.fleet: Invalid length: Expected !0 but received 0"],
    [{ fleet: [2, 6] }, "rules: the fleet does not fit the board"],
    [{ fleet: [5, 5, 5, 5, 5, 1] }, "rules: the fleet does not fit the board"],
    [{ labels: undefined }, "rules.labels is missing"],
  ])("rules with %j", (rules, message) => {
    expect(() => gameAfter([], { rules })).toThrow(new RangeError(`game.created: ${message}`));
  });
});

test.each([
  [undefined, "Invalid type: Expected Object but received undefined"],
  ["B2", 'Invalid type: Expected Object but received "B2"'],
  [
    { type: "shoot", player: 0 },
    'type: Invalid type: Expected ("place" | "fire" | "forfeit") but received "shoot"',
  ],
  [{ type: "fire", player: 0 }, "square is missing"],
  [fire("0", "B2"), 'player: Invalid type: Expected (0 | 1) but received "0"'],
  [fire(0, 11), "square: Invalid type: Expected (Object | string) but received 11"],
  [fire(0, "B2", { line: 0 }), "line: Invalid value: Expected >=1 but received 0"],
  [{ type: "place", player: 0, ships: [{ start: { row: 0, col: 0 } }] }, "ships.0.end is missing"],
])("%j is no command: it throws a TypeError and changes nothing", (command, message) => {
  const game = gameAfter(bothPlaced);
  expect(() => game.submit(command)).toThrow(new TypeError(`not a command: ${message}`));
  expect(game.events).toHaveLength(3);
});

test.each([2, "0", undefined])("%j is no one to show a view to", (viewer) => {
  const error = new TypeError("a view is for player 0, player 1, or null for a watcher");
  expect(() => createGame().viewFor(viewer)).toThrow(error);
});

test("house rules make a log format 2, which spells both of them out", () => {
  const header = (changes) => createGame({ rules: { ...ruleSets.classic, ...changes } }).events[0];
  expect(header({ contact: "none" })).toMatchObject({
    format: 2,
    rules: { contact: "none", turn: "one-shot" },
  });
  const plain = header({ contact: "any", turn: "one-shot", comment: "ignored" });
  expect([plain.format, plain.rules]).toStrictEqual([1, ruleSets.classic]);
  expect(() => header({ turn: "salvo", announceSinking: false })).toThrow(/needs announceSinking/);
  expect(() => header({ turn: "twice" })).toThrow(/rules\.turn/);
});
