import * as fs from "node:fs";
import { beforeEach, describe, expect, test } from "vitest";
import { battleship, enter, eventsIn, ofType, textOf } from "../support/in-process.ts";
import { GRIDS } from "../support/scripts.ts";

beforeEach(() => enter(GRIDS));

const LOG = "logs/g.jsonl";

function saveAsAnEditorDoes() {
  fs.copyFileSync(LOG, "draft");
  fs.renameSync("draft", LOG);
}

function editInPlace() {
  fs.writeFileSync(LOG, textOf(LOG).replace("Kim", "Tim"));
  // The test is quicker than the file system's clock.
  fs.utimesSync(LOG, 1, 1);
}

/** Plays one round, lets `change` happen, and types the rest. */
async function playAround(change, rest) {
  function* typed() {
    yield "Kim y y 3 3F 1A\n";
    change();
    yield rest;
  }
  const result = await battleship(`play --log ${LOG}`, typed());
  return { ...result, copy: /; (\S+) holds the whole game/.exec(result.stderr)?.[1] };
}

const shotsIn = (log) => ofType(eventsIn(log), "shot.fired").length;
const logText = () => fs.existsSync(LOG) && textOf(LOG);

describe.each([
  ["replaced", "an editor", saveAsAnEditorDoes],
  ["moved or deleted", "mv", () => fs.renameSync(LOG, "other.jsonl")],
  ["moved or deleted", "rm", () => fs.rmSync(LOG)],
  ["moved or deleted", "rm -r", () => fs.rmSync("logs", { recursive: true })],
  ["cut short", "truncate", () => fs.truncateSync(LOG)],
  ["written to by another program", ">>", () => fs.appendFileSync(LOG, "note\n")],
  ["written to by another program", "an edit of the same length", editInPlace],
])("a log that is %s (%s)", (cause, _, change) => {
  test("is left alone, no more is shown, and the game goes on from a copy", async () => {
    let left;
    const played = await playAround(() => (change(), (left = logText())), "3G 8H\n");
    const { outcome, stdout, stderr, copy } = played;
    expect([outcome, logText()]).toEqual(["failed", left]);
    expect(stderr).toContain(`${LOG}: the log was ${cause} during the game`);
    expect(stderr).toContain(`To go on: battleship resume ${copy}`);
    expect([stdout.match(/\) (hit|miss)\n/g).length, shotsIn(copy)]).toEqual([2, 4]);
    expect((await battleship(`resume ${copy}`, "3H")).outcome).toBe("done");
  });

  test("is rescued even if no move follows", async () => {
    const { outcome, copy } = await playAround(change, "\n");
    expect([outcome, shotsIn(copy)]).toEqual(["failed", 2]);
  });
});

test("a log that is only touched or copied is played on", async () => {
  const backUp = () => (fs.utimesSync(LOG, 1, 1), fs.copyFileSync(LOG, "backup"));
  expect((await playAround(backUp, "3G 8H 3H\n")).outcome).toBe("done");
  expect([fs.readdirSync("logs"), shotsIn(LOG)]).toEqual([["g.jsonl"], 5]);
});

test("a resumed log that is deleted before its first move is not made again", async () => {
  await battleship(`play --log ${LOG}`, "Kim y y 3 3F 1A");
  function* typed() {
    fs.rmSync(LOG);
    yield "3G\n";
  }
  expect((await battleship(`resume ${LOG}`, typed())).outcome).toBe("failed");
  const [copy, ...others] = fs.readdirSync("logs");
  expect([shotsIn(`logs/${copy}`), others]).toEqual([3, []]);
});
