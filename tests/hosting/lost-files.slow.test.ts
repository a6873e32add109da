import * as fs from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { lockFolder } from "../../engine/hosting/folder-lock.ts";
import { scratch } from "../support/run.ts";
import { enter, logNames, logsIn, serve, startedGame } from "./support.ts";

async function gameInPlay() {
  const server = await serve();
  const [ada, bob] = await startedGame(server.room("a"));
  await ada.fire("A1");
  await bob.until(({ events }) => events.length === 4);
  return { server, ada, bob, log: join(server.folder, logNames(server.folder)[0]) };
}

test("a move in a deleted log is not acknowledged, and the game goes on from its copy", async () => {
  const { server, ada, bob, log } = await gameInPlay();
  fs.rmSync(log);
  expect((await bob.fire("A1")).code).toBe(1008);
  await ada.closed;
  const [, copy] = await server.waitFor(/deleted during the game; (.*) holds the whole/, "stderr");
  fs.renameSync(copy, log);
  const back = await enter(server.room("a"), bob.token);
  expect(back.events).toHaveLength(4);
  expect(await back.fire("A1")).toBeNull();
});

test.each([
  ["missing", (log) => fs.rmSync(log)],
  ["empty", (log) => fs.truncateSync(log)],
])("a room whose log is %s is refused, and the owner is told what to do", async (state, lose) => {
  const { server: killed, ada, log } = await gameInPlay();
  await killed.kill();
  lose(log);
  const server = await killed.again();
  for (const token of [undefined, ada.token]) {
    expect((await enter(server.room("a"), token)).answer.code).toBe(1008);
  }
  expect(logsIn(server.folder).flatMap(({ events }) => events)).toEqual([]);
  const [, roomFile] = await server.waitFor(/remove (.*) to free the room/, "stderr");
  expect(server.output.stderr).toContain(`${log}: the log is ${state}, so room a is refused`);
  fs.rmSync(roomFile);
  expect((await enter(server.room("a"))).status.players).toEqual([]);
});

test("a log that is replaced by an older copy does not take the game back", async () => {
  const { server, ada, bob, log } = await gameInPlay();
  fs.copyFileSync(log, `${log}.old`);
  await bob.fire("A1");
  fs.renameSync(`${log}.old`, log);
  await ada.fire("B2");
  const [, copy] = await server.waitFor(/replaced during the game; (.*) holds the whole/, "stderr");
  expect((await enter(server.room("a"), ada.token)).answer.code).toBe(1008);
  await server.kill();
  const again = await server.again();
  expect((await enter(again.room("a"), ada.token)).answer.code).toBe(1008);
  fs.renameSync(copy, log);
  expect((await enter(again.room("a"), ada.token)).events).toHaveLength(5);
});

function moveToAnotherHost(lock) {
  const [ticket] = fs.readdirSync(lock);
  fs.renameSync(join(lock, ticket), join(lock, ticket.replace(/[^@]*$/, "old-name")));
}

test("a killed server carries on its games under another host name", async () => {
  const { server, bob, log } = await gameInPlay();
  await server.kill();
  for (const locked of [log, join(server.folder, "serve")]) moveToAnotherHost(`${locked}.lock`);
  await server.again();
  expect(await (await enter(server.room("a"), bob.token)).fire("A1")).toBeNull();
});

/** A folder, and a function that gives it the ticket of a server on another host. */
function sharedFolder() {
  vi.useFakeTimers({ toFake: ["setTimeout", "setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const folder = scratch();
  const ticket = join(folder, "serve.lock", "7@1@elsewhere");
  function leaveTicket(text) {
    fs.mkdirSync(join(folder, "serve.lock"));
    fs.writeFileSync(ticket, text);
  }
  return { folder, ticket, leaveTicket };
}

const HOSTING_ELSEWHERE = /a process on elsewhere is hosting games there.*remove .*serve\.lock$/;

test.each([
  ["keeps its ticket fresh", "touched every second\n"],
  ["is too old to", ""],
])("a server on another host that %s keeps its folder", async (_, text) => {
  const { folder, ticket, leaveTicket } = sharedFolder();
  leaveTicket(text);
  const refused = expect(lockFolder(folder, vi.fn())).rejects.toThrow(HOSTING_ELSEWHERE);
  await vi.advanceTimersByTimeAsync(4000);
  if (text) fs.utimesSync(ticket, 1, 1);
  await vi.advanceTimersByTimeAsync(1000);
  await refused;
});

test("a server puts back a lock that was removed, and gives way if another was quicker", async () => {
  const { folder, leaveTicket } = sharedFolder();
  const [lock, onLost] = [join(folder, "serve.lock"), vi.fn()];
  onTestFinished(await lockFolder(folder, onLost));
  fs.rmSync(lock, { recursive: true });
  vi.advanceTimersByTime(1000);
  expect([fs.readdirSync(lock).length, onLost.mock.calls]).toEqual([1, []]);
  fs.rmSync(lock, { recursive: true });
  leaveTicket("");
  vi.advanceTimersByTime(1000);
  expect(onLost.mock.calls[0][0].message).toMatch(HOSTING_ELSEWHERE);
});
