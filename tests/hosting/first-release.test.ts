/** The first release logged whatever reason a client gave for a refusal or a forfeit. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digest, writeRoom } from "../../engine/hosting/room-file.ts";
import { createGame, readLog, replay, ruleSets, writeLog } from "../../engine/index.ts";
import { randomHex } from "../../engine/rules/random.ts";
import { run } from "../support/run.ts";
import { hostWith } from "./in-process-host.ts";
import { enter } from "./support.ts";

const REFUSAL = [{ type: "move.refused", player: 0, input: "B7", reason: "off-board" }];
const FORFEIT = [
  { type: "player.forfeited", player: 0, reason: "too-many-refusals" },
  { type: "game.ended", winner: 1, reason: "forfeit", rounds: 0 },
];

test.each([
  [REFUSAL, /:4: the log says "B7" was refused as off-board, but it is a legal shot/, undefined],
  [FORFEIT, /:4: player 0 has not had 1000 moves refused/, "game-over"],
])("a log with %j opens whole, and only verify objects", async (odd, objection, refusal) => {
  const game = createGame({ rules: ruleSets.classic });
  for (const player of [0, 1]) game.submit({ type: "place", player });
  const events = [...game.events, ...odd.map((event, at) => ({ seq: 3 + at, at: "", ...event }))];
  expect(readLog(writeLog(events))).toMatchObject({ events, fault: null });

  const { folder, room } = await hostWith();
  writeFileSync(join(folder, "old.jsonl"), writeLog(events));
  expect(await run(["verify", "old.jsonl"], { cwd: folder })).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(objection),
  });

  const token = randomHex();
  const seats = [token, "x"].map((name) => ({ name, kind: "human", tokenHash: digest(name) }));
  const record = { format: 1, room: "a", rules: "classic", first: 0, log: "old.jsonl", next: null };
  await writeRoom(folder, { ...record, seats });
  const ada = await enter(room("a"), token);
  expect(replay(ada.events)).toHaveLength(events.length);
  expect((await ada.fire("B7"))?.reason).toBe(refusal);
});
