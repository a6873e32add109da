/** What a client and `battleship serve` say to each other. docs/hosting.md describes it. */

import * as v from "valibot";
import { FORFEIT_REASONS, LEVELS, type ViewEvent } from "../../machines/events.ts";
import { parseJson } from "../formats/log.ts";
import type { Refusal } from "../game/decide.ts";
import {
  describeIssue,
  EVENT_SCHEMAS,
  lineSchema,
  nameSchema,
  playerSchema,
  shipsSchema,
  squareSchema,
} from "../game/event-schema.ts";
import { ROOM_NAME, SEAT_TOKEN } from "./names.ts";
import { askedRulesSchema, roomRulesSchema } from "./room-rules.ts";
import { CLOCK_SECONDS } from "./time-limit.ts";

export const PROTOCOL = 1;

/** How often the server speaks up, so that either side can tell a dead connection. */
export const BEAT_MS = 15_000;

/** What one connection may send. */
export const MESSAGE_RATE = { burst: 300, perSecond: 100 } as const;

/** WebSocket close codes. A client reconnects after any but `refused` and `tooLong`. */
export const CLOSE = { refused: 1008, tooLong: 1009, tryLater: 1013 } as const;

const ships = v.pipe(shipsSchema, v.readonly());
/** A request may say whose it is, but can only ever act for the sender's own seat. */
const player = v.optional(playerSchema);

const { least, most } = CLOCK_SECONDS;
export const clockSchema = v.optional(
  v.message(
    v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)),
    `it must be a whole number of seconds, from ${least} to ${most}`,
  ),
);

const requestSchema = v.variant("type", [
  v.object({
    type: v.literal("hello"),
    protocol: v.literal(PROTOCOL, `this server speaks protocol ${PROTOCOL}`),
    token: v.pipe(v.string(), v.regex(SEAT_TOKEN, "it must be 32 to 128 random letters or digits")),
    /** Whether the client can play any rule set. */
    houseRules: v.optional(v.boolean()),
  }),
  v.object({
    type: v.literal("sit"),
    name: v.optional(v.pipe(nameSchema, v.nonEmpty())),
    rules: askedRulesSchema,
    opponent: v.optional(v.picklist(LEVELS)),
    clock: v.nullish(clockSchema),
  }),
  v.object({ type: v.literal("place"), player, ships: v.optional(ships) }),
  v.object({
    type: v.literal("fire"),
    player,
    step: v.pipe(v.number(), v.safeInteger()),
    square: v.nullable(v.union([squareSchema, v.string()])),
    input: v.optional(v.string()),
    line: lineSchema,
  }),
  v.object({ type: v.literal("forfeit"), player, reason: v.optional(v.picklist(FORFEIT_REASONS)) }),
  v.object({ type: v.literal("rematch") }),
  v.object({ type: v.literal("decline") }),
  v.object({ type: v.literal("cancel") }),
]);

const viewEventSchema: v.GenericSchema<unknown, ViewEvent> = v.variant("type", [
  v.partial(EVENT_SCHEMAS["game.created"], ["seed"]),
  v.partial(EVENT_SCHEMAS["fleet.placed"], ["ships"]),
  EVENT_SCHEMAS["shot.fired"],
  v.partial(EVENT_SCHEMAS["move.refused"], ["input"]),
  EVENT_SCHEMAS["player.forfeited"],
  EVENT_SCHEMAS["game.ended"],
]);

const messageSchema = v.variant("type", [
  v.object({
    type: v.literal("room"),
    /** Null until someone opens the room. */
    rules: v.nullable(roomRulesSchema),
    /** The seconds for each move. */
    clock: clockSchema,
    /** The receiver's own; null for a watcher. */
    seat: v.nullable(playerSchema),
    players: v.array(
      v.object({
        name: nameSchema,
        online: v.boolean(),
        wantsRematch: v.boolean(),
        declinesRematch: v.optional(v.boolean()),
      }),
    ),
    /** The room of the rematch, where the same tokens hold the same seats. */
    next: v.nullable(v.pipe(v.string(), v.regex(ROOM_NAME))),
  }),
  v.object({
    type: v.literal("events"),
    events: v.pipe(v.array(viewEventSchema), v.readonly()),
    /** While a clock runs, the time that is left for the move after these events. */
    msLeft: v.optional(v.number()),
    /** Comes with `game.ended`, when nothing is secret any more. */
    revealed: v.optional(
      v.object({
        log: v.string(),
        fleets: v.array(v.nullable(ships)),
      }),
    ),
  }),
  v.object({
    type: v.literal("reply"),
    refusal: v.nullable(v.object({ reason: v.string(), message: v.string() })),
  }),
  v.object({
    type: v.literal("beat"),
    /** The time that is left, if a clock has started or stood still with no event to tell it. */
    msLeft: v.optional(v.number()),
  }),
]);

/** From a client. Each gets one `reply`, in order, and sending one twice does no harm. */
export type Request = v.InferOutput<typeof requestSchema>;
export type RequestOf<Type extends Request["type"]> = Extract<Request, { type: Type }>;

/** From the server. */
export type Message = v.InferOutput<typeof messageSchema>;
export type RoomStatus = Extract<Message, { type: "room" }>;
export type Revealed = NonNullable<Extract<Message, { type: "events" }>["revealed"]>;

export interface RoomRefusal {
  readonly reason:
    | Refusal["reason"]
    | "bad-message"
    | "room-full"
    | "other-rules"
    | "not-your-seat"
    | "stale-step"
    | "not-over"
    | "already-started"
    | "declined";
  readonly message: string;
}

/** The request, or what is wrong with it. */
export function readRequest(text: string): Request | string {
  return read(requestSchema, text);
}

/** The message, or what is wrong with it. */
export function readMessage(text: string): Message | string {
  return read(messageSchema, text);
}

function read<Value>(schema: v.GenericSchema<unknown, Value>, text: string): Value | string {
  const json = parseJson(text);
  if (json === undefined) return "a message is one JSON object";
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  return parsed.success ? parsed.output : describeIssue(parsed.issues[0]);
}
