/** What only the server needs to know of a game. It lies beside the log, and is never served. */

import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { PLAYER_KINDS, PLAYERS, type Player } from "../../machines/events.ts";
import { parseJson } from "../formats/log.ts";
import { describeIssue, nameSchema, playerSchema } from "../game/event-schema.ts";
import { clockSchema } from "../network/room-protocol.ts";
import { roomRulesSchema } from "../network/room-rules.ts";
import { LIMITS } from "../rules/limits.ts";
import { readCapped } from "../store/read-file.ts";
import { replaceFile } from "../store/replace-file.ts";
import { Failure } from "../text/failure.ts";
import { toJson } from "../text/quoting.ts";

/** A log's name in the server's folder. */
const logSchema = v.pipe(v.string(), v.regex(/^[\w-]+\.jsonl$/));

const recordSchema = v.object({
  format: v.literal(1),
  room: v.string(),
  rules: roomRulesSchema,
  clock: clockSchema,
  first: playerSchema,
  /** A computer's seat has no token. */
  seats: v.array(
    v.object({
      name: nameSchema,
      kind: v.picklist(PLAYER_KINDS),
      tokenHash: v.nullable(v.string()),
      rematch: v.optional(v.picklist(["wanted", "declined"])),
    }),
  ),
  /** Null until the game has begun. */
  log: v.nullable(logSchema),
  next: v.nullable(v.string()),
  /** With a clock, whether the players have met, which starts it. Older files do not say. */
  met: v.optional(v.boolean()),
  /** After a failure, how many events the players had been told. A shorter log is not their game. */
  told: v.optional(v.number()),
  /** Against a level that learns, the logs of the games that this is a rematch of. */
  earlier: v.optional(v.array(logSchema)),
});

export type RoomRecord = v.InferOutput<typeof recordSchema>;

export function seatIn(record: RoomRecord | null, tokenHash: string): Player | null {
  return PLAYERS.find((player) => record?.seats[player]?.tokenHash === tokenHash) ?? null;
}

export function digest(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** Named by a hash, since a room's name is a user's text. */
export function roomPath(folder: string, room: string): string {
  return join(folder, `${digest(room).slice(0, 32)}.room`);
}

export function readRoom(folder: string, room: string): RoomRecord | null {
  return readRoomFile(roomPath(folder, room));
}

export function readRoomFile(path: string): RoomRecord | null {
  // `existsSync` would take any error for a room that is free.
  if (!statSync(path, { throwIfNoEntry: false })) return null;
  const parsed = v.safeParse(
    recordSchema,
    parseJson(readCapped(path, LIMITS.lineBytes).toString()),
  );
  if (parsed.success) return parsed.output;
  throw new Failure("failed", `${path}:1: ${describeIssue(parsed.issues[0])}`);
}

export function writeRoom(folder: string, record: RoomRecord): Promise<void> {
  return replaceFile(roomPath(folder, record.room), `${toJson(record)}\n`);
}
