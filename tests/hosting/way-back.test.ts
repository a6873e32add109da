import { describe, expect, test } from "vitest";
import { distinctName } from "../../engine/hosting/seat-names.ts";
import { hostWith } from "./in-process-host.ts";
import { enter, logNames, serve, startedGame } from "./support.ts";

describe("a rematch offer", () => {
  test("outlives the connection and the server, and is not carried into the rematch", async () => {
    const before = await hostWith();
    const [ada, bob] = await startedGame(before.room("a"));
    await ada.ask({ type: "forfeit" });
    await ada.ask({ type: "rematch" });
    await before.host.close();

    const { room } = await hostWith({}, { folder: before.folder });
    const back = await enter(room("a"), bob.token);
    expect(back.status.players[0]).toMatchObject({ online: false, wantsRematch: true });
    await back.ask({ type: "rematch" });
    const { players } = (await enter(room(back.status.next), ada.token)).status;
    expect(players.map(({ wantsRematch }) => wantsRematch)).toEqual([false, false]);
  });

  test("ends when it is declined, until the one who declined offers one", async () => {
    const { room } = await hostWith();
    const [ada, bob] = await startedGame(room("a"));
    await ada.ask({ type: "forfeit" });
    await ada.ask({ type: "rematch" });
    await bob.ask({ type: "decline" });
    expect(await ada.ask({ type: "rematch" })).toMatchObject({ reason: "declined" });
    expect(ada.status.players).toMatchObject([{ wantsRematch: false }, { declinesRematch: true }]);
    await bob.ask({ type: "rematch" });
    expect(bob.status.next).toBeNull();
    await ada.ask({ type: "rematch" });
    expect(ada.status.next).not.toBeNull();
  });
});

test("only its opener cancels a room, and only until the game begins", async () => {
  const { room } = await hostWith();
  const [ada, bob] = [await enter(room("a")), await enter(room("a"))];
  await ada.ask({ type: "sit", rules: "umbc" });
  expect(await bob.ask({ type: "cancel" })).toMatchObject({ reason: "not-your-seat" });
  expect(await ada.ask({ type: "cancel" })).toBeNull();
  expect(await bob.closed).toMatchObject({ code: 1008, reason: "the game was cancelled" });
  expect(ada.status).toMatchObject({ seat: null, rules: null, players: [] });
  const [first] = await startedGame(room("a"));
  expect(await first.ask({ type: "cancel" })).toMatchObject({ reason: "already-started" });
});

test("/seats says whom each of a caller's games waits for, and nothing of other seats", async () => {
  const { url, room, folder } = await serve();
  const post = (body) => fetch(`${url}seats`, { method: "POST", body });
  const gamesOf = async ({ token }) => (await post(JSON.stringify([{ room: "a", token }]))).json();
  const waits = (...players) =>
    Promise.all(players.map(async (player) => (await gamesOf(player))[0]?.waitsFor));
  const [ada, bob, watcher] = await Promise.all([0, 1, 2].map(() => enter(room("a"))));

  await ada.ask({ type: "sit", rules: "salvo", name: "Ada", clock: 600 });
  expect(await waits(ada, bob)).toEqual(["friend", undefined]);
  await bob.ask({ type: "sit", rules: "salvo" });
  await bob.ask({ type: "place" });
  expect(await waits(ada, bob)).toEqual(["your-fleet", "their-fleet"]);
  await ada.ask({ type: "place" });
  await ada.fire("A1");
  expect(await waits(ada, watcher)).toEqual(["you", undefined]);
  expect(await gamesOf(bob)).toEqual([
    {
      room: "a",
      token: bob.token,
      opponent: { name: "Ada", kind: "human" },
      rules: "salvo",
      clock: 600,
      waitsFor: "them",
      round: 1,
    },
  ]);
  await ada.ask({ type: "forfeit" });
  await ada.ask({ type: "rematch" });
  expect(await waits(ada, bob)).toEqual([undefined, "your-rematch"]);
  await bob.ask({ type: "rematch" });
  expect(await gamesOf(ada)).toMatchObject([{ room: bob.status.next, waitsFor: "your-fleet" }]);
  expect(logNames(folder)).toHaveLength(1);

  const bad = ["{", '[{"room":"../a","token":"x"}]', " ".repeat(70_000)];
  const answers = await Promise.all(bad.map(post));
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 413]);
});

test.each([
  ["Bob", "Ada", "Bob"],
  ["Ada", "Ada", "Ada (2)"],
  ["ada ", "Ada", "ada (2)"],
  ["Zoe\u0308", "Zoë", "Zoe\u0308 (2)"],
  ["Computer", "Computer", "Computer (2)"],
])("%j beside %j is called %j", (name, taken, called) => {
  expect(distinctName(name, taken)).toBe(called);
});
