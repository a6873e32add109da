import { describe, expect, test } from "vitest";
import { checkProgram } from "../../engine/check/check-program.ts";
import { courseFrom, findConflict } from "../../engine/check/courses/courses.ts";
import { readCourseFile } from "../../engine/formats/course-file.ts";
import { writeLog } from "../../engine/formats/log.ts";
import { readLog } from "../../engine/index.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { HANG, OPTIONS } from "./classroom.ts";
import { FILES, play } from "./students/any-course.js";

/** The program runs in this process and answers at once, so no wait takes any time. */
function check(kind, bugs = [], { file = FILES[kind], rewrite = (text) => text } = {}) {
  let starts = 0;
  function start() {
    const running = { output: "", run: null, responds: async () => running.run !== null };
    const say = (text) => (running.output += rewrite(text));
    const hang = () => {
      throw HANG;
    };
    const game = play(
      kind,
      { say, hang, below: seededRandom(process.env.LUCK ?? "", starts++).below },
      (bug) => bugs.includes(bug),
    );
    const runOf = (end, exitCode = null, stderr = "") => ({
      stdout: running.output,
      stderr,
      end,
      exitCode,
      crash: null,
    });
    let isHung = false;
    running.type = (line) => {
      try {
        if (isHung) return;
        const { value, done } = game.next(line?.slice(0, -1));
        if (done) running.run = runOf("exited", 0);
        else say(value);
      } catch (error) {
        if (error === HANG) isHung = true;
        else running.run = runOf("exited", 1, String(error));
      }
    };
    running.endInput = () => isHung || (running.run ??= runOf("exited", 0));
    running.stop = (end) => running.run ?? runOf(end);
    running.type();
    return running;
  }
  const program = { start, isPinned: false, deadline: new AbortController().signal };
  return checkProgram(courseFrom(file), program, OPTIONS);
}

test.each(Object.keys(FILES))("a sound game with the opponent %s gets full marks", async (kind) => {
  const rewrite = (text) => `\x1b[32m${text.toUpperCase().replaceAll(" ", "  ")}\x1b[0m`;
  const report = await check(kind, [], { rewrite });
  expect(report).toMatchObject({
    ok: true,
    notes: [],
    score: report.maxScore,
    passed: report.cases,
  });
  if (kind !== "none") expect(readLog(writeLog(report.game)).events.at(-1).type).toBe("game.ended");
});

test.each([
  ["computer", "overlap", "invalid-ship"],
  ["computer", "sticks-out", "invalid-ship"],
  ["computer", "edge", "valid-ship"],
  ["computer", "off-board", "invalid-move"],
  ["computer", "crash", "crash"],
  ["computer", "hang", "hang"],
  ["computer", "computer-blind", "result"],
  ["computer", "repeat-counts", "repeat"],
  ["computer", "wrong-winner", "winner"],
  ["computer", "late-end", "late-end"],
  ["human", "touching", "invalid-ship"],
  ["human", "two-results", "result-twice"],
  ["human", "sinks-early", "sinking"],
  ["human", "silent-sinking", "sinking"],
  ["human", "ship-name", "ship-name"],
  ["human", "repeat-counts", "repeat"],
  ["human", "early-end", "early-end"],
  ["human", "wrong-winner", "winner"],
  ["human", "plays-on", "late-end"],
  ["human", "fussy", "valid-ship"],
  ["human", "last-row", "valid-move"],
  ["none", "crash", "crash"],
  ["none", "sinks-early", "sinking"],
  ["none", "ship-name", "ship-name"],
  ["none", "late-end", "late-end"],
  ["none", "extra-shot", "round-limit"],
])("with the opponent %s, %s is one finding: %s", async (kind, bug, rule) => {
  const report = await check(kind, [bug]);
  expect([report.error, report.findings.map(({ check }) => check)]).toEqual([null, [rule]]);
});

test("a computer may fire first, and tell its results in words that only `says` lists", async () => {
  const file = {
    ...FILES.computer,
    computer: { shot: "I fire at {square}", sunk: "I sank your {ship}" },
  };
  const rewrite = (text) => text.replace(/^I fire at \w+\. /, "$&\nIt is a ");
  expect(await check("computer", ["goes-first"], { file, rewrite })).toMatchObject({
    ok: true,
    notes: [],
  });
});

test("a hidden fleet that lacks a ship is one finding, however it shows", async () => {
  expect((await check("none", ["ship-short"])).findings).toMatchObject([{ isMarked: true }]);
});

test("a finding is shrunk where the program repeats itself, and keeps the conversation", async () => {
  const [finding] = (await check("human", ["sinks-early"])).findings;
  expect(finding.moves).toBeLessThanOrEqual(6);
  expect(finding.evidence.actual).toMatch(
    /^Sea War[^]*Both ends of the Frigate: [A-H]\d [A-H]\d\n/,
  );
  expect(finding.printed).toBe("You sank my Frigate!");
  expect(readLog(writeLog(finding.evidence.events)).fault).toBeNull();
});

describe("what the file does not cover is no fault of the program", () => {
  const without = (file, path) => {
    const [key, inner] = path.split(".");
    const omit = (object, name) =>
      Object.fromEntries(Object.entries(object).filter(([one]) => one !== name));
    return inner ? { ...file, [key]: omit(file[key], inner) } : omit(file, key);
  };
  test.each([
    ["computer", "answer", '"answer"', "Your name?"],
    ["computer", "place", '"place"', "Bow of the Frigate"],
    ["computer", "rows", "needs rows", "Bow of the Frigate"],
    ["computer", "directions", "needs directions", "Bow of the Frigate"],
    ["computer", "fire", '"fire"', "Your shot:"],
    ["computer", "says", "says.miss", "Splash"],
    ["computer", "computer", "computer.shot", "I fire at"],
    ["computer", "says.lost", "says.lost", "I win"],
    ["human", "says.hit", "says.hit", "Boom!"],
    ["human", "says.won", "says.won", "wins"],
    ["none", "shots", '"shots"', "Out of shells"],
  ])("opponent %s, without %s", async (kind, path, key, line) => {
    const report = await check(kind, [], { file: without(FILES[kind], path) });
    expect(report).toMatchObject({ findings: [], error: expect.stringContaining(key) });
    expect(report.lastLines.join("\n")).toContain(line);
  });

  test("a second way of saying a hit, where silence is a miss", async () => {
    let hits = 0;
    const rewrite = (text) =>
      text === "Boom!\n" && ++hits % 7 === 0 ? "Ouch, that hurt.\n" : text;
    const report = await check("none", [], { rewrite });
    expect(report).toMatchObject({ findings: [], error: expect.stringContaining("Ouch") });
  });

  test("a limit on the shots, where the same words end every game", async () => {
    const file = {
      ...without(FILES.none, "shots"),
      says: { ...FILES.none.says, won: "The end", lost: "The end" },
    };
    const rewrite = (text) => text.replace(/You win|Out of shells/, "The end");
    const report = await check("none", ["few-shells"], { file, rewrite });
    expect(report).toMatchObject({ findings: [], error: expect.stringContaining('"shots": 20') });
  });

  test("directions that are the wrong way round", async () => {
    const report = await check("computer", [], {
      file: { ...FILES.computer, directions: ["d", "a"] },
    });
    // A program that refuses legal ships looks just the same, so both causes are named.
    const error = expect.stringMatching(/"directions".*refuses a legal fleet/);
    expect(report).toMatchObject({ findings: [], error });
  });

  test("a hit that earns another shot", async () => {
    const report = await check("human", ["shoots-again"]);
    expect(report).toMatchObject({ findings: [], error: expect.stringContaining("until-miss") });
    const file = { ...FILES.human, turn: "until-miss" };
    expect(await check("human", ["shoots-again"], { file })).toMatchObject({ ok: true });
  });
});

test.each([
  ['"colums": "1-8"', '"colums" is not a key here; the keys are extends, rows,'],
  ['"columns": "1-4"', 'columns is "1-4"; it must be a range of 5 to 26'],
  ['"columns": "1-9"', "the board must be square"],
  ['"says": { "hits": "Boom" }', '"hits" is not a key here; the keys are hit, miss,'],
  ['"says": { "hit": "Boom {where}" }', "with no blank but {row}"],
  ['"fire": { "Shot": "{end}" }', 'fire.Shot is "{end}"'],
  ['"ships": ["Sloop"]', "a name and a length"],
  ['"columns": "1-8", "ships": [9]', "the ships cannot be placed"],
  ['"weights": { "Style": 5 }', '"Style" is not a topic; the topics are'],
  ['"first": { "computer": "CPU" }', "only for umbc"],
])("%s is refused with its line", (entry, message) => {
  const fault = readCourseFile(`{\n"rows": "A-H",\n${entry}\n}`, findConflict);
  expect(fault).toMatchObject({ line: 3, message: expect.stringContaining(message) });
});
