import { expect, test } from "vitest";
import { viewOf } from "../../engine/game/view.ts";
import { readLog } from "../../engine/index.ts";
import { battleship, enter, eventsIn, linesWith, textOf } from "../support/in-process.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

test("the log keeps the menu's words, in format 1 and with no step of their own", async () => {
  enter(GRIDS);
  await battleship("play --no-smore --log a.jsonl", "Kim Lee\nyn\n\n2 3\n3F");
  const events = eventsIn("a.jsonl");
  expect(events.map(({ seq }) => seq)).toEqual([0, 1, 2, 3]);
  expect(events[0].format).toBe(1);
  expect(events[0].menu).toEqual({
    smore: false,
    words: [
      { word: "Kim Lee", line: 1 },
      { word: "y", line: 2 },
      { word: "n", line: 2 },
      { word: "2", line: 4 },
      { word: "3", line: 4 },
    ],
    files: ["grid1.txt", "grid2.txt"],
    read: [true, false],
  });
  expect(viewOf(events, 1)[0]).not.toHaveProperty("menu");
});

test("replay --trace prints what play --trace did, the menu too", async () => {
  enter(GRIDS);
  const played = await battleship("play --trace --log a.jsonl", KIM_WINS.replace("3\n", "9 3\n"));
  const { stderr } = await battleship("replay a.jsonl --trace");
  expect(linesWith(stderr, /^\[menu/)).toHaveLength(6);
  expect(linesWith(stderr, /^\[/)).toEqual(linesWith(played.stderr, /^\[/));
});

test("a menu that is malformed, or too long for a line, costs only itself", async () => {
  enter(GRIDS);
  await battleship("play --log a.jsonl", KIM_WINS);
  const { fault, events } = readLog(textOf("a.jsonl").replace('"words":', '"words":7,"was":'));
  expect([fault, events.length, events[0].menu]).toEqual([null, 10, undefined]);

  const longChoices = `${"9".repeat(300)} `.repeat(300);
  await battleship("play --log b.jsonl", KIM_WINS.replace("3\n", `${longChoices} 3\n`));
  expect(readLog(textOf("b.jsonl"))).toMatchObject({ fault: null, events: { length: 10 } });
});

test("a typed resignation has its line", async () => {
  enter();
  await battleship("play --rules classic --opponent easy --log a.jsonl", "A1\n\nresign\n");
  expect(eventsIn("a.jsonl").at(-2)).toMatchObject({ type: "player.forfeited", line: 3 });
});
