import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ruleSets } from "../../engine/index.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { squareAt, squareWord } from "../../engine/rules/square.ts";
import { battleship, enter, textOf } from "../support/in-process.ts";
import { CLI, ROOT } from "../support/run.ts";
import { asLines, GRIDS, KIM_WINS } from "../support/scripts.ts";

/** A printed command's arguments, as a POSIX shell reads them. */
function argumentsOf(command) {
  const script = `battleship() { printf '%s\\0' "$@"; }\n${command}`;
  return execFileSync("sh", ["-c", script], { encoding: "utf8" }).split("\0").slice(0, -1);
}

/** Scripts a log, runs the printed command in its folder, and compares the two logs. */
async function playAgain(log, flags = []) {
  const scripted = await battleship(["script", log, "-o", "out", ...flags]);
  process.chdir("out");
  const played = await battleship([...argumentsOf(scripted.stdout), "--log", "../again.jsonl"]);
  process.chdir("..");
  const { stdout } = await battleship(["diff", log, "again.jsonl", "--json"]);
  return { scripted, played, difference: JSON.parse(stdout) };
}

async function expectSameAgain(args, input) {
  const first = await battleship(`play ${args} --log game.jsonl`, input);
  const { scripted, played, difference } = await playAgain("game.jsonl");
  expect(scripted.outcome).toBe("done");
  expect(difference.step).toBeNull();
  expect([played.outcome, played.stdout]).toEqual([first.outcome, first.stdout]);
  return scripted;
}

/** Every square in a seeded order, with some that are refused or repeated. */
function movesFor(rules, seed) {
  const squares = Array.from({ length: rules.size ** 2 }, (_, at) =>
    squareWord(rules, squareAt(rules.size, at)),
  );
  const extra = ["oops", "Z9", "9Z", ...squares.slice(0, 3)];
  const [left, random] = [[...squares, ...extra], seededRandom(seed, "moves")];
  return asLines([...left].map(() => left.splice(random.below(left.length), 1)[0]));
}

describe("script, then play, gives the same game and stdout", () => {
  const cases = Object.keys(ruleSets).flatMap((name) => [
    [name, "medium", "one"],
    [name, "human", "two"],
  ]);
  test.each(cases)("under %s against %s", async (name, opponent, seed) => {
    enter();
    const menu = `Kim Lee\nn n\n7\n${opponent === "human" ? 3 : 2}\n`;
    const input = (name === "eecs183" ? menu : "") + movesFor(ruleSets[name], seed);
    await expectSameAgain(`--rules ${name} --opponent ${opponent} --seed ${seed}`, input);
  });

  test.each([
    { size: 6, fleet: [3, 2], contact: "corners", turn: "salvo" },
    { extends: "eecs183", size: 9, turn: "until-miss", maxRounds: 6 },
    { extends: "umbc", name: "ours", size: 7, fleet: [2, 2] },
  ])("under the rule file %j", async (rules) => {
    enter({ "house.json": JSON.stringify(rules) });
    const menu = rules.extends === "eecs183" ? "Kim n n 1\n" : "";
    const input = menu + movesFor({ ...ruleSets[rules.extends ?? "classic"], ...rules }, "s");
    const { stdout } = await expectSameAgain("--rules house.json --opponent easy", input);
    expect(stdout).toContain("--rules rules.json");
  });

  test.each([
    ["named fleet files", "mine.txt grid2.txt --no-smore", KIM_WINS.replace("3\n", "2 3\n")],
    ["a round limit", "--max-rounds 2", KIM_WINS],
    ["input that ends early", "--seed x", "Kim yy3 3F (8, H) (8,B)"],
    ["a resignation", "--rules classic --opponent easy --name=--O'Hara$HOME", "A1 resign"],
    ["the computer first", "random random COMP --rules classic --opponent easy", "A 1 (b,2)"],
    ["a scripted opponent", "--rules classic --opponent script:shots.txt", "A1 A2 resign"],
  ])("with %s", async (_, args, input) => {
    enter({ ...GRIDS, "mine.txt": "1A 1C", "shots.txt": "B1 B2 B3" });
    await expectSameAgain(args, input);
  });
});

test("each word keeps its line, and the printed command runs as it stands", async () => {
  enter(GRIDS);
  const first = await battleship("play --log game.jsonl", KIM_WINS);
  const { stdout } = await battleship("script game.jsonl -o out");
  expect(readdirSync("out")).toEqual(["grid1.txt", "grid2.txt", "stdin.txt"]);
  expect(textOf("out/stdin.txt")).toBe(KIM_WINS);
  const script = `battleship() { "${process.execPath}" "${CLI}" "$@"; }\n${stdout}`;
  const options = { cwd: "out", encoding: "utf8", stdio: "pipe" };
  expect(execFileSync("sh", ["-c", script], options)).toBe(first.stdout);
});

test.each([
  "eecs183-fleet-sunk",
  "eecs183-round-limit-refusals-repeats",
  "classic-crashed",
  "classic-forfeit-in-setup",
  "classic-too-many-refusals",
])("the released log %s is played again", async (name) => {
  enter();
  const { scripted, difference } = await playAgain(join(ROOT, `tests/fixtures/${name}.jsonl`));
  expect([scripted.outcome, difference.step]).toEqual(["done", null]);
});

test("--step stops the script there", async () => {
  enter(GRIDS);
  await battleship("play --log game.jsonl", KIM_WINS);
  const { played, difference } = await playAgain("game.jsonl", ["--step", "5"]);
  expect([played.outcome, difference.step]).toEqual(["input-ended", 6]);
});

test("a file that holds something else is replaced only by --force", async () => {
  enter(GRIDS);
  await battleship("play --log game.jsonl", KIM_WINS);
  const refused = await battleship("script game.jsonl -o .");
  expect([refused.outcome, existsSync("stdin.txt")]).toEqual(["bad-input", false]);
  expect(refused.stderr).toContain("grid1.txt: it exists and holds something else");
  expect((await battleship("script game.jsonl -o . --force")).outcome).toBe("done");
});

test("a file that cannot be written is named once, with the cause", async () => {
  enter(GRIDS);
  await battleship("play --log game.jsonl", KIM_WINS);
  mkdirSync(join("out", "stdin.txt"), { recursive: true });
  expect(await battleship("script game.jsonl -o out --force")).toMatchObject({
    outcome: "failed",
    stderr: `${join("out", "stdin.txt")}: cannot write it: it is a folder, not a file\n`,
  });
});

test("a log cannot have a file written outside the folder", async () => {
  enter(GRIDS);
  await battleship("play --log game.jsonl", KIM_WINS);
  writeFileSync("odd.jsonl", textOf("game.jsonl").replace("grid1.txt", "../outside.txt"));
  const { scripted, difference } = await playAgain("odd.jsonl");
  expect([existsSync("outside.txt"), difference.step]).toEqual([false, null]);
  expect(scripted.stderr).toContain('The menu will ask about grid1.txt, not "../outside.txt"');
});

test("a step that no script can give is named, and the command fails", async () => {
  enter();
  await battleship("play --rules classic --opponent easy --log game.jsonl", "A1 resign");
  writeFileSync("late.jsonl", textOf("game.jsonl").replace("resigned", "timed-out"));
  const { scripted, difference } = await playAgain("late.jsonl");
  expect([scripted.outcome, difference.step]).toEqual(["failed", 5]);
  expect(scripted.stderr).toContain("No script can give step 5");
});
