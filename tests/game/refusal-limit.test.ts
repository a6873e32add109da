import { expect, test } from "vitest";
import { replay } from "../../engine/game/replay.ts";
import { bothPlaced, ended, fire, forfeited, gameAfter } from "../support/stories.ts";

test("after 1,000 refused moves, one more forfeits the game, and no log may hold it", () => {
  const game = gameAfter([...bothPlaced, ...Array(1000).fill(fire(0, "x"))]);
  const { events } = game;
  const message = "player 0 has had more than 1000 moves refused";

  expect(game.submit(fire(0, "x"))).toMatchObject({
    refusal: { reason: "too-many-refusals", message },
    events: [forfeited(0, "too-many-refusals"), ended(1, "forfeit", 0)],
  });
  expect(game.events.at(-2).cause).toMatch(/^"x" is not a square/);
  expect(() => replay([...events, { ...events.at(-1), seq: 1003 }])).toThrow(
    `step 1003: ${message}`,
  );
});
