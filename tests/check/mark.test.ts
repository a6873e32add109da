import { expect, test } from "vitest";
import { writeReport } from "../../engine/commands/check/report-text.ts";
import { gradescopeResults } from "../../engine/commands/check/gradescope.ts";
import { checkStudent } from "./classroom.ts";

const lostBy = async (bug) => {
  const { score, maxScore } = await checkStudent("eecs183", [bug]);
  return (maxScore - score) / maxScore;
};

test("a slip of wording costs at most a tenth, and less than a wrong result", async () => {
  const slip = await lostBy("ship-name");
  expect(slip).toBeGreaterThan(0);
  expect(slip).toBeLessThanOrEqual(0.1);
  expect(await lostBy("repeat-hits")).toBeGreaterThan(slip);
});

test.each([
  ["eecs183", ["easy-off-board", "hangs-on-invalid"]],
  ["umbc", ["stack", "takes-any-move"]],
])("neither chance nor the number of workers changes a mark under %s", async (course, bugs) => {
  const [one, other] = await Promise.all(
    [1, 5].map((busy) =>
      checkStudent(course, bugs, { isPinned: false, luck: `${busy}`, width: { busy, most: busy } }),
    ),
  );
  expect(one.marks).toEqual(other.marks);
  expect(one.findings.map(({ isMarked }) => isMarked)).toEqual([true, false]);
});

test("what a bug hides is named, and earns nothing", async () => {
  const report = await checkStudent("eecs183", ["19-rounds"]);
  expect(report.marks.find(({ topic }) => topic === "Ending")).toMatchObject({
    score: 12,
    wrong: ["early-end"],
    notJudged: ["round-limit"],
  });
  expect(writeReport(report)).toContain("Not judged, since a fault above hid them: round-limit.");
});

test("a course sets the weights, and keeps a topic from its students", async () => {
  const file = { weights: { Ending: 50, Wording: 0 }, hide: ["Ending"] };
  const report = await checkStudent("eecs183", ["round-count"], { file });
  expect(report.maxScore - report.score).toBe(10);
  const { score, output, tests } = gradescopeResults([report]);
  expect(score).toBe(report.score);
  expect(output).not.toMatch(/round-count|40/);
  expect(tests.filter(({ visibility }) => visibility === "hidden")).toMatchObject([
    { name: "Ending", score: 40, max_score: 50, output: expect.stringContaining("round-count") },
  ]);
  expect(gradescopeResults([report, report])).toMatchObject({
    score: 0,
    output: expect.stringContaining("one student's mark"),
  });
});
