import { writeFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { ruleSets } from "../../engine/rules/presets.ts";
import { formatSquare } from "../../engine/rules/square.ts";
import { battleship, enter, eventsIn, linesWith, ofType } from "../support/in-process.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

beforeEach(() => enter(GRIDS));

const inLog = (type, player) =>
  ofType(eventsIn("g.jsonl"), type).filter((event) => event.player === player);
const shotsBy = (rules, player) =>
  inLog("shot.fired", player)
    .map(({ square }) => formatSquare(ruleSets[rules], square).replace(/\W/g, ""))
    .join(" ");

describe.each(["classic", "umbc"])("under %s", (rules) => {
  const play = (flags, input) =>
    battleship(`play --rules ${rules} random random HUMAN --log g.jsonl ${flags}`, input);

  test.each([
    "E2, F3, G9",
    "E2;F3;G9;",
    "2,E;3,F;9,G",
    "2e 3 f (9, g)",
    "E,2,F,3,G,9",
    "(E,2)(F,3)(G,9)",
    '"E","2"\n,\n"F","3"\n"G","9"',
    "# H1 first?\nE2 # or H2\nF3#H3\n#\nG9 # H4",
  ])("%j is three moves, on stdin and as a script", async (moves) => {
    writeFileSync("shots.txt", moves);
    const bytes = [...Buffer.from(moves)].map((byte) => [byte]);
    const { stderr } = await play("--opponent script:shots.txt", bytes);
    expect([shotsBy(rules, 0), shotsBy(rules, 1)]).toEqual(["E2 F3 G9", "E2 F3 G9"]);
    expect(inLog("move.refused", 0)).toEqual([]);
    expect(stderr).not.toContain("unused");
  });

  test("a refusal quotes the move as it was written, and its log is sound", async () => {
    await play("--opponent easy", "12,C; 3,K; x,y\n");
    expect(inLog("move.refused", 0)).toMatchObject([
      { input: "12,C", reason: "off-board" },
      { input: "3,K", reason: "off-board" },
      { input: "x,y", reason: "not-a-square" },
    ]);
    expect((await battleship("verify g.jsonl")).outcome).toBe("done");
  });
});

describe("under eecs183 a note gives the cause", () => {
  const notes = async (input) =>
    linesWith((await battleship("play --no-log", input)).stderr, /^stdin:\d/);

  test.each([
    ["3F, 3G, 3H", '"3F," is refused: eecs183 takes no commas or semicolons; write moves as 3F 4G'],
    ["F3 G3", '"F3" is refused: eecs183 takes the number first, then the letter, as in 3F'],
    ["# aim", '"#" is refused: eecs183 has no # comments, so the words after it are read as moves'],
    ["3 F", '"3" is refused: eecs183 takes a move without spaces or brackets, as in 3F'],
  ])("of %j, once", async (moves, note) => {
    expect(await notes(`Kim y y 1\n${moves}`)).toEqual([`stdin:2: ${note}`]);
  });

  test("of a CPU's move with one bracket", async () => {
    expect(await notes("Kim y y 3\n1A (8,A\n")).toEqual([
      'stdin:2: "(8,A" is refused: a bracket is missing; write a move as 3F or (3F)',
    ]);
  });

  test.each([
    ["2", `"2" answers the course's test menu, which play does not show; delete that line`],
    ["# Test 1", 'eecs183 has no # comments, so "# Test 1" is the name'],
  ])("of a script that begins with %j", async (first, note) => {
    expect(await notes(`\n${first}\nKim y y 4`)).toEqual([
      `stdin:2: ${note}`,
      'stdin:3: "Kim" is not y or n',
    ]);
  });

  test("of nothing, for a player called 2", async () => {
    expect(await notes(KIM_WINS.replace("Kim", "2"))).toEqual([]);
  });
});

describe("--input", () => {
  test("plays what stdin would", async () => {
    writeFileSync("moves.txt", KIM_WINS);
    const piped = await battleship("play --no-log", KIM_WINS);
    expect(await battleship("play --no-log --input moves.txt", "Bob n n 4")).toEqual(piped);
  });

  test("goes on with a saved game", async () => {
    await battleship("play --log g.jsonl", "Kim y y 3");
    writeFileSync("moves.txt", `${KIM_WINS.split("3").slice(1).join("3")} 4G`);
    const { outcome, stderr } = await battleship("resume g.jsonl --input moves.txt");
    expect(outcome).toBe("done");
    expect(stderr).toContain("moves.txt: 1 word left unused");
  });

  test("names a file that is missing, before anything is printed", async () => {
    expect(await battleship("play --input gone.txt")).toMatchObject({
      outcome: "bad-input",
      stdout: "",
      stderr: expect.stringMatching(/^gone.txt: cannot read it/),
    });
  });
});

describe("input that is not plain UTF-8", () => {
  test("plays, with one warning at its first such line", async () => {
    const latin = Buffer.from(KIM_WINS.replace("Kim", "\nRené"), "latin1");
    expect(await battleship("play --no-log", latin)).toMatchObject({
      outcome: "done",
      stderr: "stdin:2: the line is not UTF-8 text; save the file as UTF-8\n",
    });
  });

  test("is not suspected for a replacement character that was really written", async () => {
    const { stderr } = await battleship("play --no-log", KIM_WINS.replace("Kim", "K\ufffdm"));
    expect(stderr).toBe("");
  });

  test.each([
    ["--input moves.txt", "{\\rtf1\\ansi\n3F}", "this is rich text (RTF)"],
    ["--opponent script:moves.txt", "{\\rtf1\\ansi\n3F}", "this is rich text (RTF)"],
    ["--input moves.txt", "PK\x03\x04\x14", "this is a rich text document or a workbook"],
  ])("is refused for %s if it is %j", async (flags, text, cause) => {
    writeFileSync("moves.txt", text);
    expect(await battleship(`play --no-log ${flags}`)).toMatchObject({
      outcome: "bad-input",
      stderr: `moves.txt:1: ${cause}; save it as plain text\n`,
    });
  });
});
