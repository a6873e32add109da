import { writeFileSync } from "node:fs";
import { beforeEach, expect, test } from "vitest";
import { drawTable } from "../../engine/terminal/columns.ts";
import { battleship, enter, eventsIn, textOf } from "../support/in-process.ts";
import { GRIDS, KIM_WINS } from "../support/scripts.ts";

beforeEach(() => enter(GRIDS));

/** Controls other than the newline, and the marks that reverse the text around them. */
const ACTIVE = /[^\n\P{Cc}]|[\u202a-\u202e\u2066-\u2069]/u;
const HOSTILE = "E\x1b[2J\x07\x9b31m\u202e\x7f";

test.each(["Zoë Ñandú", "李小龍", "🏴‍☠️ Anne", `"O'Hara" \\ </script>`, "one\u2028two"])(
  "the name %j survives the dialogue and the log",
  async (name) => {
    const { stdout } = await battleship("play --log g.jsonl", KIM_WINS.replace("Kim", name));
    expect(stdout).toContain(`winner is ${name} in`);
    expect(eventsIn("g.jsonl")[0].players[0].name).toBe(name);
    expect(textOf("g.jsonl")).not.toContain("\u2028");
    expect(JSON.parse((await battleship("verify g.jsonl --json")).stdout).players[0]).toBe(name);
  },
);

test.each(["eecs183", "umbc", "classic"])(
  "under %s no control character in a name, a move or a path is shown raw",
  async (rules) => {
    const log = `${HOSTILE}.jsonl`;
    const names = ["--name", `${HOSTILE}\r\n`, "--opponent-name", HOSTILE];
    const flags = ["--rules", rules, "--opponent", "human", "--max-rounds", "1", "--trace"];
    const [menu, move] = rules === "eecs183" ? [`${HOSTILE}\nn n 3\n`, "1A\n"] : ["", "A1\n"];
    const runs = [
      await battleship(["play", ...flags, ...names, "--log", log], `${menu}${HOSTILE}\n${move}`),
      await battleship(["replay", log, "--trace"]),
      await battleship(["resume", log, "--trace"], `${HOSTILE}\n${move}`),
      await battleship(["replay", log]),
      await battleship(["verify", log, "--json"]),
    ];
    expect(runs.map(({ outcome }) => outcome)).toEqual(["input-ended", ...Array(4).fill("done")]);
    for (const { stdout, stderr } of runs) {
      expect(stdout + stderr).toContain("E\\u001b[2J");
      expect(stdout + stderr).not.toMatch(ACTIVE);
    }
  },
);

test("nor is one in a damaged log, a fleet file or an answer", async () => {
  writeFileSync("broken.jsonl", `${HOSTILE}\n`);
  writeFileSync("future.jsonl", `${JSON.stringify({ seq: 0, type: HOSTILE })}\n`);
  writeFileSync("fleet.txt", `1A 1B\n${HOSTILE}\n`);
  const runs = [
    await battleship("verify ."),
    await battleship("verify . --json"),
    await battleship("replay future.jsonl"),
    await battleship("play --rules umbc fleet.txt"),
    await battleship("play", `Kim\n${HOSTILE}\n`),
    await battleship("play", `Kim y y ${HOSTILE}\n`),
  ];
  for (const { stdout, stderr } of runs) {
    expect(stdout + stderr).toContain("u001b");
    expect(stdout + stderr).not.toMatch(ACTIVE);
  }
});

test("a name in wide letters leaves the next column where it was", async () => {
  await battleship("play --log g.jsonl", KIM_WINS.replace("Kim", "李小龍🚢"));
  const { stdout } = await battleship("replay g.jsonl");
  expect(stdout).toContain(`\n    李小龍🚢${" ".repeat(27 - 4 - 8)}        CPU\n`);
  const columns = [
    { title: "Name", text: String },
    { title: "N", text: () => "1" },
  ];
  expect(drawTable(columns, ["李小龍", "Al"])).toBe("Name    N\n李小龍  1\nAl      1\n");
});
