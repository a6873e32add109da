import fc from "fast-check";
import { expect, test } from "vitest";
import { fixtureAt } from "../../engine/arena/plan.ts";
import { botSeed, GREETING, placing, TURN } from "../../engine/bots/bot-protocol.ts";
import { ruleSets } from "../../engine/index.ts";
import { scratch } from "../support/run.ts";
import { logsIn, planOf, refereeOf, shellBot } from "./bots.ts";

const PLACE = placing(ruleSets.classic);
const ROWS = "ships 0 0 0 4 1 0 1 3 2 0 2 2 3 0 3 2 4 1 4 0";
const toBot = (notes) => notes.flatMap((line) => /^bot 1 > (.*)/.exec(line)?.[1] ?? []);

test.each(["fire 3 4", "FIRE 3 4", " fire\t03   4 \r"])("%j is a shot", (line) => {
  expect(TURN.parse(line)).toMatchObject({ type: "fire", square: { row: 3, col: 4 } });
});

test.each(["", "fire", "fire 3", "fire 3 4 5", "fire 3.5 4", "fire A 1", "3 4", "resign now"])(
  "%j is no move",
  (line) => expect(TURN.parse(line)).toBeNull(),
);

test("a greeting must name this version", () => {
  expect(["hello 1", "hello 2", "hello", GREETING.line].map(GREETING.parse)).toEqual([
    true,
    null,
    null,
    null,
  ]);
});

test("any line gives an answer or null, and only whole numbers get through", () => {
  const word = fc.oneof(fc.constantFrom("fire", "ships", "-0", "1e3"), fc.string(), fc.integer());
  fc.assert(
    fc.property(fc.constantFrom("fire", "ships", ""), fc.array(word), (first, rest) => {
      const line = [first, ...rest].join(" ");
      const [move, placement] = [TURN.parse(line), PLACE.parse(line)];
      const squares = [move?.square ?? [], placement?.ships?.flatMap(Object.values) ?? []].flat();
      expect(squares.flatMap(Object.values).every(Number.isSafeInteger)).toBe(true);
    }),
  );
});

test.each([
  ["classic", "rules classic announced refused"],
  ["umbc", "rules umbc silent miss"],
])("under %s a bot is told its own view, and no more", async (rules, rulesLine) => {
  const folder = scratch();
  const players = [shellBot({ place: `echo ${ROWS}` }), "hard"];
  const changes = { rules, traffic: true, logPrefix: `${folder}/game` };
  const { runner, notes } = await refereeOf(players, changes);
  const { winner } = await runner.play(0);

  const [{ events }] = logsIn(folder);
  const shots = events.filter(({ type }) => type === "shot.fired");
  expect(shots.some(({ result }) => result === "sunk")).toBe(true);
  const told = shots.flatMap(({ player, square: { row, col }, result, length }) => {
    const words = result !== "sunk" ? result : rules === "umbc" ? "hit" : `sunk ${length}`;
    return player === 0
      ? ["turn", `shot ${row} ${col} ${words}`]
      : `incoming ${row} ${col} ${words}`;
  });
  expect(toBot(notes)).toEqual([
    "battleship 1",
    `game 10 ${botSeed(events[0].seed, 0)}`,
    rulesLine,
    "place 5 4 3 3 2",
    ...["0 0 0 4", "1 0 1 3", "2 0 2 2", "3 0 3 2", "4 1 4 0"].map((ends) => `ship ${ends}`),
    "enemy 5 4 3 3 2",
    ...told,
    `end ${winner === 0 ? "won" : "lost"} fleet-sunk`,
  ]);
});

test.each([
  ["salvo", "house any salvo"],
  ["russian", "house none until-miss"],
  [{ contact: "corners" }, "house corners one-shot"],
  [{ size: 12, contact: "any", turn: "one-shot" }, undefined],
])("under %j a bot is told %s, and may skip it", async (rules, house) => {
  const { runner, notes } = await refereeOf([shellBot(), "easy"], { rules, traffic: true });
  const { reason, shots } = await runner.play(0);
  const told = toBot(notes);
  expect(told.slice(2, 4)).toEqual([
    expect.stringMatching(/^rules \w+ announced refused$/),
    house ?? "place 5 4 3 3 2",
  ]);
  expect(reason).toBe("fleet-sunk");
  expect(told.filter((line) => line === "turn")).toHaveLength(shots[0]);
});

test("in a salvo each shot is asked for, and answered before the next", async () => {
  const changes = { rules: "salvo", traffic: true };
  const { runner, notes } = await refereeOf([shellBot(), "easy"], changes);
  await runner.play(0);
  const words = toBot(notes).map((line) => line.split(" ")[0]);
  const firstTurn = words.slice(words.indexOf("turn"), words.indexOf("incoming"));
  expect(firstTurn).toEqual(Array(5).fill(["turn", "shot"]).flat());
});

test("a bot whose ships touch against the rules is told so", async () => {
  const bot = shellBot({ place: `echo ${ROWS}` });
  const { runner } = await refereeOf([bot, "easy"], { rules: { contact: "none" } });
  expect((await runner.play(0)).forfeit).toMatchObject({
    reason: "bad-reply",
    message: expect.stringMatching(/^its fleet is illegal at ship 2: .*touch/),
  });
});

test("each seat of each game has a seed of its own, which fits a C int", () => {
  const plan = planOf(["easy", "easy"], { games: 50 });
  const seeds = Array.from({ length: 100 }, (_, n) => botSeed(fixtureAt(plan, n >> 1).seed, n % 2));
  expect(new Set(seeds).size).toBe(100);
  expect(seeds.every((seed) => seed >= 0 && seed < 2 ** 31)).toBe(true);
});

test("a refused shot is explained and asked for again", async () => {
  const turn =
    "t=$((t+1)); case $t in 1) echo fire -1 10;; 2|3) echo fire 0 0;; *) echo resign;; esac";
  const { runner, notes } = await refereeOf([shellBot({ turn }), "easy"], { traffic: true });
  expect((await runner.play(0)).forfeit).toMatchObject({ entrant: 0, reason: "resigned" });
  expect(toBot(notes).filter((line) => /^(turn|refused|end)/.test(line))).toEqual([
    ...["turn", "refused off-board", "turn", "turn", "refused already-shot", "turn"],
    "end lost forfeit",
  ]);
});

test("one process plays game after game", async () => {
  const { runner, notes } = await refereeOf([shellBot(), "hard"], { traffic: true });
  for (const game of [0, 1, 2]) expect((await runner.play(game)).reason).toBe("fleet-sunk");
  const words = toBot(notes).map((line) => line.split(" ")[0]);
  expect(words.filter((word) => word === "battleship" || word === "game")).toEqual([
    "battleship",
    "game",
    "game",
    "game",
  ]);
});

test("a bot may exit after each game, and may end its lines as Windows does", async () => {
  const bot = shellBot({ end: "exit 0", place: String.raw`printf 'random\r\n'` });
  const { runner } = await refereeOf([bot, "hard"]);
  for (const game of [0, 1, 2]) expect((await runner.play(game)).reason).toBe("fleet-sunk");
});
