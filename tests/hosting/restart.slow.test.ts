import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { RoomLink } from "../../engine/commands/join/room-link.ts";
import { viewOf } from "../../engine/game/view.ts";
import { chooseFleet, chooseShot } from "../../engine/index.ts";
import { randomHex } from "../../engine/rules/random.ts";
import { run } from "../support/run.ts";
import { enter, FLEET, logNames, logsIn, MISSES, serve, startedGame } from "./support.ts";

vi.mock("../../engine/terminal/streams.ts");

/** Plays a seat to the end, and gives every shot that it was ever told of. */
async function playSeat(url, opponent, beforeShot) {
  const link = new RoomLink(url, randomHex());
  onTestFinished(() => link.close());
  await link.ask({ type: "sit", rules: "eecs183", opponent });
  await link.until(({ states }) => states[0]);
  await link.ask({ type: "place" });
  const told = new Set();
  for (;;) {
    const { events, states } = await link.until((picture) => {
      const { turn, phase } = picture.states.at(-1);
      return turn === picture.status.seat || phase === "over" ? picture : null;
    });
    for (const { seq, at, square } of events)
      if (square) told.add(JSON.stringify({ seq, at, square }));
    if (states.at(-1).outcome) return { log: link.picture.revealed.log, told: [...told] };
    await beforeShot(url, states.at(-1).round);
    await link.ask({
      type: "fire",
      step: events.length - 1,
      square: chooseShot("easy", events, url),
    });
  }
}

test("killed in the middle of 50 games, the server finishes them all and loses no move", async () => {
  const server = await serve();
  const seats = Array.from({ length: 50 }, (_, game) => {
    const opponents = game % 5 === 0 ? ["easy"] : [undefined, undefined];
    return opponents.map((opponent) => ({ url: server.room(`game-${game}`), opponent }));
  }).flat();
  const playing = new Set();
  let kill;
  const restarted = new Promise((done) => (kill = done)).then(async () => {
    await server.kill();
    const phases = logsIn(server.folder).map(({ states }) => states.at(-1).phase);
    await server.again();
    return phases;
  });
  // The kill comes with shots in flight, and no game may finish before it.
  const beforeShot = (url, round) => {
    if (round === 3 && playing.add(url).size === 50) kill();
    return round === 12 && restarted;
  };
  const results = await Promise.all(
    seats.map(({ url, opponent }) => playSeat(url, opponent, beforeShot)),
  );

  expect(await restarted).toEqual(new Array(50).fill("turns"));
  expect(new Set(results.map(({ log }) => log)).size).toBe(50);
  for (const { log, told } of results) {
    const events = readFileSync(join(server.folder, log), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(
      events
        .filter(({ square }) => square)
        .map(({ seq, at, square }) => JSON.stringify({ seq, at, square })),
    ).toEqual(told);
  }
  const { code, stdout } = await run(["verify", "--json", server.folder]);
  expect(code).toBe(0);
  expect(stdout.match(/"ok":true.*"over":true/g)).toHaveLength(50);
});

test("a room that waits for its second player outlives the server", async () => {
  const server = await serve();
  const ada = await enter(server.room("a"));
  await ada.ask({ type: "sit", name: "Ada", rules: "umbc" });
  await server.kill();
  await server.again();
  const back = await enter(server.room("a"), ada.token);
  expect(back.status).toMatchObject({ seat: 0, rules: "umbc", players: [{ name: "Ada" }] });
});

test.each([
  ["a torn last line", (path) => appendFileSync(path, '{"seq":5,"ty'), 5],
  [
    "no ending after the deciding move",
    (path) => writeFileSync(path, readFileSync(path, "utf8").replace(/.*\n$/, "")),
    5,
  ],
])("a crash that left %s is made good", async (_, crash, events) => {
  const server = await serve();
  const [ada] = await startedGame(server.room("a"));
  await ada.ask({ type: "forfeit" });
  await server.kill();
  crash(join(server.folder, logNames(server.folder)[0]));
  await server.again();

  expect((await enter(server.room("a"), ada.token)).events).toHaveLength(events);
  expect(logsIn(server.folder)).toMatchObject([{ fault: null, events: { length: events } }]);
});

test("the admiral remembers a chain of rematches, also through a restart", async () => {
  let server = await serve();
  let ada = await enter(server.room("a"));
  await ada.ask({ type: "sit", rules: "classic", opponent: "admiral" });
  await ada.ask({ type: "place", ships: FLEET });
  for (const square of MISSES) {
    if ((await ada.fire(square)) !== null) break;
    await ada.until(({ events }) => events.at(-1).player !== 0);
  }
  await ada.ask({ type: "forfeit", reason: "resigned" });
  await ada.ask({ type: "rematch" });
  await server.kill();
  server = await server.again();
  ada = await enter(server.room(ada.status.next), ada.token);
  await ada.ask({ type: "place", ships: FLEET });
  await ada.until(({ events }) => events.length === 4);

  const [first, second] = logsIn(server.folder)
    .map(({ events }) => events)
    .sort((a, b) => b.length - a.length);
  const [{ rules, seed }, { ships }] = second;
  const earlier = [viewOf(first, 1)];
  expect(ships).toEqual(chooseFleet("admiral", rules, seed, 1, earlier));
  expect(second[3].square).toEqual(
    chooseShot("admiral", viewOf(second.slice(0, 3), 1), seed, earlier),
  );
});
