import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { battleship, enter, eventsIn, linesWith, textOf } from "../support/in-process.ts";
import { run } from "../support/run.ts";
import { asLines, GRIDS, KIM_WINS } from "../support/scripts.ts";

let lines;

beforeEach(async () => {
  enter(GRIDS);
  await battleship("play --log g.jsonl", KIM_WINS);
  lines = textOf("g.jsonl").trimEnd().split("\n");
});

const edit = (index, from, to) => () => lines.with(index, lines[index].replace(from, to));

describe.each([
  ["a gap", () => lines.toSpliced(6, 1), 7, "a gap"],
  ["a repeat", () => lines.toSpliced(6, 0, lines[5]), 7, "a repeat"],
  ["a shot out of turn", edit(6, '"player":0', '"player":1'), 7, "out of turn"],
  ["a false result", edit(6, '"hit"', '"miss"'), 7, "but a ship lies there"],
  ["a wrong winner", edit(9, '"winner":0', '"winner":1'), 10, "the winner is player 0"],
  ["an event after the end", () => [...lines, lines[7].replace(":7", ":10")], 11, "after the end"],
  ["broken JSON", edit(6, /.{9}$/, ""), 7, "broken JSON"],
  ["an unknown event", edit(6, "shot.fired", "mine.laid"), 7, "upgrade"],
])("%s", (_, damage, line, cause) => {
  const fault = expect.stringMatching(new RegExp(`^bad.jsonl:${line}: .*${cause}.*\n$`));
  beforeEach(() => writeFileSync("bad.jsonl", asLines(damage())));

  test("is found by verify, and refused by replay and resume", async () => {
    expect(await battleship("verify bad.jsonl")).toMatchObject({
      outcome: "failed",
      stdout: fault,
    });
    for (const command of ["replay bad.jsonl", "resume bad.jsonl", "replay bad.jsonl --step 50"]) {
      const refused = { outcome: "failed", stdout: "", stderr: fault };
      expect(await battleship(command, "8A")).toMatchObject(refused);
    }
    expect(textOf("bad.jsonl")).toBe(asLines(damage()));
  });

  test("leaves the steps before it to replay and branch from, with a warning", async () => {
    expect(await battleship("replay bad.jsonl --step 5")).toMatchObject({
      outcome: "done",
      stderr: fault,
    });
    await battleship("resume bad.jsonl --step 5 --log saved.jsonl", "3G 8H 3H");
    expect(eventsIn("saved.jsonl").at(-1)).toMatchObject({ seq: 9, winner: 0 });
  });
});

describe("a folder", () => {
  beforeEach(() => {
    mkdirSync("class/inner.jsonl", { recursive: true });
    writeFileSync("class/a.jsonl", asLines(lines));
    writeFileSync("class/b.jsonl", asLines(edit(2, '"row":2', '"row":3')()));
    writeFileSync("class/c.jsonl", `${asLines(lines.slice(0, 5))}{"seq":5,`);
    writeFileSync("class/d.jsonl", "");
    writeFileSync("class/notes.txt", "not a log");
  });

  test("gives the first fault of each log, warns of a torn line, and is not written", async () => {
    const before = readdirSync("class");
    const { outcome, stdout, stderr } = await battleship("verify class g.jsonl");
    expect(outcome).toBe("failed");
    expect(stdout).toMatch(/^class.b.jsonl:3: illegal fleet: .*diagonal.*\nclass.d.jsonl:1: .*\n$/);
    expect(stderr).toMatch(/^class.c.jsonl:6: .*torn.*\n5 logs checked, 2 with a fault.\n$/);
    expect(readdirSync("class")).toEqual(before);
  });

  test("says so if it holds no log", async () => {
    const { stderr } = await battleship("verify class/inner.jsonl");
    expect(stderr).toContain("inner.jsonl: there is no .jsonl file directly in this folder");
  });

  test("holds the same logs for verify as for review, and none that macOS hides there", async () => {
    mkdirSync("zip/folder.jsonl", { recursive: true });
    for (const name of ["a.jsonl", "B.JSONL"]) writeFileSync(`zip/${name}`, asLines(lines));
    writeFileSync("zip/._a.jsonl", "\0\x05\x16\x07");
    expect(await battleship("verify zip")).toMatchObject({
      outcome: "done",
      stderr: "2 logs checked, no fault.\n",
    });
    const { stdout } = await run(["review", "zip", "--json"], { cwd: process.cwd() });
    expect(JSON.parse(stdout)).toMatchObject({ logs: 2, skipped: [] });
  });

  test("gives a row of JSON for each log", async () => {
    const { stdout } = await battleship("verify class --json");
    const sound = { ok: true, fault: null, players: ["Kim", "CPU"] };
    const unfinished = { over: false, winner: null, reason: null, refused: 0 };
    const won = { over: true, winner: 0, reason: "fleet-sunk", rounds: 3, refused: 1 };
    expect(linesWith(stdout, /./).map((row) => JSON.parse(row))).toMatchObject([
      { file: "class/a.jsonl", ...sound, ...won },
      { file: "class/b.jsonl", ok: false, fault: expect.stringContaining("b.jsonl:3: illegal") },
      { file: "class/c.jsonl", ...sound, ...unfinished, rounds: 1 },
      { file: "class/d.jsonl", ok: false, players: null, ...unfinished },
    ]);
  });
});

describe("a missing file", () => {
  const cause = "gone.jsonl: cannot read it: no such file or directory";

  test("has a row, and so have the logs beside it", async () => {
    const { outcome, stdout, stderr } = await battleship("verify gone.jsonl g.jsonl --json");
    expect([outcome, stderr]).toEqual(["bad-input", `${cause}\n2 logs checked, 1 with a fault.\n`]);
    expect(linesWith(stdout, /./).map((row) => JSON.parse(row))).toMatchObject([
      { file: "gone.jsonl", ok: false, fault: cause, players: null },
      { file: "g.jsonl", ok: true, winner: 0 },
    ]);
  });

  test("is named on stderr alone, where no table is asked for", async () => {
    const expected = { outcome: "bad-input", stdout: "", stderr: `${cause}\n` };
    expect(await battleship("verify gone.jsonl")).toMatchObject(expected);
  });
});

test("in a table for a spreadsheet, a name like a formula stays text", async () => {
  await battleship("play --log sum.jsonl", KIM_WINS.replace("Kim", "=1+1"));
  expect(linesWith((await battleship("verify sum.jsonl gone --csv")).stdout, /./)).toEqual([
    "file,ok,fault,player0,player1,over,winner,reason,rounds,refused",
    "sum.jsonl,true,,'=1+1,CPU,true,0,fleet-sunk,3,1",
    "gone,false,gone: cannot read it: no such file or directory,,,false,,,0,0",
  ]);
});

test("a spreadsheet's file has a byte-order mark, and stdout has none", async () => {
  await battleship("play --log zoe.jsonl", KIM_WINS.replace("Kim", "Zoë"));
  const { stdout } = await battleship("verify zoe.jsonl --csv --spreadsheet out.csv");
  expect(stdout).toMatch(/^file,.*\nzoe.jsonl,true,,Zoë,/);
  expect(textOf("out.csv")).toBe(`\ufeff${stdout}`);
});

test("a log is never taken for the spreadsheet's name", async () => {
  await expect(battleship("verify --spreadsheet a.jsonl b.jsonl")).rejects.toThrow("end in .csv");
});

test("sound logs print nothing on stdout, finished or not", async () => {
  writeFileSync("begun.jsonl", asLines(lines.slice(0, 1)));
  expect(await battleship("verify .")).toMatchObject({
    outcome: "done",
    stdout: "",
    stderr: "2 logs checked, no fault.\n",
  });
});

test("many logs show progress", async () => {
  for (let copy = 1; copy < 500; copy++) writeFileSync(`${copy}.jsonl`, lines[0]);
  const { stderr } = await battleship("verify .");
  expect(linesWith(stderr, /of 500 logs/)).toHaveLength(10);
});
