import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readLog } from "../../engine/index.ts";
import { battleship, enter, eventsIn, ofType, textOf } from "../support/in-process.ts";
import { asLines, everySquare, GRIDS, KIM_WINS, STANDARD_FLEET } from "../support/scripts.ts";

const shotsIn = (log) =>
  ofType(eventsIn(log), "shot.fired").map(({ player, square, result }) => [
    player,
    square,
    result !== "miss",
  ]);

let count = 0;
/** Imports a text. `log` is the file that it was to save. */
async function importText(text, flags = "") {
  const log = `imported-${++count}.jsonl`;
  writeFileSync("out.txt", text);
  return { log, ...(await battleship(`import out.txt --log ${log} ${flags}`.trim())) };
}

const printed = async (words, input) =>
  (await battleship(`play --no-log ${words}`.trim(), input)).stdout;
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split("\n").length;

describe("our own output gives the same shots", () => {
  const shuffled = (rules, seed) =>
    fc.sample(fc.shuffledSubarray(everySquare(rules), { minLength: 64 }), { seed, numRuns: 1 })[0];

  test.each([
    ["eecs183", "", "Mary Ann\nn n 1 12B 9Z"],
    ["eecs183", "--opponent hard", "CPU n n 2"],
    ["eecs183", "--max-rounds 64", "Kim n n 2"],
    ["eecs183", "", "Kim n n 3"],
    ["umbc", "random random HUMAN", "Z 99"],
    ["umbc", "--opponent easy", ""],
    ["umbc", "--opponent human --name Kim --opponent-name Lee", ""],
  ])("with no fleet file: %s %s", async (rules, flags, menu) => {
    enter();
    for (const seed of [1, 2, 3]) {
      const [log, moves] = [`${seed}.jsonl`, shuffled(rules, seed)];
      const play = `play --rules ${rules} --seed ${seed} --log ${log} ${flags}`.trim();
      const { stdout } = await battleship(
        play,
        `${menu}\n${asLines([...moves, ...moves.toReversed()])}`,
      );
      const result = await importText(stdout, /--max-rounds \d+/.exec(flags)?.[0]);
      expect(result.stderr).toContain("a fleet that fits what was printed");
      expect(result.outcome, result.stderr).toBe("done");
      expect(shotsIn(result.log)).toEqual(shotsIn(log));
      expect(readLog(textOf(result.log)).fault).toBeNull();
      expect(ofType(eventsIn(result.log), "game.ended")).toHaveLength(
        ofType(eventsIn(log), "game.ended").length,
      );
    }
  });

  test("with the fleet files, the events are the same", async () => {
    enter(GRIDS);
    const result = await importText((await battleship("play --log own.jsonl", KIM_WINS)).stdout);
    const [own, imported] = ["own.jsonl", result.log].map((log) =>
      eventsIn(log)
        .slice(1)
        .map((event) => ({ ...event, at: 0, line: 0 }))
        // What was typed for a refused move is not printed, so neither is why it names no square.
        .map((event) =>
          event.type === "move.refused" ? { ...event, input: 0, reason: 0 } : event,
        ),
    );
    expect(imported).toEqual(own);
    expect(result.stdout).toBe("out.txt: 5 shots, all by the rules. Kim wins in 3 rounds.\n");
    expect(result.stderr).toBe(`Log: ${result.log}\n`);
  });

  test("two imports of one text do not differ", async () => {
    enter(GRIDS);
    const text = await printed("", KIM_WINS);
    const [one, other] = [await importText(text), await importText(text)];
    expect((await battleship(`diff ${one.log} ${other.log}`)).outcome).toBe("done");
  });

  test("named fleets tell which of two people is which", async () => {
    enter({ "a.txt": STANDARD_FLEET, "b.txt": "J1 J2" });
    const flags = "--rules umbc a.txt b.txt HUMAN --opponent human --name Kim --opponent-name Lee";
    const result = await importText(await printed(flags, "J1 A1 J2"), "a.txt b.txt");
    expect(result.stdout).toContain("3 shots, all by the rules. Kim wins");
  });
});

describe("the first contradiction is placed, and the game so far is saved", () => {
  test.each([
    [
      "Kim (3,G) hit",
      "Kim (3,G) miss",
      "Kim's shot at (3,G) is called a miss, but grid2.txt has the ship (3,F)-(3,H) there",
      3,
    ],
    [
      "CPU (8,H) miss",
      "CPU (8,H) hit",
      "CPU's shot at (8,H) is called a hit, but grid1.txt has no ship there",
      4,
    ],
    [
      "a Submarine",
      "a Carrier",
      "the ship that sinks is 3 squares long, a Submarine, but is called a Carrier",
      5,
    ],
    [
      "attack at (1,A)",
      "attack at (2,A)",
      "the CPU fired at (1,A), but another square is reported",
      2,
    ],
    [
      "1   O   *   -",
      "1   O   *   *",
      "the grid of Kim's waters shows a ship at (1,C), but grid1.txt has none there",
      2,
    ],
    [
      "1   O   *",
      "1   X   *",
      "the grid of Kim's waters shows a miss at (1,A), where it should show a hit",
      2,
    ],
    ["in 3 rounds", "in 2 rounds", "the game took 3 rounds, but the ending counts 2", 5],
    [
      "winner is Kim",
      "winner is CPU",
      'Kim wins in 3 rounds, but the ending says "Game over, winner is CPU in 3 rounds"',
      5,
    ],
    [
      "winner is Kim in 3 rounds",
      "winner is CPU",
      'Kim wins in 3 rounds, but the ending says "Game over, winner is CPU"',
      5,
    ],
    [
      "winner is Kim in 3 rounds",
      "CPU wins!",
      'Kim wins in 3 rounds, but the ending says "Game over, CPU wins!"',
      5,
    ],
    [
      "Kim enter your move: \nKim (3,H) hit",
      "Thanks for playing",
      "the game is ended after 2 rounds of 20, with ships of both fleets afloat",
      4,
    ],
    [
      "Kim enter your move: \nKim (3,H) hit",
      "Game over",
      "the game is ended after 2 rounds of 20, with ships of both fleets afloat",
      4,
    ],
    [
      "Game over",
      "CPU (2,B) miss",
      "Kim wins in round 3, yet the program goes on with the result of CPU's shot",
      5,
    ],
    ["Kim (3,G) hit", "CPU (3,G) miss", "it is Kim's turn, but CPU moves", 2],
    ["CPU (8,H) miss", "CPU (9,H) miss", "CPU's shot is taken, though it is off the board", 4],
  ])("%s → %s", async (right, wrong, cause, shots) => {
    enter(GRIDS);
    const text = await printed("", KIM_WINS);
    const { outcome, stderr, log } = await importText(text.replace(right, wrong));
    expect([outcome, stderr]).toEqual([
      "failed",
      `Log: ${log}\nout.txt:${lineOf(text, right)}: ${cause}\n`,
    ]);
    expect(shotsIn(log)).toHaveLength(shots);
    expect(readLog(textOf(log)).fault).toBeNull();
  });

  test.each([
    ["Kim (3,F) hit", "3: Kim's move is (4,D), but the shot falls at (3,F)"],
    ["Kim you entered an invalid position", "2: Kim's move (4,D) is valid, but is refused"],
  ])("an echoed move is held against %j", async (answer, cause) => {
    enter(GRIDS);
    const { stderr } = await importText(
      `Starting game with EASY AI\nKim enter your move: 4D\n${answer}\n`,
    );
    expect(stderr).toContain(`out.txt:${cause}\n`);
  });

  test("the fleet files beside the text go before those of the current folder", async () => {
    enter(GRIDS);
    const text = await printed("", KIM_WINS);
    mkdirSync("kim");
    writeFileSync("kim/out.txt", text);
    expect((await battleship("import kim/out.txt --no-log")).outcome).toBe("done");
    writeFileSync("kim/grid2.txt", "8A 8B");
    expect((await battleship("import kim/out.txt --no-log")).stderr).toMatch(
      /is called a hit, but kim.grid2.txt has no ship there/,
    );
  });

  test("with no file, it is the first claim that no fleet fits", async () => {
    enter();
    const text = "Kim enter your move:\nKim (1,A) hit\nCongratulations Kim! You sunk a Destroyer\n";
    const { stderr } = await importText(text);
    expect(stderr).toMatch(/^out.txt:[23]: .*no legal fleet fits/m);
  });

  test("a fleet may not be random after a y that was echoed, or is in stdin.txt", async () => {
    enter(GRIDS);
    const text = await printed("--seed 1", "Kim y n 3 3F");
    expect((await importText(text)).outcome).toBe("done");
    const cause = "a random fleet is made for CPU, whose fleet was to come from grid2.txt";
    expect((await importText(text.replaceAll("(y or n): ", "$&y"))).stderr).toContain(cause);
    writeFileSync("stdin.txt", "2\nKim y y 3 3F");
    expect((await importText(text)).stderr).toContain(
      `out.txt:${lineOf(text, "Generating")}: ${cause}`,
    );
  });
});

describe("what real programs print", () => {
  const TEST_MENU =
    "1) Execute testing functions in test.cpp\n2) Execute battleship() function\nChoice --> ";
  const FLOOD = "Kim you entered an invalid input\nKim enter your move: \n".repeat(50_000);

  test.each([
    ["the test menu", (text) => TEST_MENU + text],
    ["no blank lines", (text) => text.replace(/ +/g, " ").replace(/\s*\n\s*/g, "\n")],
    ["a space in positions", (text) => text.replace(/\((\d),/g, "($1, ")],
    ["no line end after a sinking", (text) => text.replace("Submarine\n", "Submarine")],
    ["CRLF in UTF-16", (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le")],
    ["colours", (text) => text.replace(/hit|O /g, "\x1b[31m$&\x1b[0m")],
    ["tput's colours", (text) => text.replace(/hit|O /g, "\x1b[31m$&\x1b(B\x1b[m")],
    ["lines of its own", (text) => text.replaceAll("Your grid", "DEBUG 7\n$&")],
  ])("%s", async (_, change) => {
    enter(GRIDS);
    const { stdout } = await importText(change(await printed("", KIM_WINS)));
    expect(stdout).toBe("out.txt: 5 shots, all by the rules. Kim wins in 3 rounds.\n");
  });

  test("an invisible character is named, and changes nothing", async () => {
    enter(GRIDS);
    const { outcome, stderr } = await importText(
      (await printed("", KIM_WINS)).replace("hit", "h\u200bit"),
    );
    expect([outcome, stderr]).toEqual([
      "done",
      expect.stringContaining("a zero-width space, U+200B"),
    ]);
  });

  test.each([
    ["", KIM_WINS],
    ["--rules umbc --seed 1", "A1 A2 A3 A4"],
  ])("a text whose start has scrolled away is never contradicted: %s", async (flags, input) => {
    enter(flags ? {} : GRIDS);
    const lines = (await printed(flags, input)).split("\n");
    for (let first = 0; first < lines.length; first += 3) {
      const { outcome, stderr } = await importText(lines.slice(first).join("\n"));
      if (outcome !== "done")
        expect([outcome, stderr]).toEqual([
          "bad-input",
          expect.stringMatching(/start of the game is missing|does not look like/),
        ]);
    }
  });

  test("words that are not understood contradict nothing, and a course file can give them", async () => {
    enter({ "course.json": '{ "extends": "umbc", "says": { "miss": "Splash at {square}" } }' });
    const text = (await printed("--rules umbc --seed 1", "A1 A2 A3 A4")).replaceAll(
      "You have missed",
      "Splash",
    );
    expect(await importText(text)).toMatchObject({
      outcome: "bad-input",
      stderr: expect.stringContaining("not understood"),
    });
    expect((await importText(text, "--course course.json")).outcome).toBe("done");
  });

  test("echoed input, which gives a refused move its text", async () => {
    enter(GRIDS);
    const words = KIM_WINS.split("\n");
    const text = (await printed("", KIM_WINS)).replace(
      /(: |--> )\n/g,
      (_, prompt) => `${prompt}${words.shift()}\n`,
    );
    const { log, outcome } = await importText(text);
    expect([outcome, shotsIn(log).length]).toEqual(["done", 5]);
    expect(ofType(eventsIn(log), "move.refused")).toMatchObject([
      { input: "9Z", reason: "off-board" },
    ]);
  });

  test("an X on a hit square that is shot again is a note", async () => {
    enter(GRIDS);
    const text = await printed("", "Kim y y 3 3F 1A 8A 1A");
    const at = text.lastIndexOf("1   O");
    const { outcome, stderr } = await importText(`${text.slice(0, at)}1   X${text.slice(at + 5)}`);
    expect(outcome).toBe("done");
    expect(stderr).toMatch(/^out.txt:\d+: a second shot at \(1,A\) turns its hit into a miss/);
  });

  test.each(["Game over, it is a tie", ""])("the ending %j gets a warning", async (ending) => {
    enter(GRIDS);
    const text = (await printed("", KIM_WINS)).replace(/Game over.*/, ending);
    const { outcome, stderr } = await importText(text);
    expect(outcome).toBe("done");
    expect(stderr).toMatch(/^out.txt:\d+: the winner is not checked/);
  });

  test("output that never ends, on stdin too", async () => {
    enter(GRIDS);
    const text = await printed("", "Kim y y 3 3F 1A");
    async function* endless() {
      for (yield text; ;) yield FLOOD;
    }
    const { stdout, stderr } = await battleship("import -", endless());
    expect(stdout).toBe("stdin: 2 shots, all by the rules. Round 2, Kim to move.\n");
    expect(stderr).toContain("only the first 2 MiB are read");
    expect(ofType(eventsIn(`logs/${readdirSync("logs")[0]}`), "move.refused")).toEqual([]);
  });

  test("a text that is cut anywhere contradicts nothing", async () => {
    enter(GRIDS);
    const text = (await printed("", KIM_WINS)).replace(/ +/g, " ");
    for (let length = text.indexOf("Kim (3,H)") - 150; length < text.length; length += 3) {
      writeFileSync("out.txt", text.slice(0, length));
      const { outcome, stderr } = await battleship("import out.txt --no-log");
      expect(outcome, `${text.slice(length - 20, length)}: ${stderr}`).toBe("done");
    }
  });
});

test("any bytes give a sound log or a placed error", async () => {
  enter({ "a.txt": STANDARD_FLEET });
  const games = [
    await printed("--seed 1", `Kim n n 2 ${everySquare("eecs183").slice(0, 5).join(" ")}`),
    await printed("--rules umbc --seed 1 a.txt a.txt", "A1 A2 J9"),
  ].map((text) => text.split("\n").filter(Boolean));
  const mangled = games.map((lines) =>
    fc
      .array(
        fc.tuple(fc.nat(lines.length - 1), fc.oneof(fc.constantFrom("", ...lines), fc.string())),
        { maxLength: 6 },
      )
      .map((edits) => edits.reduce((all, [at, line]) => all.with(at, line), lines).join("\n")),
  );
  const property = fc.asyncProperty(fc.oneof(fc.uint8Array(), ...mangled), async (bytes) => {
    const { outcome, stderr, log } = await importText(bytes);
    if (outcome !== "done") expect(stderr).toMatch(/^out\.txt:\d+: /m);
    if (outcome !== "bad-input") expect(readLog(textOf(log)).fault).toBeNull();
  });
  await fc.assert(property, { numRuns: 90 });
});

test("an existing log is not overwritten, and a text with no game is refused", async () => {
  enter({ "out.txt": "Hello\nworld\n", "old.jsonl": "" });
  expect((await battleship("import out.txt --log old.jsonl")).stderr).toContain(
    "never overwritten",
  );
  expect(await battleship("import out.txt")).toMatchObject({
    outcome: "bad-input",
    stderr: expect.stringMatching(
      /^out.txt:2: this does not look like a game of eecs183 or umbc: it begins with "Hello".*--course\n$/,
    ),
  });
});
