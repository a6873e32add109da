import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { RoomLink } from "../../engine/commands/join/room-link.ts";
import { randomHex } from "../../engine/rules/random.ts";
import { ROOT, run, scratch, start } from "../support/run.ts";
import {
  enter,
  FLEET_FILE,
  HITS,
  logNames,
  logsIn,
  MISSES,
  proxyTo,
  serve,
  startedGame,
} from "./support.ts";

vi.mock("../../engine/terminal/streams.ts");

/** Resolves once it holds the first seat. */
async function opener(args, options) {
  const first = start(["join", ...args], options);
  await first.waitFor(/Waiting for the other player/, "stderr");
  return first;
}

test("two scripts play each other, and a third watches", async () => {
  const { room, folder } = await serve();
  const cwd = scratch({ "fleet.txt": FLEET_FILE });
  const ada = await opener([room("a"), "fleet.txt", "--name", "Ada"], { cwd });
  const bob = start(["join", room("a"), "fleet.txt", "--name", "Bob\x1b[2J"], { cwd });
  bob.child.stdin.end(MISSES.join(" "));
  await ada.waitFor(/Your shot/);
  const watcher = start(["join", room("a")]);
  await watcher.waitFor(/Bob.*'s waters/);
  expect(watcher.output.stdout).not.toContain("*");
  ada.child.stdin.end(`Z 99\nhelp\n${HITS.join("\n")}`);

  const results = await Promise.all([ada.exited, bob.exited, watcher.exited]);
  for (const { code, stdout } of results) {
    expect(code).toBe(0);
    expect(stdout).toMatch(/fires? at E2: sunk a Destroyer!\n[^]*\*[^]*Ada wins in 17 rounds\.\n$/);
    expect(stdout).not.toContain("\x1b");
  }
  expect(results.map(({ stdout }) => stdout.includes('"Z 99" is off the board'))).toEqual([
    true,
    false,
    false,
  ]);
  expect(results[2].stderr).toContain("Both seats are taken, so you are watching.");
  expect(logsIn(folder)[0].events[3]).toMatchObject({
    type: "move.refused",
    input: "Z 99",
    line: 1,
  });
});

test("a computer player meets a bot, in the coordinates of the first to join", async () => {
  const { room, folder } = await serve();
  const hard = await opener([room("a"), "--rules", "umbc", "--opponent", "hard"]);
  const bot = `cmd:node ${JSON.stringify(join(ROOT, "docs/examples/bot.js"))}`;
  const second = await run(["join", room("a"), "--rules", "classic", "--opponent", bot]);

  expect([(await hard.exited).code, second.code]).toEqual([0, 0]);
  expect(second.stderr).toContain("The room plays umbc, not classic.");
  expect(second.stdout).toMatch(/hard fires at \([A-J], \d\)/);
  expect(second.stdout).not.toContain("sunk");
  expect(logsIn(folder)[0].events.at(-1).reason).toBe("fleet-sunk");
});

test("input that ends early gives the command that takes the seat back", async () => {
  const { room } = await serve();
  const cwd = scratch({ "fleet.txt": FLEET_FILE });
  const ada = await opener([room("a"), "--seed", "my seed"]);
  ada.child.stdin.end(HITS.slice(0, 3).join(" "));
  const bob = start(["join", room("a"), "fleet.txt"], { cwd });
  bob.child.stdin.end("J1 J2 J3 resign");

  const { code, stderr } = await ada.exited;
  const [, address] =
    /Input ended in round 4\. To go on: battleship join '(.*)' '--seed=my seed'\n$/.exec(stderr);
  expect(code).toBe(3);
  const back = await run(["join", address], { input: "A4" });
  expect(back).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/A4: hit\.\nPlayer 2 resigns\./),
  });
});

test("a player at the prompt is told when the other resigns", async () => {
  const { room } = await serve();
  const ada = await opener([room("a")]);
  const bob = await enter(room("a"));
  await bob.ask({ type: "sit", rules: "classic" });
  await bob.ask({ type: "place" });
  await ada.waitFor(/Your shot/);
  await bob.ask({ type: "forfeit" });
  expect(await ada.exited).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Player 1 wins by forfeit"),
  });
});

test("at a keyboard, a shot out of turn is turned down, and resign acts at once", async () => {
  const { room, folder } = await serve();
  const env = { NODE_OPTIONS: "--import data:text/javascript,process.stdin.isTTY=true" };
  const ada = await opener([room("a")], { env });
  const bob = await enter(room("a"));
  await bob.ask({ type: "sit", rules: "classic", name: "Bob" });
  await ada.waitFor(/Waiting for Bob/);
  await bob.ask({ type: "place" });
  await ada.waitFor(/Your shot/);
  ada.child.stdin.write("A1\n");
  await ada.waitFor(/You fire at A1[^]*Waiting for Bob/);
  ada.child.stdin.write("B2\n");
  await ada.waitFor(/It is not your turn yet/);
  ada.child.stdin.write("resign\n");

  expect((await ada.exited).code).toBe(0);
  expect(logsIn(folder)[0].events.slice(3)).toMatchObject([
    { type: "shot.fired", player: 0 },
    { type: "player.forfeited", player: 0 },
    { type: "game.ended", winner: 1 },
  ]);
});

test("it comes back by itself after a dropped connection and a killed server", async () => {
  const server = await serve();
  const proxy = await proxyTo(server.url);
  const cwd = scratch({ "fleet.txt": FLEET_FILE });
  const ada = await opener([`${proxy.url}play/a`, "fleet.txt"], { cwd });
  const bob = start(["join", server.room("a"), "fleet.txt"], { cwd });
  bob.child.stdin.end(MISSES.join(" "));
  await ada.waitFor(/Your shot/);
  proxy.cut();
  ada.child.stdin.write("A1\n");
  await ada.waitFor(/fires at J1/);
  await server.kill();
  ada.child.stdin.end(HITS.slice(1).join(" "));
  await server.again();

  for (const { code, stdout, stderr } of [await ada.exited, await bob.exited]) {
    expect(code).toBe(0);
    expect(stdout.match(/: (hit|sunk)/g)).toHaveLength(17);
    expect(stderr).toMatch(/trying again for 30 s\nConnected\./);
  }
});

test("it gives a lost server up after 30 seconds", async () => {
  const server = await serve();
  const link = new RoomLink(server.room("a"), randomHex());
  await link.until(({ status }) => status);
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  await server.kill();
  await link.until(({ link }) => link === "lost" || null);

  const failed = vi.fn();
  link.ask({ type: "rematch" }).catch(failed);
  await vi.advanceTimersByTimeAsync(29_999);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(failed.mock.calls[0][0]).toMatchObject({
    code: "failed",
    message: expect.stringContaining("the server is lost"),
  });
});

test("a bad fleet takes up no seat", async () => {
  const { room, folder } = await serve();
  await opener([room("a")]);
  const { code, stderr } = await run(["join", room("a"), "fleet.txt"], {
    cwd: scratch({ "fleet.txt": "A1 B2" }),
  });
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/^fleet\.txt:1: the ship A1-B2 is diagonal/),
  ]);
  expect(logNames(folder)).toEqual([]);
});

test("a finished game is shown to whoever joins its room, with a warning", async () => {
  const { room } = await serve();
  await (await startedGame(room("a")))[0].ask({ type: "forfeit" });
  const { code, stdout, stderr } = await run(["join", room("a")]);
  expect([code, stdout]).toEqual([0, expect.stringContaining("Ada resigns.")]);
  expect(stderr).toContain("The game in this room is over; for a new one, choose another room.");
});

test.each([
  ["lunch", "It must look like http://HOST:PORT/play/ROOM."],
  ["http://127.0.0.1:8183/", "It must look like http://HOST:PORT/play/ROOM."],
  ["http://127.0.0.1:8183/play/a b", "A room's name has 1 to 100 letters"],
  ["http://127.0.0.1:8183/play/a#seat=abc", "is not a whole seat token"],
])("the address %s is refused", async (address, cause) => {
  expect(await run(["join", address])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});

test("an address with no room behind it fails at once", async () => {
  const { url } = await serve();
  expect(await run(["join", `${url}wrong/play/a`])).toMatchObject({
    code: 1,
    stderr: `${url}wrong/play/a: HTTP 404, so this is no room that can be joined.\n`,
  });
});
