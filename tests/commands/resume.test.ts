import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { battleship, enter, essence, eventsIn, textOf } from "../support/in-process.ts";
import { asLines, everySquare, GRIDS, KIM_WINS } from "../support/scripts.ts";

beforeEach(() => enter(GRIDS));

const firstLines = (file, count) => asLines(textOf(file).split("\n").slice(0, count));

/** What stdin still holds for a game that has got as far as `events`. */
function movesAfter(events, moves) {
  const { players } = events[0];
  const made = events.filter(({ seq, player }) => seq > 2 && players[player]?.kind === "human");
  return asLines(moves.slice(made.length));
}

const COMPUTER_HIT = { player: 1, result: "hit" };

/** Long enough for medium to work through a queue; the expert is slow. */
const ROUNDS = {
  easy: 5,
  medium: 16,
  hard: 8,
  expert: 2,
  admiral: 3,
  human: 4,
  "script:cpu.txt": 5,
};

describe.each(["eecs183", "umbc", "classic"])("under %s", (rules) => {
  test.each(Object.entries(ROUNDS))("a game with %s goes on from any step", async (who, rounds) => {
    const [first, ...rest] = everySquare(rules);
    const moves = [first, "zz", first, ...rest];
    writeFileSync("cpu.txt", [first, first, ...rest].join(" "));
    const menu = rules === "eecs183" ? "Kim n n 1\n" : "";
    const flags = `--rules ${rules} --opponent ${who} --max-rounds ${rounds} --seed resume`;
    const whole = await battleship(`play ${flags} --log whole.jsonl`, menu + asLines(moves));
    const events = eventsIn("whole.jsonl");
    expect(events.at(-1).type).toBe("game.ended");
    if (who === "medium") expect(events).toContainEqual(expect.objectContaining(COMPUTER_HIT));

    const again = who.startsWith("script") ? ` --opponent ${who}` : "";
    for (let count = 3; count < events.length; count++) {
      writeFileSync("cut.jsonl", firstLines("whole.jsonl", count));
      const input = movesAfter(events.slice(0, count), moves);
      const { outcome, stdout } = await battleship(`resume cut.jsonl${again}`, input);
      expect(outcome).toBe("done");
      expect(essence(eventsIn("cut.jsonl"))).toEqual(essence(events));
      if (rules === "eecs183") expect(whole.stdout.slice(-stdout.length)).toBe(stdout);
      else expect(stdout.split("\n").at(-2)).toBe(whole.stdout.split("\n").at(-2));
    }
  });
});

test("a log cut anywhere resumes to the same game, unless it lacks a fleet", async () => {
  writeFileSync("grid2.txt", "3F 3G");
  const moves = ["3F", "9Z", "3G"];
  await battleship("play --seed cut --log whole.jsonl", `Zoë🚢 y y 2\n${asLines(moves)}`);
  const [bytes, events] = [readFileSync("whole.jsonl"), eventsIn("whole.jsonl")];
  const lineEnds = [...bytes.keys()].filter((at) => bytes[at] === 10);

  // Every cut beside a line's end or inside a character, and a sample of the others, which are alike.
  const isTelling = (size) =>
    size % 23 === 0 || bytes[size] > 127 || lineEnds.some((end) => Math.abs(size - end) <= 2);

  for (const size of [...bytes.keys(), bytes.length].filter(isTelling)) {
    writeFileSync("cut.jsonl", bytes.subarray(0, size));
    rmSync("cut.jsonl.torn", { force: true });
    const whole = lineEnds.filter((end) => end <= size).length;
    const input = whole < 3 ? "" : movesAfter(events.slice(0, whole), moves);
    const { outcome, stderr } = await battleship("resume cut.jsonl", input);
    if (whole < 3) {
      expect(outcome).toBe("failed");
      expect(stderr).toMatch(
        /cut.jsonl:\d: the log (holds no whole event|ends before both fleets)/,
      );
      expect(readFileSync("cut.jsonl").equals(bytes.subarray(0, size))).toBe(true);
      continue;
    }
    expect(outcome).toBe("done");
    expect(JSON.stringify(essence(eventsIn("cut.jsonl")))).toBe(JSON.stringify(essence(events)));
    const torn = existsSync("cut.jsonl.torn") ? readFileSync("cut.jsonl.torn", "utf8") : "";
    expect(torn).toBe(bytes.subarray(lineEnds[whole - 1] + 1, size).toString());
  }
});

describe("given a finished game", () => {
  let original;
  beforeEach(async () => {
    await battleship("play --log g.jsonl", KIM_WINS);
    original = textOf("g.jsonl");
  });

  test("resume tells the ending again and changes nothing", async () => {
    const { outcome, stdout, stderr } = await battleship("resume g.jsonl");
    expect(outcome).toBe("done");
    expect(stdout).toMatch(/^Game over, winner is Kim/);
    expect(stderr).toContain("g.jsonl: the game is over already");
    expect(textOf("g.jsonl")).toBe(original);
  });

  test("a branch keeps the steps so far, goes its own way and leaves the old log", async () => {
    const { stderr } = await battleship("resume g.jsonl --step 4 --log new/b.jsonl", "8A 1B");
    expect(stderr).toContain("going on after step 4. Round 2, Kim to move.");
    expect(firstLines("new/b.jsonl", 5)).toBe(firstLines("g.jsonl", 5));
    expect(eventsIn("new/b.jsonl").at(-1)).toMatchObject({ seq: 7, winner: 1 });
    expect(textOf("g.jsonl")).toBe(original);
  });

  test("another kind of opponent may take over, with a warning", async () => {
    const { stderr } = await battleship("resume g.jsonl --step 3 --log b.jsonl --opponent hard");
    expect(stderr).toContain("the log names player 1 as human, but hard plays on");
    expect(stderr).toContain("To go on: battleship resume b.jsonl --opponent hard");
    expect(eventsIn("b.jsonl").at(-1)).toMatchObject({ seq: 4, type: "shot.fired", player: 1 });
  });

  test("the person at stdin takes over from a computer in the first seat", async () => {
    writeFileSync("g.jsonl", original.replace('"human"', '"expert"'));
    const { stderr } = await battleship("resume g.jsonl --step 2 --log b.jsonl");
    expect(stderr).toContain("the log names player 0 as expert, but human plays on");
  });

  test.each([
    ["--step 4", "--step needs --log NEW"],
    ["--step 1 --log b.jsonl", "--step 1 is in setup; branch from step 2 or later"],
    ["--step 10 --log b.jsonl", "has steps 0 to 9"],
    ["--step 4 --log g.jsonl", "g.jsonl: it already exists"],
  ])("resume %s is refused, and writes nothing", async (flags, cause) => {
    const { outcome, stderr } = await battleship(`resume g.jsonl ${flags}`, "8A");
    expect([outcome, stderr]).toEqual(["bad-input", expect.stringContaining(cause)]);
    expect(readdirSync(".").sort()).toEqual(["g.jsonl", ...Object.keys(GRIDS)]);
    expect(textOf("g.jsonl")).toBe(original);
  });

  test.each([
    ["script", "script:FILE"],
    ["bot", "cmd:COMMAND"],
  ])("a %s has to be named again", async (kind, form) => {
    const log = firstLines("g.jsonl", 4).replace('"CPU","kind":"human"', `"CPU","kind":"${kind}"`);
    writeFileSync("g.jsonl", log);
    const { outcome, stderr } = await battleship("resume g.jsonl");
    expect([outcome, stderr]).toEqual(["bad-input", expect.stringContaining(`--opponent ${form}`)]);
  });
});
