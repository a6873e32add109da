import { appendFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { summariseLog } from "../../engine/formats/log-summary.ts";
import { writeLog } from "../../engine/index.ts";
import { cannotRead, readCapped } from "../../engine/store/read-file.ts";
import { listen } from "../../engine/web/listen.ts";
import { viewerRoutes } from "../../engine/web/viewer-routes.ts";
import { shortGame } from "../inspect/short-game.ts";
import { scratch } from "../support/run.ts";

vi.mock("../../engine/store/read-file.ts", { spy: true });

const { events } = shortGame();
const [WHOLE, BEGUN] = [writeLog(events), writeLog(events.slice(0, 5))];

async function serving(files, options) {
  const folder = scratch(files);
  const routes = viewerRoutes({ folder, page: '<meta charset="utf-8">', ...options });
  const { url, close } = await listen(createServer(routes), 0);
  onTestFinished(close);
  return { folder, url };
}

/** Gives a function that waits for the next server-sent event. */
async function changesAt(url) {
  const reader = (await fetch(url)).body.pipeThrough(new TextDecoderStream()).getReader();
  return async () => {
    for (;;) {
      const [, data] = /data: (.*)/.exec((await reader.read()).value) ?? [];
      if (data) return data;
    }
  };
}

test("a log that may not be seen is, on every route, as if it were not there", async () => {
  const options = {
    isVisible: ({ outcome }) => outcome !== null,
    hostsGames: true,
    showsFolder: false,
  };
  const [hiding, empty] = [
    await serving({ "a.jsonl": BEGUN }, options),
    await serving({}, options),
  ];
  for (const path of ["", "games", "logs/a.jsonl"]) {
    const [one, other] = await Promise.all([hiding, empty].map(({ url }) => fetch(url + path)));
    expect([one.status, await one.text()]).toEqual([other.status, await other.text()]);
  }
  expect(await (await changesAt(`${hiding.url}changes`))()).toBe(
    await (
      await changesAt(`${empty.url}changes`)
    )(),
  );
  const nextChange = await changesAt(`${hiding.url}changes/a.jsonl`);
  expect(await nextChange()).toBe("missing");

  appendFileSync(join(hiding.folder, "a.jsonl"), WHOLE.slice(BEGUN.length));
  expect(await nextChange()).not.toBe("missing");
  expect(await (await fetch(`${hiding.url}logs/a.jsonl`)).text()).toBe(WHOLE);
});

test("the listing announces a new log", async () => {
  const { url, folder } = await serving({});
  const nextChange = await changesAt(`${url}changes`);
  const before = await nextChange();
  writeFileSync(join(folder, "a.jsonl"), BEGUN);
  expect(await nextChange()).not.toBe(before);
});

test("the pages that follow the listing share its work, and each hears of a change", async () => {
  const isVisible = vi.fn(() => true);
  const { url, folder } = await serving({ "a.jsonl": WHOLE }, { isVisible });
  const pages = await Promise.all(Array.from({ length: 50 }, () => changesAt(`${url}changes`)));
  const versions = () => Promise.all(pages.map((nextChange) => nextChange()));
  expect(new Set(await versions())).toEqual(new Set(["1"]));
  isVisible.mockClear();
  writeFileSync(join(folder, "b.jsonl"), WHOLE);
  expect(new Set(await versions())).toEqual(new Set(["2"]));
  expect(isVisible.mock.calls.length).toBeLessThan(pages.length);
});

test("an idle stream sends a beat well within a minute", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { url } = await serving({});
  const reader = (await fetch(`${url}changes`)).body
    .pipeThrough(new TextDecoderStream())
    .getReader();
  await reader.read();
  vi.advanceTimersByTime(15_000);
  expect((await reader.read()).value).toBe(": beat\n\n");
});

test.each([
  ["EMFILE", 503],
  ["EIO", 404],
])("a finished game that could not be read for %s is found next time", async (code, status) => {
  const { url } = await serving({ "a.jsonl": WHOLE }, { isVisible: ({ outcome }) => !!outcome });
  readCapped.mockImplementationOnce((file) => {
    throw cannotRead(file, Object.assign(new Error(code), { code }));
  });
  expect((await fetch(`${url}logs/a.jsonl`)).status).toBe(status);
  expect(await (await fetch(`${url}logs/a.jsonl`)).text()).toBe(WHOLE);
});

test("an unexpected error is told to the owner, with its stack under BATTLESHIP_DEBUG", async () => {
  vi.stubEnv("BATTLESHIP_DEBUG", "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const lines = [];
  const options = { isVisible: () => JSON.parse("{"), warn: (line) => lines.push(line) };
  const answer = await fetch(`${(await serving({ "a.jsonl": WHOLE }, options)).url}games`);
  expect([answer.status, await answer.text()]).toEqual([500, expect.not.stringContaining(".ts")]);
  expect(lines.join("\n")).toMatch(/^cannot serve a page: .*\n[^]* at .*log-folder\.ts/);
});

test("in a folder of ordinary size, the listing tells of damage in the middle of a log", async () => {
  const { url } = await serving({ "a.jsonl": WHOLE.replace('"result":"miss"', '"result":"hit"') });
  expect((await (await fetch(`${url}games`)).json()).games).toMatchObject([
    { outcome: null, fault: expect.stringContaining("a.jsonl:6: the log says (8,D) hit") },
  ]);
});

const ENDED = { winner: 0, reason: "fleet-sunk", rounds: 3 };

test.each([
  ["a finished game", WHOLE, { game: { rules: "eecs183" }, outcome: ENDED, fault: null }],
  ["an edited one", `\ufeff\r\n${WHOLE.replaceAll("\n", "\r\n\r\n")}`, { outcome: ENDED }],
  ["one in UTF-16", Buffer.from(`\ufeff${WHOLE}`, "utf16le"), { outcome: ENDED }],
  ["an unfinished one", BEGUN, { outcome: null, fault: null }],
  ["a torn one", WHOLE.slice(0, -9), { outcome: null, fault: null }],
  ["a bad last line", `${BEGUN}oops\n`, { outcome: null, fault: 'a:6: broken JSON: "oops"' }],
  ["a log with no start", WHOLE.slice(BEGUN.length), { game: null, outcome: null }],
  ["an empty file", "", { game: null, fault: "a:1: the log holds no whole event" }],
])("the summary of %s", (_, content, summary) => {
  for (const depth of ["skim", "replay"]) {
    expect(summariseLog("a", Buffer.from(content), depth)).toMatchObject(summary);
  }
});
