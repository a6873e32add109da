import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Room } from "../../engine/hosting/room.ts";
import { LogWriter } from "../../engine/store/log-writer.ts";
import { run } from "../support/run.ts";
import { hostWith } from "./in-process-host.ts";
import { dial, enter, logNames, logsIn, proxyTo, serve, startedGame } from "./support.ts";

/** Resolves once the next call of this method has finished, and so has all that awaited it. */
function afterNext(prototype, method) {
  const real = prototype[method];
  const spy = vi.spyOn(prototype, method);
  onTestFinished(() => spy.mockRestore());
  return new Promise((done) =>
    spy.mockImplementationOnce(function (...args) {
      return real.apply(this, args).finally(() => setImmediate(done));
    }),
  );
}

/** From now on, time passes only when the test says so. */
function stopClock() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => void vi.useRealTimers());
}

describe("limits", () => {
  test.each([
    [{ rooms: 2 }, 1013, "the server is full: 2 rooms", "c"],
    [{ connections: 2 }, 1013, "the server is full: 2 connections", "a"],
    [{ connectionsFromAnAddress: 2 }, 1013, "more than 2 connections from one address", "a"],
    [{ watchersInARoom: 1 }, 1008, "the room has all the watchers it can take", "a"],
  ])("%j turns the next away, until someone leaves", async (limits, code, reason, third) => {
    const { room, server } = await hostWith(limits);
    const first = await enter(room("a"));
    await enter(room("b"));
    expect((await enter(room(third))).answer).toEqual({ code, reason });
    // Each end closes in its own time, and a refused watcher leaves the room too.
    await Promise.all([...server.clients].slice(2).map((refused) => once(refused, "close")));
    const left = afterNext(Room.prototype, "leave");
    first.socket.close();
    await left;
    expect((await enter(room(third))).answer).toBeNull();
  });

  test("one address may not connect again and again", async () => {
    const { room } = await hostWith({ connectionRateOfAnAddress: { burst: 1, perSecond: 0 } });
    await enter(room("a"));
    expect((await enter(room("a"))).answer.reason).toBe(
      "too many new connections from one address",
    );
  });

  test("a room full of watchers still lets its players in", async () => {
    const { room } = await hostWith({ watchersInARoom: 2 });
    const [ada] = await startedGame(room("a"));
    await enter(room("a"));
    await enter(room("a"));
    expect((await enter(room("a"), ada.token)).status.seat).toBe(0);
  });

  test("a flood ends that connection and no other", async () => {
    stopClock();
    const { room } = await hostWith({});
    const [ada] = await startedGame(room("a"));
    const flooder = await enter(room("a"));
    for (let count = 1; count < 300; count++) await flooder.ask({ type: "rematch" });
    vi.advanceTimersByTime(10);
    expect((await flooder.ask({ type: "rematch" })).reason).toBe("not-your-seat");
    expect(await flooder.ask({ type: "rematch" })).toEqual({
      code: 1013,
      reason: "more than 100 messages a second",
    });
    expect(await ada.fire("A1")).toBeNull();
  });

  test("an oversized message ends that connection and no other", async () => {
    const { room } = await serve();
    const [ada] = await startedGame(room("a"));
    const shouter = await enter(room("a"));
    expect((await shouter.ask("x".repeat(64 * 1024 + 1))).code).toBe(1009);
    expect(await ada.fire("A1")).toBeNull();
  });

  test("a reader who falls too far behind is dropped, and the game goes on", async () => {
    const { room, server } = await hostWith({});
    const [ada] = await startedGame(room("a"));
    const watcher = await enter(room("a"));
    vi.spyOn([...server.clients].at(-1), "bufferedAmount", "get").mockReturnValue(2 ** 20 + 1);
    expect(await ada.fire("A1")).toBeNull();
    expect((await watcher.closed).code).toBe(1006);
    expect(watcher.events).toHaveLength(3);
  });

  test("an idle game lets its log go, and comes back from it", async () => {
    stopClock();
    const { room, folder } = await hostWith({});
    const [ada] = await startedGame(room("a"));
    const isLocked = () => existsSync(join(folder, `${logNames(folder)[0]}.lock`));
    expect(isLocked()).toBe(true);
    const closed = afterNext(LogWriter.prototype, "close");
    vi.advanceTimersByTime(60_000);
    await closed;
    expect(isLocked()).toBe(false);
    expect(await ada.fire("A1")).toBeNull();
    expect(ada.events.map(({ seq }) => seq)).toEqual([0, 1, 2, 3]);
  });

  test("a player can resign while the computer thinks", async () => {
    let answer;
    const { room, folder } = await hostWith(
      {},
      { chooseShot: () => new Promise((done) => (answer = done)) },
    );
    const ada = await enter(room("a"));
    await ada.ask({ type: "sit", rules: "classic", opponent: "expert" });
    await ada.ask({ type: "place" });
    await ada.fire("A1");
    expect(await ada.ask({ type: "forfeit" })).toBeNull();
    answer({ row: 0, col: 0 });
    await ada.ask({ type: "rematch" });
    expect(
      logsIn(folder)[0]
        .events.slice(3)
        .map(({ type }) => type),
    ).toEqual(["shot.fired", "player.forfeited", "game.ended"]);
  });
});

describe("the disk", () => {
  test("no one hears of a move until it is saved", async () => {
    const { room } = await hostWith({});
    const [ada, bob] = await startedGame(room("a"));
    const append = vi.spyOn(LogWriter.prototype, "append");
    onTestFinished(() => append.mockRestore());
    const appending = new Promise((called) =>
      append.mockImplementationOnce(() => new Promise((saved) => called(saved))),
    );
    const heard = () => [ada, bob].map(({ messages }) => messages.length);
    const before = heard();

    const reply = ada.fire("A1");
    const save = await appending;
    // Whatever was sent before a pong has arrived with it.
    for (const { socket } of [ada, bob]) await (socket.ping(), once(socket, "pong"));
    expect(heard()).toEqual(before);
    save();
    expect(await reply).toBeNull();
  });

  test("a move that cannot be saved is told to no one, and can be made again", async () => {
    const { room, warnings } = await hostWith({});
    const [ada, bob] = await startedGame(room("a"));
    const append = vi.spyOn(LogWriter.prototype, "append");
    onTestFinished(() => append.mockRestore());
    append.mockRejectedValueOnce(new Error("no space left on device"));

    expect((await ada.fire("A1")).code).toBe(1008);
    await bob.closed;
    expect([bob.events.length, warnings]).toEqual([3, ["no space left on device"]]);
    expect(await (await enter(room("a"), ada.token)).fire("A1")).toBeNull();
  });

  test("a shortage of file descriptors asks the players to come back", async () => {
    const { room } = await hostWith({});
    const [ada] = await startedGame(room("a"));
    const append = vi.spyOn(LogWriter.prototype, "append");
    onTestFinished(() => append.mockRestore());
    append.mockRejectedValueOnce(Object.assign(new Error("EMFILE"), { code: "EMFILE" }));
    expect(await ada.fire("A1")).toEqual({ code: 1013, reason: "the server is busy" });
  });

  test("a computer that fails to choose its shot is asked again", async () => {
    const chooseShot = vi.fn().mockResolvedValue({ row: 0, col: 0 });
    for (const cause of ["no thread", "still none"])
      chooseShot.mockRejectedValueOnce(new Error(cause));
    const { room, warnings } = await hostWith({ retryMs: 0 }, { chooseShot });
    const ada = await enter(room("a"));
    await ada.ask({ type: "sit", rules: "classic", opponent: "expert" });
    await ada.ask({ type: "place" });
    await ada.fire("A1");
    await ada.until(({ events }) => events.length === 5);
    expect(warnings).toEqual(["the computer cannot move yet: no thread"]);
  });
});

describe("callers", () => {
  const statusOf = (url, headers) =>
    new Promise((done) => get(url, { headers }, (answer) => done(answer.resume().statusCode)));

  test("another site's page is refused, by socket and by route", async () => {
    const { room, url } = await serve({ flags: ["--origin", "https://games.example/"] });
    for (const origin of ["https://other.example", "null", "http://127.0.0.1:1"]) {
      await expect(dial(room("a"), { origin })).rejects.toThrow("403");
      expect(await statusOf(`${url}games`, { origin })).toBe(403);
    }
    const rebound = { origin: "http://other.example", headers: { host: "other.example" } };
    await expect(dial(room("a"), rebound)).rejects.toThrow("403");
    expect(await statusOf(url, rebound.headers)).toBe(403);

    for (const origin of [new URL(url).origin, "https://games.example"])
      await dial(room("a"), { origin });
    expect(await statusOf(url, { host: "games.example" })).toBe(200);
  });

  test("a proxy needs no setting, under a prefix too", async () => {
    const proxy = await proxyTo((await serve()).url);
    const page = await fetch(`${proxy.url}play`);
    expect([page.status, page.url]).toEqual([200, `${proxy.url}play/`]);
    const ada = await enter(`${proxy.url}play/a`, undefined, { origin: new URL(proxy.url).origin });
    expect(ada.answer).toBeNull();
    await expect(dial(`${proxy.url}play/a`, { origin: "https://other.example" })).rejects.toThrow(
      "403",
    );
  });

  test("only a room's own address takes a socket", async () => {
    const { url } = await serve();
    for (const path of ["", "play/", "play/a/b", "play/%2e%2e%2fa", `play/${"a".repeat(101)}`]) {
      await expect(dial(url + path)).rejects.toThrow("404");
    }
  });
});

describe("battleship serve", () => {
  test("refuses a folder or a port that is in use", async () => {
    const { folder, url, child } = await serve();
    expect(await run(["serve", "--port", "0", "--logs", folder])).toMatchObject({
      code: 1,
      stderr: `${folder}: process ${child.pid} is hosting games there; choose another with --logs. Stop that process, or if it is gone, remove ${join(folder, "serve.lock")}\n`,
    });
    const { code, stderr } = await run(["serve", "--port", new URL(url).port]);
    expect([code, stderr]).toEqual([1, expect.stringContaining("is already in use")]);
  });

  test.each([
    ["SIGINT", { code: 130 }],
    ["SIGTERM", { code: 0 }],
    ["SIGHUP", { signal: "SIGHUP" }],
  ])("frees every log on %s", async (signal, ending) => {
    const { room, child, exited, folder, url } = await serve();
    await startedGame(room("a"));
    child.kill(signal);
    expect(await exited).toMatchObject({ ...ending, stdout: `${url}\n` });
    expect(readdirSync(folder).filter((name) => name.endsWith(".lock"))).toEqual([]);
  });
});
