import { join } from "node:path";
import { expect, test } from "vitest";
import { logsIn, timeless } from "../bots/bots.ts";
import { run, scratch } from "../support/run.ts";

async function arena(words, files = {}) {
  const cwd = scratch(files);
  const ran = await run(
    ["arena", "--workers", "1", ...words.split(" "), "--json", "--logs", "games"],
    { cwd },
  );
  expect(ran.code, ran.stderr).toBe(0);
  const logs = logsIn(join(cwd, "games"));
  expect(logs.filter(({ fault }) => fault)).toEqual([]);
  return { ...ran, result: JSON.parse(ran.stdout), logs };
}

const shotsBy = (player, { events }) =>
  events.filter((event) => event.type === "shot.fired" && event.player === player);

test.each(["classic", "eecs183", "salvo", "russian"])(
  "under %s a lone player sinks fresh fleets, against a seat that only misses",
  async (rules) => {
    const { result, logs } = await arena(`easy --rules ${rules} --games 3 --seed a`);
    const shots = logs.map((log) => shotsBy(0, log).length);
    expect(result).toMatchObject({ games: 3, rules, seed: "a", forfeits: [] });
    expect(result.players).toMatchObject([{ name: "easy", finished: 3 }]);
    expect(result.players[0].meanShots).toBeCloseTo(shots.reduce((a, b) => a + b) / 3, 9);
    expect(result.results.map((row) => row.shots)).toEqual(shots);
    expect(new Set(logs.map(({ events }) => JSON.stringify(events[2].ships))).size).toBe(3);
    for (const log of logs) {
      expect(log.events[0].rules.maxRounds).toBe(1000);
      expect(log.events.at(-1)).toMatchObject({ winner: 0, reason: "fleet-sunk" });
      expect(shotsBy(1, log).filter(({ result }) => result !== "miss")).toEqual([]);
    }
  },
);

test("a match under a rule file counts each player's shots, and is not called classic", async () => {
  const files = { "house.json": '{ "size": 8, "contact": "none", "turn": "salvo" }' };
  const words = "easy medium --rules house.json --games 2 --seed a";
  const { result, logs } = await arena(words, files);
  expect(result).toMatchObject({
    rules: "classic with house rules",
    ruleSet: { size: 8, contact: "none", turn: "salvo", maxRounds: 1000 },
  });
  for (const [game, { shots, rounds }] of result.results.entries()) {
    expect(shots).toEqual([0, 1].map((player) => shotsBy(player, logs[game]).length));
    expect(rounds).toBeLessThan(Math.min(...shots));
  }
  const { stdout } = await run(["arena", "--workers", "1", ...words.split(" ")], {
    cwd: scratch(files),
  });
  expect(stdout).toMatch(/^2 games, classic with house rules, seed a\n/);
});

const SMALL = { "small.json": '{ "size": 5, "fleet": [3, 2, 2] }' };

async function alone(player, games) {
  const words = `arena ${player} --rules small.json --games ${games} --seed a --workers 1 --json`;
  return JSON.parse((await run(words.split(" "), { cwd: scratch(SMALL) })).stdout).players[0];
}

test("easy needs as many shots as arithmetic says", async () => {
  const { meanShots, standardError, adjusted } = await alone("easy", 100);
  // The last of 7 squares in a random order of 25 has this mean, and a deviation of 2.38.
  expect(Math.abs(meanShots - (7 * 26) / 8)).toBeLessThan(3 * standardError);
  expect(standardError).toBeCloseTo(0.238, 0.9);
  expect(adjusted).toEqual({ meanShots, standardError, games: 0 });
});

test("taking luck out narrows the error", async () => {
  const { meanShots, standardError, adjusted } = await alone("hard", 16);
  expect(adjusted.games).toBe(16);
  expect(adjusted.standardError).toBeLessThan(standardError);
  expect(Math.abs(adjusted.meanShots - meanShots)).toBeLessThan(3 * standardError);
});

test("every pairing is played, the first move alternates, and any number of workers agree", async () => {
  const words = "easy medium medium --rules small.json --games 4 --seed a";
  const [one, three] = [await arena(words, SMALL), await arena(`${words} --workers 3`, SMALL)];
  expect(three.stdout).toBe(one.stdout);
  expect(three.logs.map(timeless)).toEqual(one.logs.map(timeless));

  const { result, logs } = one;
  const pairs = [
    ["easy", "medium"],
    ["easy", "medium #2"],
    ["medium", "medium #2"],
  ];
  expect(result.matches.map(({ players }) => players)).toEqual(pairs);
  expect(
    logs.map(({ events: [{ players, first }] }) => [players.map(({ name }) => name), first]),
  ).toEqual(pairs.flatMap((pair) => [0, 1, 0, 1].map((first) => [pair, first])));
  expect(result.results).toEqual(
    logs.map((log, game) => {
      const [{ players, first, seed }, { winner, reason, rounds }] = [
        log.events[0],
        log.events.at(-1),
      ];
      const names = players.map(({ name }) => name);
      const shots = [0, 1].map((player) => shotsBy(player, log).length);
      const row = { players: names, first: names[first], winner: names[winner] };
      return { game: game + 1, seed, reason, rounds, shots, ...row };
    }),
  );
  const winners = logs.map(({ events }) => events[0].players[events.at(-1).winner].name);
  for (const { name, games, wins, winRate, interval } of result.players) {
    expect([games, wins]).toEqual([8, winners.filter((winner) => winner === name).length]);
    expect(winRate).toBe(wins / 8);
    expect(interval[0] <= winRate && winRate <= interval[1]).toBe(true);
  }
});

test("a run with no seed prints the one that repeats it", async () => {
  const args = [
    "arena",
    "medium",
    "hard",
    "--games",
    "2",
    "--rules",
    "small.json",
    "--workers",
    "1",
  ];
  const cwd = scratch(SMALL);
  const { stdout, stderr } = await run(args, { cwd });
  expect(stderr).toContain("2 of 2 games (100%)");
  expect(stdout).toMatch(/^Rounds +Games\n.* 1? +█+$/m);
  expect(stdout).toMatch(/^hard +\d +\d +0 +[\d.]+% +[\d.]+% to [\d.]+%$/m);
  expect((await run([...args, "--seed", /seed (\w+)/.exec(stdout)[1]], { cwd })).stdout).toBe(
    stdout,
  );
});

test("two scripts that sink nothing draw at the round limit", async () => {
  const files = { "stuck.txt": "A1 ".repeat(1000) };
  const { result } = await arena("script:stuck.txt script:stuck.txt --rules umbc --games 1", files);
  expect(result.matches).toMatchObject([{ wins: 0, losses: 0, draws: 1 }]);
});

test.each([
  ["human", 2, /Only programs play in the arena/],
  ["easy best", 2, /must be easy, medium, hard, expert, admiral, script:FILE or cmd:COMMAND/],
  ["Kim=best", 2, /with or without NAME= before it/],
  ["=easy", 2, /Its name must have 1 to 100 characters/],
  ["Kim=human", 2, /Only programs play in the arena/],
  ["easy --until-decided", 2, /--until-decided needs two players, not 1/],
  ["easy --resume", 2, /--resume needs --logs/],
  ["easy --resume --logs .", 2, /holds no interrupted run/],
  ["easy --fleets egdes", 2, /egdes: it is no folder, nor one of uniform/],
  ["easy --games 0", 2, /--games/],
  ["easy --workers 0", 2, /--workers/],
  ["easy --timeout soon", 2, /--timeout/],
  ["script:absent.txt", 2, /^absent.txt: /],
  ["script:bad.txt", 2, /^bad.txt:2: "Z9" is off the board/],
  ["script:short.txt", 3, /^short.txt: the script ran out after 2 shots/],
  ["easy --logs short.txt", 1, /^short.txt: cannot make the folder/],
])("arena %s is refused in one line", async (words, code, message) => {
  const cwd = scratch({ "bad.txt": "A1\nZ9\n", "short.txt": "A1 A2" });
  const ran = await run(["arena", "--workers", "1", ...words.split(" ")], { cwd });
  expect(ran).toMatchObject({ code, stdout: "", stderr: expect.stringMatching(message) });
  expect(ran.stderr.trim()).not.toContain("\n");
});
