import { existsSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { roomPath } from "../../engine/hosting/room-file.ts";
import { sweepRooms } from "../../engine/hosting/sweep.ts";
import { LONGEST_GAP_MS, UptimeClock } from "../../engine/hosting/uptime-clock.ts";
import { RoomClient } from "../../engine/network/room-client.ts";
import { formatTimeLeft } from "../../engine/network/time-limit.ts";
import { run, start } from "../support/run.ts";
import { eventually } from "../support/viewer.ts";
import { hostWith } from "./in-process-host.ts";
import { enter, logNames, logsIn, serve, startedGame } from "./support.ts";

const msLeft = ({ messages }) => messages.findLast(({ events, msLeft }) => events || msLeft).msLeft;
const ending = (folder) => logsIn(folder)[0].events.slice(-2);
const lossOnTime = (player) => [
  { type: "player.forfeited", player, reason: "timed-out" },
  { type: "game.ended", winner: 1 - player, reason: "forfeit" },
];
const isOver = ({ events }) => events.at(-1).type === "game.ended";

describe("a room's clock", () => {
  test("gives each move its time, none back for a refused one, and ends the game", async () => {
    const { room, clock, folder } = await hostWith();
    const [ada, bob] = await startedGame(room("a"), "classic", 30);
    expect([ada.status.clock, bob.status.clock, msLeft(ada)]).toEqual([30, 30, 30_000]);
    clock.pass(29_999);
    expect(await ada.fire("A1")).toBeNull();
    await bob.until(({ events }) => events.length === 4);
    expect(msLeft(bob)).toBe(30_000);
    clock.pass(20_000);
    await bob.fire("Z99");
    expect(msLeft(bob)).toBe(10_000);
    expect(msLeft(await enter(room("a"), bob.token))).toBe(10_000);

    clock.pass(10_000);
    await ada.until(isOver);
    expect(ending(folder)).toMatchObject(lossOnTime(1));
    expect([msLeft(ada), clock.alarms.size]).toEqual([undefined, 0]);
  });

  test("times each shot of a salvo", async () => {
    const { room, clock, folder } = await hostWith();
    const [ada] = await startedGame(room("a"), "salvo", 5);
    for (const square of ["J1", "J2", "J3"]) {
      clock.pass(4000);
      expect(await ada.fire(square)).toBeNull();
    }
    clock.pass(5000);
    await ada.until(isOver);
    expect(ending(folder)).toMatchObject(lossOnTime(0));
  });

  test("waits for the second player, and then allows a minute for the fleets", async () => {
    const { room, clock, folder } = await hostWith();
    const [ada, bob] = [await enter(room("a")), await enter(room("a"))];
    await ada.ask({ type: "sit", rules: "classic", clock: 5 });
    clock.pass(1e9);
    await bob.ask({ type: "sit", rules: "classic", clock: 500 });
    expect([bob.status.clock, msLeft(bob)]).toEqual([5, 60_000]);
    await ada.ask({ type: "place" });
    clock.pass(60_000);
    await ada.until(isOver);
    expect(ending(folder)).toMatchObject(lossOnTime(1));
  });

  test("does not run for the computer, and runs out in a room that is empty", async () => {
    let answer;
    const chooseShot = () => new Promise((done) => (answer = done));
    const { room, clock, folder, host, server } = await hostWith({}, { chooseShot });
    const ada = await enter(room("a"));
    await ada.ask({ type: "sit", rules: "classic", opponent: "expert", clock: 5 });
    await ada.ask({ type: "place" });
    await ada.fire("A1");
    expect(msLeft(ada)).toBeUndefined();
    ada.socket.close();
    await eventually(() => server.clients.size).toBe(0);
    clock.pass(1e6);
    answer({ row: 0, col: 0 });
    await eventually(() => host.isInUse("a")).toBe(false);
    expect(ending(folder)).toMatchObject([{ type: "shot.fired" }, { type: "shot.fired" }]);

    clock.pass(5000);
    await eventually(() => host.isInUse("a")).toBe(false);
    expect(ending(folder)).toMatchObject(lossOnTime(0));
  });

  test("starts afresh after a restart, by itself, and goes on into the rematch", async () => {
    const before = await hostWith();
    const players = await startedGame(before.room("a"), "classic", 30);
    before.clock.pass(29_000);
    await before.host.close();

    const { room, clock, folder, host, services } = await hostWith({}, { folder: before.folder });
    await sweepRooms(host, services);
    clock.pass(2000);
    const [ada, bob] = await Promise.all(players.map(({ token }) => enter(room("a"), token)));
    expect(msLeft(ada)).toBe(30_000);
    clock.pass(30_000);
    await bob.until(isOver);
    expect(ending(folder)).toMatchObject(lossOnTime(0));
    for (const player of [ada, bob]) await player.ask({ type: "rematch" });
    const early = await enter(room(bob.status.next), bob.token);
    expect([early.status.clock, msLeft(early)]).toEqual([30, undefined]);
    expect(msLeft(await enter(room(bob.status.next), ada.token))).toBe(60_000);
  });

  test("does not start until the players have met, and then tells both", async () => {
    const { room, clock, folder, host } = await hostWith();
    const players = await startedGame(room("a"), "classic", 30);
    await players[0].ask({ type: "forfeit" });
    for (const player of players) await player.ask({ type: "rematch" });
    const [adaToken, cyToken] = players.map(({ token }) => token);
    const { next } = players[1].status;
    const cy = await enter(room(next), cyToken);
    await cy.ask({ type: "place" });
    cy.socket.close();
    await eventually(() => host.isInUse(next)).toBe(false);
    const ada = await enter(room(next), adaToken);
    await ada.ask({ type: "place" });
    expect([msLeft(ada), clock.alarms.size]).toEqual([undefined, 0]);

    await enter(room(next), cyToken);
    await ada.until(msLeft);
    clock.pass(msLeft(ada));
    await ada.until(isOver);
    const rematch = logsIn(folder).find(({ events }) => events[0].first === 1);
    expect(rematch.events.slice(-2)).toMatchObject(lossOnTime(1));
  });

  test("runs out for an opponent who stays away after a restart during placing", async () => {
    const before = await hostWith();
    const [ada, bob] = [await enter(before.room("a")), await enter(before.room("a"))];
    for (const player of [ada, bob]) await player.ask({ type: "sit", rules: "classic", clock: 5 });
    await before.host.close();

    const { room, clock, folder } = await hostWith({}, { folder: before.folder });
    const back = await enter(room("a"), ada.token);
    await back.ask({ type: "place" });
    clock.pass(60_000);
    await back.until(isOver);
    expect(ending(folder)).toMatchObject(lossOnTime(1));
  });

  test("is told again after the server has slept", async () => {
    let time = 0;
    const { room } = await hostWith({}, { clock: new UptimeClock(() => time) });
    const [, bob] = await startedGame(room("a"), "classic", 30);
    let heard;
    const client = new RoomClient(
      (listener) => ((heard = listener), { send() {}, close() {} }),
      "",
      () => {},
    );
    onTestFinished(() => client.close());
    time += 3_600_000;
    await bob.until(({ messages }) => messages.at(-1).type === "beat");
    expect(msLeft(bob)).toBe(30_000 - LONGEST_GAP_MS);
    for (const message of bob.messages) heard.received(JSON.stringify(message));
    expect(client.picture.deadline).toBeLessThanOrEqual(performance.now() + msLeft(bob));
  });

  test.each([0, -1, 1.5, "30", 86_401])("of %j is refused", async (clock) => {
    const ada = await enter((await hostWith()).room("a"));
    expect(await ada.ask({ type: "sit", rules: "classic", clock })).toEqual({
      reason: "bad-message",
      message: "clock: it must be a whole number of seconds, from 1 to 86400",
    });
  });

  test("is set by join --clock, and a silent player loses on time", async () => {
    const { room, folder } = await serve();
    const silent = start(["join", room("a"), "--name", "Ada", "--clock", "1"]);
    await silent.waitFor(/Waiting/, "stderr");
    const other = await run(["join", room("a"), "--opponent", "easy", "--clock", "9"]);
    expect(other.stderr).toContain("The room allows 1 second for each move, not 9.");
    expect(await silent.exited).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/on time\.\n[^]*easy wins by forfeit/),
    });
    expect(ending(folder)).toMatchObject(lossOnTime(0));
  });
});

test("the server's time stands still while its process does", () => {
  let time = 0;
  const clock = new UptimeClock(() => time);
  const readings = [100, 200, 3_600_000, 100].map((ms) => ((time += ms), clock.now()));
  expect(readings).toEqual([100, 300, 300 + LONGEST_GAP_MS, 400 + LONGEST_GAP_MS]);
});

test("time left is rounded up", () => {
  const times = [-5, 1, 7000, 720_000, 5_400_000].map(formatTimeLeft);
  expect(times).toEqual(["0:00", "0:01", "0:07", "12:00", "1:30:00"]);
});

test("a room with no game is removed after 7 days, unless someone is in it; nothing else is", async () => {
  const { room, folder, host, services } = await hostWith();
  const leaving = await startedGame(room("begun"));
  for (const name of ["old", "new", "occupied"]) {
    const ada = await enter(room(name));
    await ada.ask({ type: "sit", rules: "classic" });
    if (name !== "occupied") leaving.push(ada);
  }
  for (const { socket } of leaving) socket.close();
  await eventually(() => ["begun", "old", "new"].some((name) => host.isInUse(name))).toBe(false);
  writeFileSync(join(folder, "notes.room"), "not a room");
  const age = (path, days) => utimesSync(path, 0, Date.now() / 1000 - days * 86_400);
  const files = readdirSync(folder);
  for (const name of files) age(join(folder, name), 7.1);
  age(roomPath(folder, "new"), 6.9);

  await sweepRooms(host, services);
  const gone = files.map((name) => join(folder, name)).filter((path) => !existsSync(path));
  expect(gone).toEqual([roomPath(folder, "old")]);
  expect(logNames(folder)).toHaveLength(1);
  expect((await enter(room("old"))).status.players).toEqual([]);
});
