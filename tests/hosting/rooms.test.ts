import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { viewOf } from "../../engine/game/view.ts";
import { chooseShot } from "../../engine/index.ts";
import { run } from "../support/run.ts";
import { hostWith } from "./in-process-host.ts";
import {
  dial,
  enter,
  FLEET,
  HITS,
  logNames,
  logsIn,
  MISSES,
  serve,
  startedGame,
} from "./support.ts";

const reasonOf = async (answer) => (await answer)?.reason;

describe("a room", () => {
  test("seats the first two, begins the log at the second, and lets the rest watch", async () => {
    const { room, folder } = await hostWith();
    const [ada, bob, cat] = [
      await enter(room("a")),
      await enter(room("a")),
      await enter(room("a")),
    ];
    expect(ada.status).toEqual({ type: "room", rules: null, seat: null, players: [], next: null });

    await ada.ask({ type: "sit", name: "Ada", rules: "umbc" });
    expect(logNames(folder)).toEqual([]);
    expect(await reasonOf(ada.ask({ type: "place" }))).toBe("not-started");
    expect(await reasonOf(bob.ask({ type: "sit", rules: "classic" }))).toBe("other-rules");
    expect(await bob.ask({ type: "sit", rules: "umbc", opponent: "easy" })).toBeNull();
    expect(await reasonOf(cat.ask({ type: "sit", rules: "umbc" }))).toBe("room-full");

    expect([bob.status.seat, cat.status.seat]).toEqual([1, null]);
    expect(logsIn(folder)[0].events).toMatchObject([
      {
        first: 0,
        rules: { name: "umbc" },
        players: [
          { name: "Ada", kind: "human" },
          { name: "Player 2", kind: "human" },
        ],
      },
    ]);
  });

  test("refuses a shot out of turn, for another seat, by a watcher or after the end", async () => {
    const { room, folder } = await hostWith();
    const [ada, bob] = await startedGame(room("a"));
    const watcher = await enter(room("a"));

    expect(await bob.fire("A1")).toEqual({
      reason: "out-of-turn",
      message: "player 1 moved out of turn; it is player 0's turn",
    });
    expect(await bob.ask({ type: "fire", player: 0, step: 2, square: "A1" })).toEqual({
      reason: "not-your-seat",
      message: "you are player 1",
    });
    expect(await reasonOf(watcher.fire("A1"))).toBe("not-your-seat");
    expect(await reasonOf(watcher.ask({ type: "forfeit" }))).toBe("not-your-seat");
    expect(await reasonOf(ada.ask({ type: "place", ships: FLEET }))).toBe("already-placed");
    expect(await reasonOf(ada.ask({ type: "rematch" }))).toBe("not-over");
    expect(logsIn(folder)[0].events).toHaveLength(3);

    await bob.ask({ type: "forfeit" });
    expect(await reasonOf(ada.fire("A1"))).toBe("game-over");
    expect(logsIn(folder)[0].events.at(-1)).toMatchObject({ winner: 0, reason: "forfeit" });
  });

  test("counts a move sent twice once, even when the turn has come round again", async () => {
    const { room, folder } = await hostWith();
    const [ada, bob] = await startedGame(room("a"), "umbc");
    const move = { type: "fire", step: 2, square: "A1" };
    expect(await Promise.all([ada.ask(move), reasonOf(ada.ask(move))])).toEqual([
      null,
      "stale-step",
    ]);
    await bob.until(({ events }) => events.length === 4);
    await bob.fire("A1");
    expect(await reasonOf(ada.ask(move))).toBe("stale-step");

    const bad = { type: "fire", step: 4, square: "Z99" };
    expect([await reasonOf(ada.ask(bad)), await reasonOf(ada.ask(bad))]).toEqual([
      "off-board",
      "stale-step",
    ]);
    expect(logsIn(folder)[0].events).toHaveLength(6);
  });

  test("gives a seat back to its token, in a second window too, and says who is away", async () => {
    const { room } = await hostWith();
    const [ada, bob] = await startedGame(room("a"));
    ada.socket.terminate();
    await bob.until(({ status }) => !status.players[0].online);

    const [one, two] = [await enter(room("a"), ada.token), await enter(room("a"), ada.token)];
    expect(one.events).toEqual(ada.events);
    expect(await two.fire("A1")).toBeNull();
    await one.until(({ events }) => events.length === 4);
    await bob.until(({ status }) => status.players[0].online);
    expect([one.status.seat, two.status.seat]).toEqual([0, 0]);
  });

  test("opens a rematch once both ask: a new seed, the same seats, the other first", async () => {
    const { room, folder } = await hostWith();
    const [ada, bob] = await startedGame(room("a"));
    await ada.ask({ type: "forfeit" });
    await ada.ask({ type: "rematch" });
    expect(ada.status.next).toBeNull();
    await bob.ask({ type: "rematch" });
    expect(bob.status.next).toMatch(/^[0-9a-f]{32}$/);

    const again = await enter(room(bob.status.next), bob.token);
    expect(again.status).toMatchObject({ seat: 1, next: null });
    expect(again.events).toMatchObject([{ type: "game.created", first: 1 }]);
    expect(new Set(logsIn(folder).map(({ events }) => events[0].seed)).size).toBe(2);
  });

  test.each(["easy", "expert", "admiral"])(
    "lets the %s computer play as it would anywhere",
    async (opponent) => {
      const { room, folder } = await serve();
      const ada = await enter(room("a"));
      await ada.ask({ type: "sit", rules: "eecs183", opponent });
      await ada.ask({ type: "place" });
      await ada.fire("1A");
      await ada.until(({ events }) => events.length === 5);

      const { events } = logsIn(folder)[0];
      expect(events[0].players[1]).toEqual({ name: "Computer", kind: opponent });
      expect(events[4].square).toEqual(
        chooseShot(opponent, viewOf(events.slice(0, 4), 1), events[0].seed),
      );
    },
  );

  test("answers a bad message with its cause, and goes on", async () => {
    const { room } = await hostWith();
    const [ada] = await startedGame(room("a"));
    const causes = [];
    for (const bad of [
      "{",
      "null",
      { type: "fire", square: "A1" },
      { type: "sit", rules: "classic", name: "x".repeat(101) },
      { type: "hello", protocol: 1, token: ada.token },
    ]) {
      const { reason, message } = await ada.ask(bad);
      expect(reason).toBe("bad-message");
      causes.push(message);
    }
    expect(causes).toEqual([
      "a message is one JSON object",
      expect.stringContaining("Expected Object"),
      "step is missing",
      "name: a name has at most 100 characters",
      "hello comes only once",
    ]);
    expect(await ada.fire("A1")).toBeNull();
  });

  test.each([
    [{ type: "rematch" }, "the first message is hello"],
    [
      { type: "hello", protocol: 2, token: "a".repeat(32) },
      "protocol: this server speaks protocol 1",
    ],
    [
      { type: "hello", protocol: 1, token: "guess" },
      "token: it must be 32 to 128 random letters or digits",
    ],
  ])("closes a connection that opens with %j", async (first, reason) => {
    const { room } = await hostWith();
    expect(await (await dial(room("a"))).ask(first)).toEqual({ code: 1008, reason });
  });
});

describe("secrets", () => {
  test("no route tells of a game until it ends, and no file holds a token", async () => {
    const { room, url, folder } = await serve();
    const [ada, bob] = await startedGame(room("a"));
    const [log] = logNames(folder);
    const get = (path) => fetch(url + path);
    const files = readdirSync(folder).filter((name) => !name.endsWith(".lock"));

    expect((await (await get("games")).json()).games).toEqual([]);
    for (const name of files) {
      expect([(await get(`logs/${name}`)).status, (await get(name)).status]).toEqual([404, 404]);
      expect(readFileSync(join(folder, name), "utf8")).not.toContain(ada.token);
    }

    for (const [round, hit] of HITS.entries()) {
      await ada.fire(hit);
      await bob.until(({ events }) => events.length >= 4 + 2 * round);
      await bob.fire(MISSES[round]);
      await ada.until(({ events }) => events.length >= 5 + 2 * round);
    }
    expect(bob.messages.findLast(({ revealed }) => revealed).revealed).toEqual({
      log,
      fleets: [FLEET, FLEET],
    });
    expect((await (await get("games")).json()).games).toMatchObject([{ name: log }]);
    expect(await (await get(`logs/${log}`)).text()).toBe(readFileSync(join(folder, log), "utf8"));
    expect((await get(`logs/${files.find((name) => name.endsWith(".room"))}`)).status).toBe(404);
    expect(await run(["verify", folder])).toMatchObject({ code: 0, stdout: "" });
  });

  test("the cause of a damaged log, which may name a ship, goes only to the server's owner", async () => {
    const server = await serve();
    const [ada] = await startedGame(server.room("a"));
    await ada.fire("A1");
    await server.kill();
    const path = join(server.folder, logNames(server.folder)[0]);
    const damaged = readFileSync(path, "utf8").replace('"hit"', '"miss"');
    writeFileSync(path, damaged);

    const restarted = await server.again();
    expect((await enter(server.room("a"), ada.token)).answer).toEqual({
      code: 1008,
      reason: "the server cannot read or save this game; its owner has the cause",
    });
    await restarted.waitFor(/\.jsonl:4: the log says A1 missed, but a ship lies there/, "stderr");
    expect(readFileSync(path, "utf8")).toBe(damaged);
    await startedGame(server.room("b"));
  });
});
