import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { replay, ruleSets } from "../../engine/index.ts";
import { ROOT, run, scratch, start } from "../support/run.ts";
import { hostWith } from "./in-process-host.ts";
import { dial, enter, logsIn, startedGame } from "./support.ts";

const OWN = { extends: "russian", name: "pond", size: 6, fleet: [3, 2, 1], turn: "salvo" };
const stateOf = ({ events }) => replay(events).at(-1);

describe("house rules in a room", () => {
  test.each(["salvo", "russian", OWN])("the computer plays %j to the end", async (rules) => {
    const { room, folder } = await hostWith();
    const ada = await enter(room("a"));
    expect(await ada.ask({ type: "sit", rules, opponent: "medium" })).toBeNull();
    await ada.ask({ type: "place" });
    const { size } = stateOf(ada).rules;
    for (let index = 0; !stateOf(ada).outcome; index++) {
      const square = { row: Math.floor(index / size), col: index % size };
      expect(await ada.fire(square)).toBeNull();
      await ada.until((client) => stateOf(client).turn !== 1);
    }
    const [{ events, fault }] = logsIn(folder);
    expect([fault, events[0].format, events.at(-1).reason]).toEqual([null, 2, "fleet-sunk"]);
    const shooters = events.flatMap(({ square, player }) => (square ? [player] : [])).join("");
    expect(shooters).toMatch(/11|00/);
  });

  test("rules of one's own go whole, are read strictly, and outlive the server", async () => {
    const { room, folder, host } = await hostWith();
    const ada = await enter(room("a"));
    for (const [rules, cause] of [
      [{ sise: 12 }, '"sise" is not a rule'],
      [{ size: 5, contact: "none" }, "cannot be placed"],
      [{ turn: "salvo", announceSinking: false }, "salvo needs announceSinking"],
      [null, "one JSON object"],
      ["polish", "russian"],
    ]) {
      const refusal = { reason: "bad-message", message: expect.stringContaining(cause) };
      expect(await ada.ask({ type: "sit", rules })).toEqual(refusal);
    }
    const deep = `{"type":"sit","rules":{"size":${"[".repeat(30_000)}${"]".repeat(30_000)}}}`;
    expect((await ada.ask(deep)).message).toContain("size is nested");
    await ada.ask({ type: "sit", rules: { size: 12 } });
    await host.close();

    const bob = await enter((await hostWith({}, { folder })).room("a"));
    expect(bob.status.rules).toEqual({ ...ruleSets.classic, size: 12 });
    expect(await bob.ask({ type: "sit", rules: "classic" })).toEqual({
      reason: "other-rules",
      message: "the room plays classic with house rules, not classic",
    });
    expect(await bob.ask({ type: "sit", rules: bob.status.rules })).toBeNull();
    expect(bob.events[0]).toMatchObject({ format: 1, rules: { size: 12 } });
  });

  test("join --rules FILE.json opens a room, and the next to join is told its rules", async () => {
    const { room, folder } = await hostWith();
    const cwd = scratch({ "pond.json": JSON.stringify(OWN) });
    const first = start(["join", room("a"), "--rules", "pond.json", "--opponent", "hard"], { cwd });
    await first.waitFor(/Waiting/, "stderr");
    const second = await run(["join", room("a"), "--opponent", "easy"]);
    expect([second.code, (await first.exited).code]).toEqual([0, 0]);
    expect(second.stderr).toContain("The room has rules of its own: 6×6, ships of 3 2 1");
    expect(logsIn(folder)[0].events[0].rules).toMatchObject({ name: "pond", contact: "none" });
  });
});

describe("what came before house rules", () => {
  const hello = { type: "hello", protocol: 1, token: "c".repeat(32) };

  test("a client that does not know them is sent away, before it is told or seated", async () => {
    const { room } = await hostWith();
    const early = await dial(room("a"));
    await early.ask(hello);
    await (await enter(room("a"))).ask({ type: "sit", rules: "russian" });
    const late = await dial(room("a"));
    const reason = "this room needs a newer battleship or a browser: it plays russian";
    expect([await early.closed, await late.ask(hello)]).toEqual(
      new Array(2).fill({ code: 1008, reason }),
    );
    expect([early.status.rules, late.messages]).toEqual([null, []]);
  });

  test("it gets the old presets by name, however they were asked for", async () => {
    const { room } = await hostWith();
    await startedGame(room("a"), { extends: "umbc", contact: "any" });
    const old = await dial(room("a"));
    expect(await old.ask(hello)).toBeNull();
    expect(old.status.rules).toBe("umbc");
    expect(old.events[0]).toMatchObject({ format: 1, rules: ruleSets.umbc });
    expect(Object.keys(old.events[0].rules)).not.toContain("turn");
  });

  test("rooms that version 1.0 saved open, and play on", async () => {
    const folder = scratch();
    cpSync(join(ROOT, "tests/fixtures/rooms-1"), folder, { recursive: true });
    const { room, warnings } = await hostWith({}, { folder });
    const [adaIn, bobIn] = ["a", "b"].map((key) => (name) => enter(room(name), key.repeat(32)));

    expect((await adaIn("waiting")).status).toMatchObject({ seat: 0, rules: "umbc" });
    expect(await (await bobIn("waiting")).ask({ type: "sit", rules: "umbc" })).toBeNull();
    expect(await (await adaIn("under-way")).fire("J10")).toBeNull();
    const ada = await adaIn("computer");
    await ada.fire({ row: 7, col: 7 });
    await ada.until(({ events }) => events.length === 7);
    const over = await bobIn("over");
    expect(over.events.at(-1).type).toBe("game.ended");
    const rematch = await bobIn(over.status.next);
    expect([rematch.status.seat, rematch.events[0].first, warnings]).toEqual([1, 1, []]);
  });
});
