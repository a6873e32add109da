import { expect, test } from "vitest";
import { retellGame, retellMenu } from "../../engine/dialogues/retell.ts";
import { readLog } from "../../engine/index.ts";
import { battleship, enter, textOf } from "../support/in-process.ts";
import { asLines, everySquare, GRIDS, KIM_WINS } from "../support/scripts.ts";

const ALL = asLines(["oops", "A1", ...everySquare("classic")]);

test.each([
  ["--rules eecs183", KIM_WINS],
  ["random grid2.txt --no-smore", "Kim Lee\nyy\n2\n9\n1\n(8,B) 3F 3F"],
  ["--rules eecs183", "Kim n y 2 1A"],
  ["--rules umbc --opponent easy", asLines(["Z", ...everySquare("umbc")])],
  ["--rules umbc --opponent human", "A1 A1 A1 B2"],
  ["--rules classic --opponent medium", ALL],
  ["--rules classic --opponent human", "A1 A2 A1 resign"],
  ["--rules salvo --opponent easy", ALL],
  ["--rules russian --opponent human", ALL],
])("the steps of play %s add up to its stdout", async (args, input) => {
  enter(GRIDS);
  const { stdout } = await battleship(`play ${args} --seed 1 --log game.jsonl`, input);
  const { events, states } = readLog(textOf("game.jsonl"));
  const [{ menu, players }] = events;
  const before = menu ? (await retellMenu(menu, players[1].kind, false)).steps : [];
  const { steps, rest } = await retellGame(events, states);
  expect([...before, ...steps].map(({ asked, told }) => asked + told).join("") + rest).toBe(stdout);
});
