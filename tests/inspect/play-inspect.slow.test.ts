import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { readLog } from "../../engine/index.ts";
import { run, scratch, start } from "../support/run.ts";
import { attachReceiver } from "./receiver.ts";

const FLEETS = { "grid1.txt": "1A 1B", "grid2.txt": "3F 3G" };
const MENU = "Alice\ny\ny\n3\n";
const MOVES = "3P\n3F\n8D\n3G\n";
const SERVING = /Press Ctrl-C/;

/** Each event, and the state that it led to. */
const STORY = [
  "menu word.entered humanFleet",
  "menu word.entered cpuFleet",
  "menu word.entered choosing.firstTry",
  "menu word.entered playing.emulation",
  "game game.created setup.fleets.player1.placing",
  "game fleet.placed setup.fleets.player1.placing",
  "game fleet.placed turns.player0",
  "game move.refused turns.player0",
  "game shot.fired turns.player1",
  "game shot.fired turns.player0",
  "game shot.fired decided",
  "game game.ended over",
  "menu game.finished done",
];

const story = (received) =>
  received
    .filter(({ type }) => type === "service.state")
    .map(({ sessionId, state }) => `${sessionId} ${state.event.type} ${state.toStrings().at(-1)}`);

async function inspect(args = ["play", "--log", "game.jsonl"], cwd = scratch(FLEETS)) {
  const game = start([...args, "--inspect"], { cwd });
  const [, server] = await game.waitFor(/ws:\/\/(127\.0\.0\.1:\d+)\n/, "stderr");
  const feed = (input) => {
    game.child.stdin.end(input);
    return game.waitFor(SERVING, "stderr");
  };
  const interrupt = () => {
    game.child.kill("SIGINT");
    return game.exited;
  };
  return { ...game, cwd, server, feed, interrupt };
}

async function connect(server, options) {
  const socket = new WebSocket(`ws://${server}`, options);
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  return socket;
}

describe("@xstate/inspect's own receiver", () => {
  test("sees both machines' transitions in order, whether it is early or late", async () => {
    const game = await inspect();
    const early = attachReceiver(game.server);
    game.child.stdin.write(MENU);
    await early.until("game", "turns");
    const midway = attachReceiver(game.server);
    await midway.until("game", "turns");
    await game.feed(MOVES);
    const late = attachReceiver(game.server);

    const { events } = readLog(readFileSync(join(game.cwd, "game.jsonl"), "utf8"));
    for (const { received, until } of [early, midway, late]) {
      await until("menu", "done");
      expect(story(received)).toEqual(STORY);
      const sent = received.filter((e) => e.type === "service.event" && e.sessionId === "game");
      expect(sent.map(({ event }) => event.data)).toEqual([{ type: "xstate.init" }, ...events]);
    }
  });

  test("is given each machine once, with its states, guards and actions", async () => {
    const game = await inspect();
    await game.feed(MENU + MOVES);
    const { received, until } = attachReceiver(game.server);
    await until("menu", "done");

    const registered = received.filter(({ type }) => type === "service.register");
    expect(registered.map(({ machine }) => machine.id)).toEqual(["menu", "game"]);
    const { machine, state } = registered[1];
    expect(state.value).toEqual({ setup: "new" });
    expect(machine.getStateNodeById("game.setup.fleets").type).toBe("parallel");
    const [win] = machine.getStateNodeById("game.turns.player0").on["shot.fired"];
    expect(win.cond.name).toBe("sinksLastShip && isPlayer0");
    expect(win.target.map(({ id }) => id)).toEqual(["game.decided"]);
    expect(win.actions.map(({ type }) => type)).toEqual(["countShot", "declareWin"]);
    expect(received.at(-3).state.context.outcome).toMatchObject({ winner: 0, rounds: 2 });
  });

  test("is given a resumed game from its first event", async () => {
    const cwd = scratch(FLEETS);
    await run(["play", "--log", "game.jsonl"], { cwd, input: `${MENU}3P 3F` });
    const game = await inspect(["resume", "game.jsonl"], cwd);
    await game.feed("8D 3G");
    const { received, until } = attachReceiver(game.server);
    await until("game", "over");
    expect(story(received)).toEqual(STORY.filter((line) => line.startsWith("game")));
    expect(game.output.stderr).toContain("#step=last&panel=inspector");
  });
});

describe("the socket", () => {
  test("drops junk and events sent to the machines", async () => {
    const game = await inspect();
    const watcher = attachReceiver(game.server);
    game.child.stdin.write(MENU);
    await watcher.until("game", "turns");

    const socket = await connect(game.server);
    const data = { type: "player.forfeited", player: 0, reason: "resigned" };
    const event = JSON.stringify({ name: data.type, data, $$type: "scxml", origin: "game" });
    socket.send("not JSON");
    socket.send(Buffer.from([0, 255]));
    socket.send(JSON.stringify({ type: "xstate.event", event }));
    socket.send(JSON.stringify({ type: "disconnect" }));
    // Frames are read in order, so once this one has closed the socket the rest have been seen.
    socket.send("x".repeat(64 * 1024 + 1));
    expect((await once(socket, "close"))[0]).toBe(1009);

    await game.feed(MOVES);
    await watcher.until("menu", "done");
    expect(story(watcher.received)).toEqual(STORY);
  });

  test("takes only loopback's pages and Stately's", async () => {
    const { server } = await inspect();
    for (const origin of ["http://localhost:3000", "http://[::1]", "https://stately.ai"]) {
      expect((await connect(server, { origin })).readyState).toBe(WebSocket.OPEN);
    }
    const foreign = [
      "https://example.com",
      "http://localhost.example",
      "https://stately.ai.example",
    ];
    for (const origin of [...foreign, "null"]) {
      await expect(connect(server, { origin }), origin).rejects.toThrow("401");
    }
  });
});

describe("--inspect", () => {
  test("leaves stdout and --trace alone, and serves until Ctrl-C", async () => {
    const plain = await run(["play", "--trace"], { cwd: scratch(FLEETS), input: MENU + MOVES });
    const game = await inspect(["play", "--trace"]);
    await game.feed(MENU + MOVES);
    const [, address] = await game.waitFor(/Inspector: (http:\/\/127\.0\.0\.1:\S+)/, "stderr");
    expect((await fetch(address)).status).toBe(200);

    const { code, stdout, stderr } = await game.interrupt();
    expect({ code, stdout }).toEqual({ code: 130, stdout: plain.stdout });
    expect(stderr.match(/^\[.*/gm)).toHaveLength(STORY.length);
    expect(stderr.match(/^\[.*/gm)).toEqual(plain.stderr.match(/^\[.*/gm));
  });

  test.each([
    ["input that ends early", `${MENU}3F`, "battleship resume game.jsonl", "game", "turns.player1"],
    ["a bad answer", "Alice\nmaybe\n", 'stdin:2: "maybe" is not y or n', "menu", "badAnswer"],
  ])("reports %s at once, and keeps serving", async (_, input, message, machine, state) => {
    const game = await inspect();
    await game.feed(input);
    expect(game.output.stderr).toContain(message);
    await attachReceiver(game.server).until(machine, state);
    expect((await game.interrupt()).code).toBe(130);
  });

  test("ends on one Ctrl-C in the middle of a game", async () => {
    const game = await inspect();
    game.child.stdin.write(MENU);
    await game.waitFor(/Log: /, "stderr");
    const { code, stderr } = await game.interrupt();
    expect(code).toBe(130);
    expect(stderr).toContain("battleship resume game.jsonl");
    expect(stderr).not.toMatch(SERVING);
  });

  test.each([
    [["play", "--no-log"], "--inspect needs a log"],
    [["play", "--log", "grid1.txt"], "grid1.txt"],
    [["resume", "missing.jsonl"], "missing.jsonl"],
  ])("with %j has nothing to serve, and exits", async (args, message) => {
    const { code, stdout, stderr } = await run([...args, "--inspect"], { cwd: scratch(FLEETS) });
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain(message);
    expect(stderr).not.toContain("Inspector:");
  });
});
