import { copyFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Deadlines } from "../../engine/hosting/deadlines.ts";
import { HOSTING_LIMITS } from "../../engine/hosting/hosting-limits.ts";
import { Room } from "../../engine/hosting/room.ts";
import { replay, ruleSets } from "../../engine/index.ts";
import { findFleetFault } from "../../engine/rules/fleet.ts";
import { randomFleet } from "../../engine/rules/random-fleet.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { covers, shipSquares } from "../../engine/rules/ship.ts";
import { squareAt } from "../../engine/rules/square.ts";
import { scratch, start } from "../support/run.ts";
import { HandClock, hostWith } from "./in-process-host.ts";
import { logNames, startedGame } from "./support.ts";

/** Everything sent to player 0, to a watcher, and to both again on coming back. */
async function messagesOf(rules, hiddenFleet, shots) {
  const folder = scratch();
  const deadlines = new Deadlines(new HandClock(), expect.fail);
  const services = {
    folder,
    roomFolder: folder,
    limits: HOSTING_LIMITS,
    deadlines,
    findRuleFault: async () => null,
    warn: expect.fail,
  };
  const room = new Room("room", services);
  const member = (tokenHash) => {
    const messages = [];
    return {
      tokenHash,
      knowsHouseRules: true,
      messages,
      send: (message) => messages.push(message),
      close: expect.fail,
    };
  };
  const members = ["ada", "bob", "watcher", "ada", "late"].map(member);
  const [ada, bob, watcher, ...late] = members;
  for (const one of [ada, bob, watcher]) await room.enter(one);
  for (const one of [ada, bob]) await room.handle(one, { type: "sit", rules });
  const ships = randomFleet(ruleSets[rules], seededRandom("ada"));
  await room.handle(ada, { type: "place", ships });
  await room.handle(bob, { type: "place", ships: hiddenFleet });

  const step = () => ada.messages.findLast(({ events }) => events).events.at(-1).seq;
  const turn = () => replay(ada.messages.flatMap(({ events = [] }) => events)).at(-1).turn;
  let next = 63;
  for (const square of shots) {
    await room.handle(ada, { type: "fire", step: step(), square });
    while (turn() === 1) {
      await room.handle(bob, { type: "fire", step: step(), square: squareAt(8, next--) });
    }
  }
  for (const one of late) await room.enter(one);
  const sent = [ada, watcher, ...late].map(({ messages }) => messages);
  const text = JSON.stringify(sent, (key, value) =>
    key === "id" || key === "at" ? undefined : value,
  );
  for (const one of members) await room.leave(one);
  return text;
}

test("games that differ only in the unhit ships send the same messages", async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(ruleSets)),
    fc.string(),
    fc.array(fc.nat(63), { maxLength: 8 }),
    fc.integer({ min: 0, max: 4 }),
    async (name, seed, aims, sunk) => {
      const rules = ruleSets[name];
      const random = seededRandom(seed);
      const one = randomFleet(rules, random);
      const shots = [...aims.map((at) => squareAt(rules.size, at)), ...shipSquares(one[sunk])];
      const isHit = (ship) => shots.some((square) => covers(ship, square));
      fc.pre(!one.every(isHit));
      const other = [...one];
      for (const [place, ship] of one.entries()) {
        while (!isHit(ship) && JSON.stringify(other[place]) === JSON.stringify(ship)) {
          const moved = randomFleet(rules, random)[place];
          if (!isHit(moved) && !findFleetFault(rules, other.with(place, moved)))
            other[place] = moved;
        }
      }
      const sent = await messagesOf(name, one, shots);
      expect(sent).toBe(await messagesOf(name, other, shots));
      expect(sent).toContain('"hit"');
      expect(sent).not.toMatch(rules.announceSinking ? /seed|bob/ : /seed|bob|sunk/);
    },
  );
  await fc.assert(property, { numRuns: 20 });
});

test("view LOG --play hides the log while its room takes shots, but shows any other", async () => {
  const { room, folder } = await hostWith();
  const [ada] = await startedGame(room("a"));
  const [hosted] = logNames(folder);
  copyFileSync(join(folder, hosted), join(folder, "own.jsonl"));
  async function view(name) {
    const served = start(["view", join(folder, name), "--play", "--port", "0", "--no-open"]);
    const [url] = await served.waitFor(/^http\S+(?=\n)/);
    return async () => (await fetch(`${url}logs/${name}`)).status;
  }
  const [statusOfHosted, statusOfOwn] = [await view(hosted), await view("own.jsonl")];
  expect([await statusOfHosted(), await statusOfOwn()]).toEqual([404, 200]);
  await ada.ask({ type: "forfeit" });
  expect(await statusOfHosted()).toBe(200);
});
