import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CLI, run, scratch, start } from "../support/run.ts";
import { STUDENT } from "./classroom.ts";
import { FILES } from "./students/any-course.js";

const student = (bugs, course = "eecs183") => `node "${STUDENT}" ${course} ${bugs}`;
const rows = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A folder with executable shell scripts. */
function withScripts(scripts) {
  const cwd = scratch();
  for (const [name, body] of Object.entries(scripts)) {
    mkdirSync(join(cwd, name, ".."), { recursive: true });
    writeFileSync(join(cwd, name), `#!/bin/sh\n${body}\n`);
    chmodSync(join(cwd, name), 0o755);
  }
  return cwd;
}

function isRunning(pid) {
  try {
    return !/^\d+ \(.*\) Z/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

test.each(["eecs183", "umbc"])("play itself passes under %s, with --exact", async (rules) => {
  const program = `node "${CLI}" play --no-log --rules ${rules}`;
  const { code, stdout } = await run(["check", "--rules", rules, "--exact", program]);
  expect(stdout).toMatch(/: no fault found\. It passes (\d+) of \1 cases\.\n/);
  expect(code).toBe(0);
});

test.each(Object.keys(FILES))(
  "a sound program with the opponent %s is played to its end",
  async (kind) => {
    const cwd = scratch({ "course.json": JSON.stringify(FILES[kind]) });
    const program = `node "${join(STUDENT, "../talk.js")}" ${kind}`;
    const { code, stdout } = await run(
      ["check", "--course", "course.json", program, "--out", "out"],
      { cwd },
    );
    expect([code, stdout]).toEqual([0, expect.stringContaining("no fault found")]);
    if (kind !== "none") expect((await run(["verify", "out/game.jsonl"], { cwd })).code).toBe(0);
  },
);

describe.skipIf(process.platform === "win32")("with shell scripts", () => {
  test("a finding's folder plays it again, and outlasts a check that cannot be run", async () => {
    const cwd = withScripts({ "my game": `exec ${student("test-menu,cpu-wins-late")}` });
    writeFileSync(join(cwd, "grid1.txt"), "mine");
    const { code, stdout } = await run(["check", "./my game", "--out", "out"], { cwd });
    expect(stdout).toContain("1. late-end: CPU wins in round 2");
    expect(code).toBe(1);
    expect((await run(["check", "./nope", "--out", "out"], { cwd })).code).toBe(2);
    expect(readFileSync(join(cwd, "grid1.txt"), "utf8")).toBe("mine");

    const folder = join(cwd, "out/1-late-end");
    const read = (name) => readFileSync(join(folder, name), "utf8");
    const again = await run(["play", "--no-log"], {
      cwd: folder,
      input: read("stdin.txt").slice(2),
    });
    expect(read("expected.txt").replace(/^[^]*?--> /, "")).toBe(again.stdout);
    expect(read("actual.txt")).toContain("Kim you entered an invalid input");
    expect(read("finding.txt")).toMatch(/^late-end: CPU wins in round 2/);
    expect(read("game.html")).toContain("step=6&panel=inspector");
  });

  const BAD = {
    floods: "yes 'oh no'",
    hangs: 'echo $$ >> "$PIDS"; sleep 600 & echo $! >> "$PIDS"; wait',
    crashes: "kill -SEGV $$",
    binary: "printf '\\033]0;title\\007\\001\\002\\377'",
    silent: "true",
  };

  test("a class of bad programs gets a row each, and nothing outlives the command", async () => {
    const cwd = withScripts(BAD);
    const env = { PIDS: join(cwd, "pids"), TMPDIR: scratch() };
    const programs = [
      ...Object.keys(BAD).map((name) => `./${name}`),
      "./missing",
      "node missing.js",
    ];
    const flags = ["--json", "--timeout", "700", "--gradescope", "results.json"];
    const result = await run(["check", ...programs, ...flags], { cwd, env });
    expect(rows(result)).toMatchObject([
      {
        program: "./floods",
        ok: false,
        findings: [{ check: "flood", printed: "oh no", moves: 0 }],
      },
      { findings: [{ check: "hang" }], skipped: expect.any(Number) },
      { findings: [{ check: "crash", message: expect.stringContaining("SIGSEGV") }] },
      { findings: [{ check: "binary", folder: null }] },
      { findings: [{ check: "stops" }] },
      { ok: false, error: expect.stringContaining("there is no"), findings: [] },
      { ok: false, error: "there is no missing.js", findings: [] },
    ]);
    expect(result.code).toBe(2);
    expect(readFileSync(env.PIDS, "utf8").trim().split("\n").filter(isRunning)).toEqual([]);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
    const results = JSON.parse(readFileSync(join(cwd, "results.json"), "utf8"));
    expect(results).toMatchObject({ score: 0, output_format: "text" });
    expect(results.tests[0]).toMatchObject({ name: "./floods: Setup", status: "failed" });
  });

  test("a program's text, and its name, stay text in the table and in CSV", async () => {
    const cwd = withScripts({ "=1+1": BAD.binary, other: "true" });
    const table = await run(["check", "=1+1", "./other"], { cwd });
    expect(table.stdout).toContain("<U+0001>");
    expect(table.stdout).toMatch(/^\.\/other +0\/\d+ +0\/\d+ +not done +stops$/m);
    const { stdout, code } = await run(["check", "=1+1", "--csv"], { cwd });
    expect(stdout).toMatch(
      /^program,ok,passed,cases,medium,findings,checks,message,score,maxScore,Setup,.*\n'=1\+1,false,0,/,
    );
    expect(code).toBe(1);
  });

  test("a class's page links to each finding, and names stay text", async () => {
    const cwd = withScripts({ "<b>ana": "true", ben: BAD.crashes });
    await run(["check", "./<b>ana", "./ben", "--out", "out", "--spreadsheet", "marks.csv"], {
      cwd,
    });
    const page = readFileSync(join(cwd, "out/index.html"), "utf8");
    const links = new Set([...page.matchAll(/href="(.*?)"/g)].map(([, path]) => path));
    expect([...links].filter((path) => existsSync(join(cwd, "out", path)))).toHaveLength(2);
    expect(page).not.toContain("<b>");
    expect(readFileSync(join(cwd, "marks.csv"), "utf8")).toMatch(/^\ufeffprogram,/);
  });

  test("a bad path for the results fails before the program is run", async () => {
    const cwd = withScripts({ game: 'touch "$RAN"' });
    const env = { RAN: join(cwd, "ran") };
    const { code, stderr } = await run(["check", "./game", "--gradescope", "no/results.json"], {
      cwd,
      env,
    });
    expect([code, existsSync(env.RAN)]).toEqual([2, false]);
    expect(stderr).toMatch(/^--gradescope no.results.json: /);
  });

  test.each([
    ["a program that prints its usage", "echo 'usage: game SIZE' >&2; exit 1"],
    ["another course's program", "echo 'Sea War'; yes 'Row? '"],
  ])("%s gets one line", async (_, script) => {
    const { code, stdout, stderr } = await run(["check", "./game"], {
      cwd: withScripts({ game: script }),
    });
    expect([code, stdout]).toEqual([2, ""]);
    expect(stderr).toMatch(
      /^.\/game: this does not look like a program for eecs183: it printed ".*--course\n$/,
    );
  });

  test("a program that pauses, and then returns -1, is sound", async () => {
    const pausing = `${student("")} | while IFS= read -r line; do case $line in "CPU ("*) sleep 0.1;; esac; printf '%s\\n' "$line"; done; exit 255`;
    const result = await run(["check", "./game", "--json", "--timeout", "1500"], {
      cwd: withScripts({ game: pausing }),
    });
    expect(rows(result)).toMatchObject([{ ok: true }]);
  });

  test("a check that runs out of time says so, and accuses no one", async () => {
    const cwd = withScripts({ game: `sleep 1; exec ${student("")}` });
    const result = await run(["check", "./game", "--json", "--max-time", "2", "--workers", "1"], {
      cwd,
    });
    expect(rows(result)).toMatchObject([
      { findings: [], error: expect.stringContaining("--max-time") },
    ]);
    expect(result.code).toBe(2);
  });

  test.skipIf(process.getuid?.() !== 0 || process.platform !== "linux")(
    "a program may run as another user",
    async () => {
      const cwd = withScripts({ game: "cat grid1.txt >/dev/null && touch own.log && echo usable" });
      chmodSync(cwd, 0o755);
      const { stderr } = await run(["check", "runuser -u nobody -- ./game"], { cwd });
      expect(stderr).toContain('it printed "usable"');
    },
  );

  test("a file that is no program cannot be run", async () => {
    const { code, stderr } = await run(["check", "game.cpp"], { cwd: scratch({ "game.cpp": "" }) });
    expect(stderr).toMatch(/^game\.cpp: it cannot be run: .*Permission denied/);
    expect(code).toBe(2);
  });

  test("Ctrl-C ends the programs too", async () => {
    const cwd = withScripts({ hangs: BAD.hangs });
    const env = { PIDS: join(cwd, "pids"), TMPDIR: scratch() };
    const { child, exited } = start(["check", "./hangs", "./hangs", "--timeout", "600000"], {
      cwd,
      env,
    });
    const pids = () =>
      existsSync(env.PIDS) ? readFileSync(env.PIDS, "utf8").trim().split("\n") : [];
    await expect.poll(() => pids().length, { timeout: 60_000 }).toBeGreaterThan(1);
    child.kill("SIGINT");
    expect((await exited).code).toBe(130);
    await expect.poll(() => pids().filter(isRunning), { timeout: 60_000 }).toEqual([]);
    expect(readdirSync(env.TMPDIR)).toEqual([]);
  });
});
