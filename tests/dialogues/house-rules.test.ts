import { writeFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { battleship, enter, essence, eventsIn, linesWith } from "../support/in-process.ts";
import { STANDARD_FLEET } from "../support/scripts.ts";

const RUSSIAN_FLEET = "A1 A4\nC1 C3\nC5 C7\nE1 E2\nE4 E5\nE7 E8\nG1 G1\nG3 G3\nG5 G5\nG7 G7\n";

beforeEach(() =>
  enter({
    "standard.txt": STANDARD_FLEET,
    "russian.txt": RUSSIAN_FLEET,
    "cpu.txt": "J1 J2 J3 J4 J5 J6 J7 J8 J9 J10",
  }),
);

const play = (rules, fleet, input, flags = "") =>
  battleship(`play --rules ${rules} ${fleet} ${fleet} --opponent script:cpu.txt${flags}`, input);
const prompts = (stdout) => stdout.match(/Round \d+\. [^:]*:/g);
const withRules = (rules, flags = "", input = "") => {
  writeFileSync("house.json", typeof rules === "string" ? rules : JSON.stringify(rules));
  return battleship(`play --rules house.json --seed 1${flags}`, input);
};

test("a salvo counts its shots down, and a sinking costs the other side one", async () => {
  const { stdout } = await play("salvo", "standard.txt", "I1 I2 B1 B1 B2 B3");
  expect(prompts(stdout)).toEqual([
    "Round 1. Your shot (5 shots left):",
    "Round 1. Your shot (4 shots left):",
    "Round 1. Your shot (3 shots left):",
    "Round 1. Your shot (2 shots left):",
    "Round 1. Your shot (2 shots left):",
    "Round 1. Your shot (1 shot left):",
    "Round 2. Your shot (5 shots left):",
  ]);
  expect(linesWith(stdout, /^Computer fires/)).toHaveLength(4);
});

test("a hit shoots again, and the squares beside it are shown as water", async () => {
  const { stdout } = await play("russian", "russian.txt", "G3 C2 J10");
  expect(prompts(stdout).map((prompt) => prompt.slice(0, 7))).toEqual([
    ...Array(3).fill("Round 1"),
    "Round 2",
  ]);
  const theirs = linesWith(stdout, /^ [B-H] /).map((line) => line.slice(38, 53));
  expect(theirs.slice(-7)).toEqual([
    "B  .  -  .  -  ",
    "C  -  O  -  -  ",
    "D  .  -  .  -  ",
    "E  -  -  -  -  ",
    "F  -  .  .  .  ",
    "G  -  .  O  .  ",
    "H  -  .  .  .  ",
  ]);
});

test("a game resumed in the middle of a salvo goes on as an unbroken one", async () => {
  await play("salvo", "standard.txt", "I1 I2 B1 B2 B3 B4", " --seed 1 --log whole.jsonl");
  await play("salvo", "standard.txt", "I1 I2", " --seed 1 --log parts.jsonl");
  const { stdout } = await battleship(
    "resume parts.jsonl --opponent script:cpu.txt",
    "B1 B2 B3 B4",
  );
  expect(prompts(stdout)[0]).toBe("Round 1. Your shot (3 shots left):");
  expect(essence(eventsIn("parts.jsonl"))).toEqual(essence(eventsIn("whole.jsonl")));
});

test("a fleet whose ships touch is refused, with the line and the square", async () => {
  writeFileSync("touching.txt", RUSSIAN_FLEET.replace("G1 G1", "F3 F3"));
  const { outcome, stderr } = await play("russian", "touching.txt", "");
  expect(outcome).toBe("bad-input");
  expect(stderr).toMatch(/touching\.txt:7: .*touches E1-E2 at E2; ships may not touch/);
});

test.each([
  [{ size: 12 }, 1],
  [{ size: 12, contact: "any", turn: "one-shot" }, 1],
  [{ size: 12, contact: "corners" }, 2],
  [{ size: 12, turn: "until-miss" }, 2],
])("the rule file %j is logged in format %i", async (rules, format) => {
  await withRules(rules, " --log g.jsonl");
  const [created] = eventsIn("g.jsonl");
  expect([created.format, created.rules.size]).toEqual([format, 12]);
  expect("turn" in created.rules).toBe(format === 2);
});

test("boards too wide for the terminal are stacked", async () => {
  const titles = async (size) => linesWith((await withRules({ size })).stdout, /waters/).length;
  expect([await titles(11), await titles(12)]).toEqual([1, 2]);
});

test("a fault in a rule file is named with its line, and no game begins", async () => {
  expect(await withRules('{\n  "size": 12,\n  "touching": false\n}')).toMatchObject({
    outcome: "bad-input",
    stdout: "",
    stderr: expect.stringMatching(/^house\.json:3: "touching" is not a rule/),
  });
});
