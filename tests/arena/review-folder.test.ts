import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { reviewShots } from "../../engine/analysis/review.ts";
import { worstOf } from "../../engine/commands/review/worst-shots.ts";
import { createGame, readLog, ruleSets, writeLog } from "../../engine/index.ts";
import { run, scratch } from "../support/run.ts";

const SHIPS = [{ start: { row: 0, col: 0 }, end: { row: 0, col: 2 } }];

/** The players take these shots in turn, each at one ship on 1A to 1C. */
function logOf(names, shots, forfeit) {
  const players = names.map((name) => ({ name, kind: name === "Target" ? "script" : "bot" }));
  const game = createGame({ rules: ruleSets.eecs183, players, seed: "a" });
  for (const player of [0, 1]) game.submit({ type: "place", player, ships: SHIPS });
  for (const square of shots.split(" "))
    game.submit({ type: "fire", player: game.state.turn, square });
  if (forfeit) game.submit({ type: "forfeit", player: game.state.turn, ...forfeit });
  return writeLog(game.events);
}

const LOGS = {
  "1.jsonl": logOf(["Kim", "Lee"], "1A 1A 1B 8H 1C"),
  "2.jsonl": logOf(["Lee", "Kim"], "4D 1B", { reason: "crashed", cause: "it exited\noops\x1b[2J" }),
  "3.jsonl": logOf(["Kim", "Target"], "5E 8H"),
};

test("each name's shots are summed over its games, in either seat", async () => {
  const cwd = scratch(LOGS);
  const { code, stdout, stderr } = await run(["review", ".", "--json"], { cwd });
  const { logs, players, skipped } = JSON.parse(stdout);
  expect([code, logs, skipped]).toEqual([0, 3, []]);
  expect(stderr).toContain("3 of 3 logs");
  expect(players).toMatchObject([
    { name: "Kim", games: 3, wins: 2, losses: 0, shots: 5, hits: 4, forfeits: [] },
    { name: "Lee", games: 2, wins: 0, losses: 2, shots: 3, hits: 1 },
  ]);
  for (const { name, accuracy, luck, hits } of players) {
    const shots = readdirSync(cwd).flatMap((file) => {
      const { events } = readLog(readFileSync(join(cwd, file), "utf8"));
      return [...reviewShots(events)].filter(
        ({ player }) => events[0].players[player].name === name,
      );
    });
    const total = (key) => shots.reduce((sum, shot) => sum + shot[key], 0);
    expect(accuracy).toBeCloseTo(total("score") / shots.length, 9);
    expect(luck).toBeCloseTo(hits - total("odds"), 9);
  }
  expect(players[1].worstShots[0]).toMatchObject({
    file: "1.jsonl",
    step: 6,
    squareName: "(8,H)",
    grade: "blunder",
  });
  expect(players[1].forfeits).toEqual([
    { file: "2.jsonl", step: 5, reason: "crashed", cause: "it exited\noops\x1b[2J" },
  ]);
});

test("a damaged log is named and left out, and a cause stays text", async () => {
  const cwd = scratch(LOGS);
  writeFileSync(join(cwd, "4.jsonl"), LOGS["1.jsonl"].replace('"hit"', '"miss"'));
  const { code, stdout, stderr } = await run(["review", "."], { cwd });
  expect(code).toBe(0);
  expect(stderr).toMatch(/^4.jsonl:4: the log says/m);
  expect(stdout).toMatch(/^The worst shots of Lee\n.*\n1.jsonl +6 +\(8,H\) +0% .* blunder$/m);
  expect(stdout).toContain("2.jsonl, step 5: crashed: it exited\n  ! oops\\u001b[2J\n");
  expect(stdout).toMatch(/^Lee +2 +0 +2 +1 +3 +\d+% +\+0\.\d +1$/m);
  expect(stdout).toContain("3 logs reviewed; 1 more left out.");
});

test("a cause that comes again is shown once, and the commonest first", async () => {
  const logs = ["rare", "common", "common", "common"].map((cause, game) => [
    `${game}.jsonl`,
    logOf(["Lee", "Kim"], "4D 1B", { reason: "crashed", cause }),
  ]);
  const { stdout } = await run(["review", "."], { cwd: scratch(Object.fromEntries(logs)) });
  expect(stdout).toContain(
    "The forfeits of Lee\n1.jsonl, step 5: crashed: common\n  The same in 2 more games.\n" +
      "0.jsonl, step 5: crashed: rare\n\n",
  );
});

test.each([
  [{}, [], 2, /there is no .jsonl file/],
  [{ "a.jsonl": "" }, [], 1, /none of its logs could be reviewed/],
  [LOGS, ["--step", "3"], 2, /--step and --as need one log/],
])("a folder that cannot be reviewed is refused (%#)", async (files, flags, code, message) => {
  const ran = await run(["review", ".", ...flags], { cwd: scratch(files) });
  expect(ran).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(message) });
});

test("the worst shots are the lowest scores, and equal ones come from different games first", () => {
  const shot = (step, score, bestOdds) => ({
    step,
    score,
    bestOdds,
    grade: score < 1 ? "blunder" : "best",
  });
  const games = [
    [shot(1, 0, 0.9), shot(2, 0, 1), shot(3, 1, 1)],
    [shot(4, 0.2, 1), shot(5, 0, 0.3)],
  ];
  expect(worstOf(games).map(({ step }) => step)).toEqual([2, 5, 1, 4]);
});
