import * as v from "valibot";
import { FORFEIT_REASONS } from "../../machines/events.ts";
import type { Command } from "./decide.ts";
import {
  causeSchema,
  describeIssue,
  lineSchema,
  playerSchema as player,
  shipsSchema,
  squareSchema,
} from "./event-schema.ts";

const commandSchema = v.variant("type", [
  v.object({ type: v.literal("place"), player, ships: v.optional(shipsSchema) }),
  v.object({
    type: v.literal("fire"),
    player,
    square: v.nullable(v.union([squareSchema, v.string()])),
    input: v.optional(v.string()),
    line: lineSchema,
  }),
  v.object({
    type: v.literal("forfeit"),
    player,
    reason: v.optional(v.picklist(FORFEIT_REASONS)),
    cause: causeSchema,
    line: lineSchema,
  }),
]);

/** Keeps a JavaScript caller's slip from becoming an event that no reader would accept. */
export function parseCommand(value: unknown): Command {
  const parsed = v.safeParse(commandSchema, value);
  if (!parsed.success) throw new TypeError(`not a command: ${describeIssue(parsed.issues[0])}`);
  return parsed.output;
}
