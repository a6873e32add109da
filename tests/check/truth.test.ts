import fc from "fast-check";
import { expect, test } from "vitest";
import { checkStudent } from "./classroom.ts";

/** Each changes a piece of text as it is printed. A pause is tried on real processes. */
const HABITS = {
  colours: (text) => text.replace(/hit|miss|[*OXHM](?= )/g, "\x1b[1;31m$&\x1b(B\x1b[m"),
  clearing: (text) => (/^(Your grid|\n {2}0)/.test(text) ? `\x1b[H\x1b[2J\x1b[3J${text}` : text),
  debugging: (text) =>
    / (hit|miss)/.test(text) ? `DEBUG row=${text.length} col=F\n${text}` : text,
  echoing: (text) => text.replace(/^\w+ (\(\d,\w\) (hit|miss))\n/, "[debug] shot $1\n$&"),
  crlf: (text) => text.replaceAll("\n", "\r\n"),
};
const REWORDINGS = ["two-lines", "blank-line", "boasts", "no-labels", "gives-an-example"];

/** A bug, the rule that it breaks, and what it really needs. */
const BUGS = {
  eecs183: [
    ["lower-case-file", "fleet", ["a file in lower case"]],
    ["reversed-ship", "fleet", ["a ship whose end comes before its start"]],
    ["silent-carrier", "sinking", ["a ship longer than 2"]],
    ["upper-case-only", "valid-move", ["a move in lower case"]],
    ["column-i", "invalid-move", ["an invalid move"]],
    ["repeat-hits", "repeat", ["a repeated shot"]],
    ["cpu-wins-late", "late-end", []],
    ["hit-twice", "result-twice", []],
    ["typo", "wording", []],
  ],
  umbc: [
    ["stack", "queue", []],
    ["takes-any-move", "invalid-move", ["an invalid move"]],
    ["counts-twice", "early-end", ["a repeated shot"]],
  ],
};

test.each([
  ["eecs183", []],
  ["umbc", REWORDINGS],
])("harmless habits break no rule of %s, and hide no bug", async (course, rewordings) => {
  const property = fc.asyncProperty(
    fc.subarray(Object.keys(HABITS)),
    fc.subarray(rewordings),
    fc.constantFrom(...BUGS[course]),
    async (habits, words, [bug, check, needs]) => {
      const rewrite = (text) => habits.reduce((all, habit) => HABITS[habit](all), text);
      const sound = await checkStudent(course, words, { rewrite });
      expect(sound).toMatchObject({ ok: true, score: sound.maxScore });
      const { findings } = await checkStudent(course, [...words, bug], { rewrite });
      expect(findings.map((one) => one.check)).toEqual([check]);
      expect(needs).toEqual(expect.arrayContaining(findings[0].needs));
    },
  );
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 3), endOnFailure: true });
});

test("each kind of white space is noted once, and shown", async () => {
  const rewrite = (text) => text.replace(/move: $/, "move:").replace(/rounds\n$/, "rounds");
  const { ok, notes } = await checkStudent("eecs183", [], { rewrite, onlyChanged: true });
  expect([ok, notes.map(({ message }) => message)]).toEqual([
    true,
    [
      "the spaces differ after a prompt for Kim's move",
      "a line end is missing after the announcement of the winner",
    ],
  ]);
  expect(notes[0].expected).toContain("move:·↵");
  expect(notes[0].printed).toContain("move:↵");
});

test.each([
  ["\u200b", "notes", "invisible", "<U+200B>"],
  ["\0", "findings", "binary", "<U+0000>"],
])(
  "a stray %j is named, beside the same line of the right game",
  async (stray, list, check, name) => {
    const rewrite = (text) => text.replace(/^(Game over.*)\n/, `$1${stray}\n`);
    const [found] = (await checkStudent("eecs183", [], { rewrite, onlyChanged: true }))[list];
    expect(found).toMatchObject({ check, printed: found.expected + name });
    expect(found.expected).toMatch(/^Game over/);
  },
);

test("a crash shows the end of stderr", async () => {
  const { findings } = await checkStudent("eecs183", ["crash"], { onlyChanged: true });
  expect(findings).toMatchObject([{ stderr: "RangeError: index 8 is out of range" }]);
});

test("another course's program gets one line and no finding", async () => {
  const report = await checkStudent("eecs183", [], {
    rewrite: () => "Your shot, captain?\nAye.\n",
  });
  const error = expect.stringMatching(
    /^this does not look like a program for eecs183: it printed "Your shot, captain\?".*--course$/,
  );
  expect(report).toMatchObject({ findings: [], error });
});
