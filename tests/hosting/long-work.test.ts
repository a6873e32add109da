import { expect, test } from "vitest";
import { inSlices } from "../../engine/hosting/in-slices.ts";
import { chooseFleet } from "../../engine/index.ts";
import { hostWith } from "./in-process-host.ts";
import { enter, logsIn, startedGame } from "./support.ts";

const RULES = { size: 6, fleet: [3, 2] };

test("other rooms play on while a rule set is tried and its fleets are searched for", async () => {
  const waiting = [];
  const slowly =
    (work) =>
    (...question) =>
      new Promise((done) => waiting.push(() => done(work(...question))));
  const findRuleFault = async ({ size }) => (size === RULES.size ? slowly(() => null)() : null);
  const { room, folder } = await hostWith({}, { findRuleFault, chooseFleet: slowly(chooseFleet) });
  const [ada, bob] = await startedGame(room("quick"));
  const cy = await enter(room("slow"));
  const asked = [{ type: "sit", rules: RULES, opponent: "easy" }, { type: "place" }].map(cy.ask);
  for (const [player, square] of [
    [ada, "A1"],
    [bob, "A1"],
    [ada, "A2"],
  ]) {
    await expect.poll(() => waiting.length, { interval: 2, timeout: 60_000 }).toBe(1);
    await player.until(
      ({ events }) => events.length === Math.max(ada.events.length, bob.events.length),
    );
    expect(await player.fire(square)).toBeNull();
    waiting.pop()();
  }
  expect(await Promise.all(asked)).toEqual([null, null]);

  const { events } = logsIn(folder).find(({ events }) => events[0].rules.size === RULES.size);
  const [{ rules, seed }, ...placed] = events;
  const random = [1, 0].map((player) => chooseFleet("easy", rules, seed, player));
  expect(placed.map(({ ships }) => ships)).toEqual(random);
});

test("work in slices lets other work in before it ends", async () => {
  let isLetIn = false;
  setImmediate(() => (isLetIn = true));
  function* untilLetIn() {
    for (let step = 0; step < 1e8 && !isLetIn; step++) yield;
    return isLetIn;
  }
  expect(await inSlices(untilLetIn())).toBe(true);
});
