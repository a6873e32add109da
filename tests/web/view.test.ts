import { execFileSync } from "node:child_process";
import { appendFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeLog } from "../../engine/index.ts";
import { shortGame } from "../inspect/short-game.ts";
import { run, scratch, start } from "../support/run.ts";
import { eventually, viewing } from "../support/viewer.ts";

const LOG = writeLog(shortGame().events);

/** Unlike `fetch`, it sends the path and the headers as they are given. */
function statusOf(url, path, headers = {}) {
  return new Promise((done, failed) => {
    get(url, { path, headers }, (response) => done(response.resume().statusCode)).on(
      "error",
      failed,
    );
  });
}

const namesAt = async (url) => (await (await fetch(`${url}games`)).json()).games.map((g) => g.name);

test("view prints its loopback address alone on stdout, and ends at Ctrl-C", async () => {
  const { url, child, exited } = await viewing({ "a.jsonl": LOG }, "a.jsonl");
  const page = await fetch(url);
  expect(page.headers.get("content-security-policy")).toMatch(
    /^default-src 'none'; script-src 'sha256-[^ ]+';/,
  );
  child.kill("SIGINT");
  expect(await exited).toMatchObject({ code: 130, stdout: `${url}\n` });
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
});

test("only the logs inside the folder are served", async () => {
  const { url, cwd } = await viewing({ "outside.jsonl": LOG });
  const folder = join(cwd, "logs");
  mkdirSync(join(folder, "deeper.jsonl"), { recursive: true });
  for (const name of ["a b#%.jsonl", "notes.txt", "deeper.jsonl/b.jsonl", "._a.jsonl"]) {
    writeFileSync(join(folder, name), LOG);
  }
  symlinkSync("../outside.jsonl", join(folder, "out.jsonl"));
  symlinkSync("notes.txt", join(folder, "notes.jsonl"));
  symlinkSync("a b#%.jsonl", join(folder, "latest.jsonl"));
  execFileSync("mkfifo", [join(folder, "pipe.jsonl")]);
  const [inner] = await start(["view", "--port", "0", "--no-open"], { cwd }).waitFor(
    /^http\S+(?=\n)/,
  );

  expect(await namesAt(url)).toEqual(["outside.jsonl"]);
  expect((await namesAt(inner)).sort()).toEqual(["a b#%.jsonl", "latest.jsonl"]);
  expect(await (await fetch(`${inner}logs/a%20b%23%25.jsonl`)).text()).toBe(LOG);
  const outside = ["../outside.jsonl", "..%2Foutside.jsonl", `${cwd}/outside.jsonl`, "out.jsonl"];
  const noLogs = ["notes.txt", "notes.jsonl", "pipe.jsonl", "deeper.jsonl/b.jsonl", "%00.jsonl"];
  for (const name of [...outside, ...noLogs]) {
    expect(await statusOf(inner, `/logs/${name}`), name).toBe(404);
  }
  expect(await statusOf(inner, "/logs/%E0%A4%A")).toBe(400);
  expect((await fetch(`${inner}logs/latest.jsonl`, { method: "DELETE" })).status).toBe(405);
});

test("a log that is named is served under any name, and without its neighbours", async () => {
  const { url } = await viewing({ "game.txt": LOG, "other.jsonl": LOG }, "game.txt");
  expect(await namesAt(url)).toEqual(["game.txt"]);
  expect(await statusOf(url, "/logs/game.txt")).toBe(200);
  expect(await statusOf(url, "/logs/other.jsonl")).toBe(404);
});

test("a request under another name, or from another site's page, is refused", async () => {
  const { url } = await viewing({ "a.jsonl": LOG });
  const { host, port } = new URL(url);
  const refused = [
    { host: "example.test" },
    { host: `127.0.0.1.example.test:${port}` },
    { origin: "http://example.test" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
  ];
  for (const path of ["/", "/games", "/logs/a.jsonl", "/changes"]) {
    for (const headers of refused) expect(await statusOf(url, path, headers)).toBe(403);
  }
  for (const headers of [{ host: `localhost:${port}` }, { origin: `http://${host}` }]) {
    expect(await statusOf(url, "/games", headers)).toBe(200);
  }
});

test("the default folder need not exist yet", async () => {
  const cwd = scratch();
  const [url] = await start(["view", "--port", "0", "--no-open"], { cwd }).waitFor(
    /^http\S+(?=\n)/,
  );
  expect(await namesAt(url)).toEqual([]);
  mkdirSync(join(cwd, "logs"));
  appendFileSync(join(cwd, "logs/a.jsonl"), LOG);
  expect(await namesAt(url)).toEqual(["a.jsonl"]);
});

test.runIf(process.platform === "linux")(
  "view opens a browser, or says that it cannot",
  async () => {
    const bin = scratch();
    const missing = start(["view", "--port", "0"], { env: { PATH: bin } });
    await missing.waitFor(/No browser could be opened/, "stderr");

    const opened = join(bin, "opened");
    writeFileSync(join(bin, "xdg-open"), `#!/bin/sh\necho "$1" > '${opened}'`, { mode: 0o755 });
    const [url] = await start(["view", "--port", "0"], { env: { PATH: bin } }).waitFor(/^http.*\n/);
    await eventually(() => readFileSync(opened, "utf8")).toBe(url);
  },
);

test("a port in use, a missing log and an endless one each get one line", async () => {
  const { port } = new URL((await viewing({})).url);
  const cases = [
    [["--port", port], 1, `port ${port} is already in use; choose another with --port`],
    [["nowhere.jsonl"], 2, "nowhere.jsonl: cannot read it: no such file"],
    [["/dev/zero"], 2, "/dev/zero: it is not a file or a folder"],
  ];
  for (const [args, code, message] of cases) {
    const result = await run(["view", "--no-open", ...args]);
    expect(result).toMatchObject({ code, stdout: "", stderr: expect.stringContaining(message) });
    expect(result.stderr.trim()).not.toContain("\n");
  }
});
