import { describe, expect, test } from "vitest";
import { LiveGame } from "../../engine/game/live-game.ts";
import {
  bothPlaced,
  ended,
  fire,
  forfeit,
  gameAfter,
  given,
  hit,
  missed,
  oneHitFromWinning,
  place,
  sunk,
  won,
} from "../support/stories.ts";

describe("the ending is logged with the move that brings it", () => {
  test("the loser does not shoot again", () => {
    given(oneHitFromWinning)
      .when(fire(0, "B3"))
      .then(sunk(0, "B3", { length: 2 }), ended(0, "fleet-sunk", 2));
  });

  test("at the round limit no one wins", () => {
    given([...bothPlaced, fire(0, "B2")], { rules: { maxRounds: 1 } })
      .when(fire(1, "E5"))
      .then(missed(1, "E5"), ended(null, "round-limit", 1));
  });
});

describe("a command at the wrong time gets a reply, and no event", () => {
  test("a shot during setup", () => {
    given([place(0, "A1-A2")])
      .when(fire(0, "A1"))
      .thenRefused("not-started", "no one shoots until both fleets are placed");
  });

  test("a second fleet", () => {
    given([place(1, "A1-A2")])
      .when(place(1, "B1-B2"))
      .thenRefused("already-placed", "player 1 has a fleet already");
    given(bothPlaced)
      .when(place(0, "B1-B2"))
      .thenRefused("already-placed", "player 0 has a fleet already");
  });

  test.each(["A1", "banana"])("the move %s out of turn", (move) => {
    given(bothPlaced)
      .when(fire(1, move))
      .thenRefused("out-of-turn", "player 1 moved out of turn; it is player 0's turn");
  });

  test("anything after the end", () => {
    for (const command of [fire(1, "A1"), place(0, "A1-A2"), forfeit(0)]) {
      given(won).when(command).thenRefused("game-over", "the game is over");
    }
  });
});

describe("taking a game up from its log", () => {
  test("it goes on from the same state", () => {
    const { events, state } = gameAfter([...bothPlaced, fire(0, "B2")]);
    const game = LiveGame.from(events);
    expect(game.conclude()).toEqual([]);
    expect({ events: game.events, state: game.state }).toEqual({ events, state });
    expect(game.submit(fire(1, "A1")).events).toMatchObject([{ seq: 4, ...hit(1, "A1") }]);
  });

  test("a log cut just before its ending gets that ending, once", () => {
    const game = LiveGame.from(gameAfter(won).events.slice(0, -1));
    expect(game.state.phase).toBe("decided");
    expect(game.conclude()).toMatchObject([{ seq: 6, ...ended(0, "fleet-sunk", 2) }]);
    expect(game.conclude()).toEqual([]);
    expect(game.state.phase).toBe("over");
  });

  test("it needs the first event", () => {
    const error = new RangeError("a log begins with game.created");
    expect(() => LiveGame.from([])).toThrow(error);
    expect(() => LiveGame.from(gameAfter(bothPlaced).events.slice(1))).toThrow(error);
  });

  test("a caller's own objects stay out of the log", () => {
    const game = LiveGame.from(gameAfter([place(1, "B2-B3")]).events);
    const end = { row: 0, col: 1, note: "mine" };
    game.submit({ type: "place", player: 0, ships: [{ start: { row: 0, col: 0 }, end }] });
    game.submit(fire(0, end));
    end.row = 4;
    expect(game.events[2].ships[0].end).toEqual({ row: 0, col: 1 });
    expect(game.events[3].square).toEqual({ row: 0, col: 1 });
  });

  test("half a square is no square", () => {
    const game = LiveGame.from(gameAfter(bothPlaced).events);
    expect(game.submit(fire(0, { row: 0.5, col: 0 })).refusal.reason).toBe("not-a-square");
    expect(game.submit(fire(0, { row: 0, col: NaN })).refusal.reason).toBe("not-a-square");
  });
});

test("a view grows with the game, and one handed out earlier does not", () => {
  const game = gameAfter(bothPlaced);
  const earlier = game.viewFor(0);
  game.submit(fire(0, "B2"));
  expect(game.viewFor(0).map(({ seq }) => seq)).toEqual([0, 1, 2, 3]);
  expect(earlier).toHaveLength(3);
});
