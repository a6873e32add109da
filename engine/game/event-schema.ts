import * as v from "valibot";
import {
  ALLOWED_FLEETS,
  CONTACTS,
  END_REASONS,
  FORFEIT_REASONS,
  LABELS,
  MOVE_FAULTS,
  PLAYER_KINDS,
  PLAYERS,
  REPEATED_SHOTS,
  SHOT_RESULTS,
  TURNS,
  type GameEvent,
  type RuleSet,
  type TurnRule,
} from "../../machines/events.ts";
import { LIMITS } from "../rules/limits.ts";
import { formatOf } from "../rules/log-format.ts";
import { countCharacters, cut, printable } from "../text/quoting.ts";

const integer = v.pipe(v.number(), v.safeInteger());
const between = (min: number, max: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const playerSchema = v.picklist(PLAYERS);
export const squareSchema = v.object({ row: integer, col: integer });
export const shipsSchema = v.array(v.object({ start: squareSchema, end: squareSchema }));
export const lineSchema = v.optional(between(1, Number.MAX_SAFE_INTEGER));
export const nameSchema = v.pipe(
  v.string(),
  v.check(
    (name) => countCharacters(name) <= LIMITS.nameCharacters,
    `a name has at most ${LIMITS.nameCharacters} characters`,
  ),
);

/** A cause changes no result, so one that is too long is cut and one that is no text is dropped. */
export const causeSchema = v.optional(
  v.pipe(
    v.unknown(),
    v.transform((cause) =>
      typeof cause === "string" ? cut(cause, LIMITS.causeCharacters) : undefined,
    ),
  ),
);

/** The turn rules that give a sinking away, and how they do. */
export const NEEDS_SINKINGS: Partial<Record<TurnRule, string>> = {
  salvo: "the number of shots tells how many ships are afloat",
};

/** Why these rules cannot keep sinkings secret, if they try to. */
export function findSecrecyFault({ turn, announceSinking }: RuleSet): string | null {
  const reason = turn && NEEDS_SINKINGS[turn];
  return reason && !announceSinking ? `${turn} needs announceSinking, since ${reason}` : null;
}

export const RULE_FIELDS = {
  name: nameSchema,
  size: between(5, 26),
  labels: v.picklist(LABELS),
  fleet: v.pipe(v.array(between(1, 26)), v.nonEmpty()),
  allowedFleets: v.picklist(ALLOWED_FLEETS),
  announceSinking: v.boolean(),
  repeatedShot: v.picklist(REPEATED_SHOTS),
  maxRounds: between(1, LIMITS.rounds),
  contact: v.optional(v.picklist(CONTACTS)),
  turn: v.optional(v.picklist(TURNS)),
};

export const rulesSchema = v.pipe(
  v.object(RULE_FIELDS),
  v.check(
    ({ size, fleet }) =>
      fleet.every((length) => length <= size) &&
      fleet.reduce((sum, length) => sum + length, 0) <= size * size,
    "the fleet does not fit the board",
  ),
  v.check(
    (rules) => !findSecrecyFault(rules),
    ({ input }) => String(findSecrecyFault(input)),
  ),
  // Format 2 spells both of its rules out, and format 1 has neither.
  v.transform(({ contact = "any", turn = "one-shot", ...rules }): RuleSet =>
    formatOf({ contact, turn }) === 1 ? rules : { ...rules, contact, turn },
  ),
);

const playerInfo = v.object({ name: nameSchema, kind: v.picklist(PLAYER_KINDS) });

const menu = v.object({
  smore: v.boolean(),
  words: v.array(v.object({ word: v.string(), line: v.unwrap(lineSchema) })),
  files: v.strictTuple([v.string(), v.string()]),
  read: v.strictTuple([v.boolean(), v.boolean()]),
});

/** The first release skipped this field whatever it held, so a malformed one is still no fault. */
const skippable = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.fallback(v.optional(schema), undefined);

const event = <const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) => v.object({ seq: integer, type: v.literal(type), at: v.string(), ...fields });

/** Objects drop unknown fields and put the known ones in the order that a writer uses. */
export const EVENT_SCHEMAS = {
  "game.created": event("game.created", {
    format: v.picklist([1, 2]),
    id: v.string(),
    seed: v.string(),
    first: playerSchema,
    rules: rulesSchema,
    players: v.strictTuple([playerInfo, playerInfo]),
    menu: skippable(menu),
    whatIfFrom: skippable(integer),
  }),
  "fleet.placed": event("fleet.placed", {
    player: playerSchema,
    lengths: v.array(integer),
    ships: shipsSchema,
  }),
  "shot.fired": event("shot.fired", {
    player: playerSchema,
    square: squareSchema,
    result: v.picklist(SHOT_RESULTS),
    length: v.optional(integer),
    repeat: v.optional(v.boolean()),
    line: lineSchema,
  }),
  "move.refused": event("move.refused", {
    player: playerSchema,
    input: v.string(),
    reason: v.picklist(MOVE_FAULTS),
    line: lineSchema,
  }),
  "player.forfeited": event("player.forfeited", {
    player: playerSchema,
    reason: v.picklist(FORFEIT_REASONS),
    cause: causeSchema,
    line: skippable(v.unwrap(lineSchema)),
  }),
  "game.ended": event("game.ended", {
    winner: v.nullable(playerSchema),
    reason: v.picklist(END_REASONS),
    rounds: integer,
  }),
} satisfies Record<GameEvent["type"], v.GenericSchema<unknown, GameEvent>>;

export function isEventType(type: unknown): type is GameEvent["type"] {
  return typeof type === "string" && Object.hasOwn(EVENT_SCHEMAS, type);
}

/** The event, or what is wrong with its shape. */
export function parseEvent(value: {
  readonly type?: unknown;
  [field: string]: unknown;
}): GameEvent | string {
  if (!isEventType(value.type)) return "an event needs a type";
  // To format 1, `contact` and `turn` are unknown fields like any other.
  const isOld = value.format === 1 && typeof value.rules === "object" && value.rules !== null;
  const known = isOld
    ? { ...value, rules: { ...(value.rules as object), contact: undefined, turn: undefined } }
    : value;
  const parsed = v.safeParse(EVENT_SCHEMAS[value.type], known, { abortEarly: true });
  return parsed.success ? parsed.output : `${value.type}: ${describeIssue(parsed.issues[0])}`;
}

/** One printable line that names the field. */
export function describeIssue(issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (field && issue.input === undefined) return `${field} is missing`;
  return printable(cut(field ? `${field}: ${issue.message}` : issue.message, 200));
}
