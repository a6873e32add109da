import { describe, expect, test } from "vitest";
import { checkStudent } from "./classroom.ts";

const summary = ({ findings }) => findings.map(({ check, moves }) => [check, moves]);

describe("a sound eecs183 program", () => {
  test.each(["check", "another seed"])("passes every case of the seed %j", async (seed) => {
    const report = await checkStudent("eecs183", [], { seed, exact: true });
    expect(report).toMatchObject({ ok: true, findings: [], notes: [], medium: false });
    expect(report.passed).toBe(report.cases);
  });

  test("has its test menu answered, and its medium AI noticed", async () => {
    const report = await checkStudent("eecs183", ["test-menu", "medium"], { exact: true });
    expect(report).toMatchObject({ ok: true, medium: true });
  });

  test.each([
    ["spaced-position", "position-format", "Kim·(4,·C)"],
    ["no-newline", "white-space", "·You·sunk·a·"],
    ["repeat-mark", "repeat-mark", "X"],
  ])("gets a note for %s, which is a fault under --exact", async (bug, check, printed) => {
    const report = await checkStudent("eecs183", [bug]);
    expect(report).toMatchObject({ ok: true, notes: [{ check }], score: report.maxScore });
    const { findings } = await checkStudent("eecs183", [bug], { exact: true, onlyChanged: true });
    expect(findings).toMatchObject([{ check }]);
    const shown = [...report.notes, ...findings].map((one) => one.printed);
    expect(shown.join()).toContain(printed);
  });
});

describe("one bug in an eecs183 program is one finding, with the fewest moves", () => {
  // The last column is the kind under "Bugs To Expose" in the specification.
  test.each([
    ["row-and-column", "square", 1, null, "POSITION_NON_DEFAULT_CONSTRUCTOR"],
    ["lower-case-file", "fleet", 2, "a file in lower case", "POSITION_READ"],
    ["brackets-only", "early-end", 0, "a file without brackets", "POSITION_READ"],
    [
      "reversed-ship",
      "fleet",
      2,
      "a ship whose end comes before its start",
      "SHIP_NON_DEFAULT_CONSTRUCTOR",
    ],
    ["neighbour-takes-hit", "sinking", 3, "ships that touch", "SHIP_HAS_POSITION"],
    ["sinks-early", "sinking", 1, null, "SHIP_HIT"],
    ["wrong-name", "name", 2, null, "PLAYER_NON_DEFAULT_CONSTRUCTOR"],
    ["four-ships", "fleet", 2, "several ships", "PLAYER_ADD_SHIP"],
    ["six-ships", "fleet", 2, "more than five ships in a file", "PLAYER_ADD_SHIP"],
    ["short-vertical", "fleet", 2, "a vertical ship", "PLAYER_ADD_SHIP"],
    ["repeat-hits", "repeat", 4, "a repeated shot", "PLAYER_POSITION_NOT_HIT"],
    ["miss-not-marked", "grid-marks", 2, null, "PLAYER_ATTACK"],
    ["silent-carrier", "sinking", 9, "a ship longer than 2", "PLAYER_ATTACK"],
    ["ship-name", "ship-name", 8, "a ship longer than 2", "PLAYER_ATTACK"],
    ["phantom-ship", "fleet", 2, "fewer than five ships in a file", "PLAYER_LOAD_GRID_FILE"],
    ["crlf", "early-end", 0, "a file with CRLF line ends", "PLAYER_LOAD_GRID_FILE"],
    ["needs-last-newline", "fleet", 2, "a file with no last newline", "PLAYER_LOAD_GRID_FILE"],
    ["first-answer-twice", "random-fleet", 0, "a random fleet", "GAME_NON_DEFAULT_CONSTRUCTOR"],
    ["missing-file", "random-fleet", 0, "a missing file", "GAME_NON_DEFAULT_CONSTRUCTOR"],
    ["row-nine", "invalid-move", 1, "an invalid move", "GAME_CHECK_VALID_MOVE"],
    ["long-move", "invalid-move", 1, "an invalid move", "GAME_CHECK_VALID_MOVE"],
    ["one-refusal", "invalid-move", 1, "an invalid move", "GAME_CHECK_VALID_MOVE"],
    ["upper-case-only", "valid-move", 1, "a move in lower case", "GAME_CHECK_VALID_MOVE"],
    ["blank-last-line", "fleet", 2, "a file with a blank last line"],
    ["empty-file", "fleet", 0, "an empty file"],
    ["one-format", "crash", 0, "both formats on one line of a file"],
    ["hit-twice", "result-twice", 1, null],
    ["silent-repeat", "repeat", 4, "a repeated shot"],
    ["column-i", "invalid-move", 1, "an invalid move"],
    ["hangs-on-invalid", "hang", 0, "an invalid move"],
    ["hangs-at-once", "hang", 0, null],
    ["no-farewell", "stops", 3, null],
    ["shows-ships", "hidden-ships", 2, null],
    ["21-rounds", "round-limit", 40, "the last round"],
    ["19-rounds", "early-end", 38, null],
    ["last-round-draw", "winner", 39, "the last round"],
    ["cpu-wins-late", "late-end", 4, null],
    ["loser-moves", "late-end", 3, null],
    ["no-last-grids", "grids-due", 3, null],
    ["round-count", "round-count", 3, null],
    ["easy-off-board", "computer-shot", 2, "the easy AI"],
    ["easy-takes-any-move", "invalid-move", 1, ["the easy AI", "an invalid move"]],
    ["silent-random", "random-fleet", 0, "a random fleet"],
    ["crash", "crash", 0, null],
    ["typo", "wording", 0, null],
  ])("%s is called %s", async (bug, check, moves, need) => {
    const report = await checkStudent("eecs183", [bug], { onlyChanged: true });
    expect(summary(report)).toEqual([[check, moves]]);
    expect(report.findings[0].needs).toEqual(need ? [need].flat() : []);
    expect(report.score).toBeLessThan(report.maxScore);
  });
});

test("the easy AI is lured into winning, if it fires the same shots on every run", async () => {
  const { findings } = await checkStudent("eecs183", ["easy-wins-late"], { onlyChanged: true });
  expect(findings).toMatchObject([
    { check: "late-end", needs: expect.arrayContaining(["the easy AI"]) },
  ]);
});

test("several bugs are a finding each", async () => {
  const bugs = ["typo", "row-nine", "round-count", "reversed-ship", "missing-file"];
  const { findings } = await checkStudent("eecs183", bugs);
  expect(findings.map(({ check }) => check).sort()).toEqual([
    "fleet",
    "invalid-move",
    "random-fleet",
    "round-count",
    "wording",
  ]);
});

test("a finding says the rule, the round, the transition and both lines", async () => {
  const { findings } = await checkStudent("eecs183", ["cpu-wins-late", "test-menu"]);
  expect(findings).toMatchObject([
    {
      message: "CPU wins in round 2, yet the program goes on with a prompt for Kim's move",
      rule: "The game ends at once when a fleet is sunk, and the loser does not move again.",
      round: 2,
      where: expect.stringMatching(/^round 2, after CPU fires at \(\d,[A-H]\)$/),
      transition: "game: turns.player1 -> decided on shot.fired",
      expected: "Game over, winner is CPU in 2 rounds",
      printed: "Kim enter your move:",
      stdin: expect.stringMatching(/^2\nKim\ny\ny\n3\n(\d[A-H]\n){4}$/),
    },
  ]);
});

describe("a umbc program", () => {
  test.each([
    [["reads-a-list", "random-repeats", "no-labels"]],
    [["refuses-repeats", "gives-an-example", "two-lines"]],
    [["blank-line", "boasts", "takes-computer", "no-computer-board"]],
  ])("passes with %j", async (habits) => {
    expect(await checkStudent("umbc", habits)).toMatchObject({ ok: true, medium: null });
  });

  test("is told if its winner cannot be made out, and so is not checked", async () => {
    const report = await checkStudent("umbc", ["numbered-winner"], { exact: true });
    const message = expect.stringContaining('"Player 1 wins" is not understood');
    expect(report).toMatchObject({ ok: true, notes: [{ check: "winner-unread", message }] });
  });

  const OWN_WORDS = {
    says: { hit: "{square}: boom", miss: "{square}: splash" },
    computer: { hit: "{square}: boom", miss: "{square}: splash" },
  };
  test.each([
    ["own-words", OWN_WORDS],
    [
      "two-readings",
      { says: { miss: "didn't hit anything" }, computer: { miss: "didn't hit anything" } },
    ],
    ["no-square", { says: { hit: "Direct hit" } }],
  ])("with %s is not understood, until a course file says what it means", async (habit, file) => {
    const report = await checkStudent("umbc", [habit]);
    expect(report).toMatchObject({
      findings: [],
      errorKind: "unread",
      error: expect.stringContaining("--course"),
    });
    expect(await checkStudent("umbc", [habit], { file })).toMatchObject({ ok: true, notes: [] });
  });

  test("has its wrong results found in a course file's words, though it names no square", async () => {
    const file = { says: { hit: "Direct hit" } };
    const { findings } = await checkStudent("umbc", ["no-square", "last-row-misses"], { file });
    expect(findings).toMatchObject([{ check: "result" }]);
  });

  test("is accused of starting out of turn only once the course has named the word", async () => {
    const notes = [{ message: expect.stringContaining("COMP or COMPUTER") }];
    expect(await checkStudent("umbc", ["takes-cpu"])).toMatchObject({ ok: true, notes });
    const file = { first: { computer: "CPU" } };
    expect(await checkStudent("umbc", ["takes-cpu"], { file })).toMatchObject({
      ok: true,
      notes: [],
    });
    expect((await checkStudent("umbc", ["human-first"], { file })).findings).toMatchObject([
      { check: "turn-order" },
    ]);
  });

  test.each([
    "anti-clockwise",
    "rows-first",
    "left-first",
    "stack",
    "no-queue",
    "clears-queue",
    "fires-again",
  ])("is told the square that was due, if its queue is %s", async (bug) => {
    const { findings } = await checkStudent("umbc", [bug], { onlyChanged: true });
    const message = expect.stringMatching(
      /^\([A-J], \d\) was due from the queue, but the computer.* queued by the hit at \([A-J], \d\)$/,
    );
    expect(findings).toMatchObject([{ check: "queue", message }]);
  });

  test.each([
    ["queues-off-board", "computer-shot"],
    ["takes-any-move", "invalid-move"],
    ["one-board", "grid-marks"],
    ["last-row-misses", "result"],
    ["wrong-winner", "winner"],
    ["no-lower-bound", "invalid-move"],
    ["counts-twice", "early-end"],
  ])("with %s has the fault %s", async (bug, check) => {
    expect((await checkStudent("umbc", [bug], { onlyChanged: true })).findings).toMatchObject([
      { check },
    ]);
  });
});
