import { freeze } from "immer";
import type { GameEvent } from "../../machines/events.ts";
import { findOddity } from "../game/audit.ts";
import { isEventType, parseEvent } from "../game/event-schema.ts";
import { Replay } from "../game/replay.ts";
import type { GameState } from "../game/state.ts";
import { LIMITS } from "../rules/limits.ts";
import { LATEST_FORMAT } from "../rules/log-format.ts";
import { exceedsBytes, quote, toJson } from "../text/quoting.ts";
import { invalid, tooLarge, type Fault } from "./fault.ts";

/** A log, as far as it is sound. */
export interface ReadLog {
  /** Every event before the first fault. */
  readonly events: readonly GameEvent[];
  /** The state after each of them, as `replay` would give it. */
  readonly states: readonly GameState[];
  readonly fault: Fault | null;
  /** The number of a last line that a crash left half written. It is skipped, and is no fault. */
  readonly tornLine: number | null;
  /** The first refusal or forfeit whose reason the log does not bear out. The game still opens. */
  readonly oddity?: Fault;
}

/** Events as the text of a log: one line each. */
export function writeLog(events: readonly GameEvent[]): string {
  return events.map((event) => `${toJson(event)}\n`).join("");
}

/** Reads a log and replays it, working out every result again. It never throws. */
export function readLog(text: string): ReadLog {
  const reading = readLogByLine(text);
  for (;;) {
    const { done, value } = reading.next();
    if (done) return value;
  }
}

/** The same, with a pause before each line, for a caller that has other work to do meanwhile. */
export function* readLogByLine(text: string): Generator<void, ReadLog> {
  const replay = new Replay<GameEvent>();
  const { events, states } = replay;
  const stop = (fault: Fault): ReadLog => ({ events, states, fault, tornLine: null });
  let tornLine: number | null = null;
  let oddity: Fault | undefined;

  for (let start = 0, line = 1; start < text.length; line++) {
    yield;
    const newline = text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    if (end > LIMITS.logBytes) return stop(tooLarge(line, "the log", LIMITS.logBytes));
    const raw = text.slice(start, end);
    if (exceedsBytes(raw, LIMITS.lineBytes))
      return stop(tooLarge(line, "the line", LIMITS.lineBytes));
    start = end + 1;

    // Trimming also takes off a carriage return and a byte-order mark.
    const content = raw.trim();
    if (content === "") continue;
    const json = parseJson(content);
    if (json === undefined && content.includes("}\r{")) {
      return stop(invalid(line, "lines end in CR alone; a log needs LF or CRLF"));
    }
    if (json === undefined && newline < 0) {
      tornLine = line;
      break;
    }
    const event = json === undefined ? brokenJson(content, line) : readEvent(json, line);
    if ("code" in event) return stop(event);
    const cause = replay.take(freeze(event, true));
    if (cause) return stop(invalid(line, cause));
    const before = states.at(-2);
    const odd = before && !oddity && findOddity(before, events, event);
    if (odd) oddity = invalid(line, odd);
  }
  if (events.length === 0) return stop(invalid(tornLine ?? 1, "the log holds no whole event"));
  return { events, states, fault: null, tornLine, ...(oddity && { oddity }) };
}

/** Undefined for anything but JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One line's JSON as an event, without regard to the game around it. */
export function readEvent(json: unknown, line: number): GameEvent | Fault {
  if (typeof json !== "object" || json === null || Array.isArray(json)) {
    return invalid(line, "not an event; each line of a log is one JSON object");
  }
  const fields = json as Record<string, unknown>;
  const { type, format, seq } = fields;
  const isHeader = seq === 0 || type === "game.created";
  if (isHeader && typeof format === "number" && format > LATEST_FORMAT) {
    return unsupported(
      line,
      `the log is in format ${format}, and this release reads up to ${LATEST_FORMAT}`,
    );
  }
  if (typeof type === "string" && !isEventType(type)) {
    return unsupported(line, `unknown event type ${quote(type)}`);
  }
  const event = parseEvent(fields);
  return typeof event === "string" ? invalid(line, event) : event;
}

function brokenJson(content: string, line: number): Fault {
  return content === "{" || content === "["
    ? invalid(line, "broken JSON; a log has one whole event on each line, as jq -c writes it")
    : invalid(line, `broken JSON: ${quote(content)}`);
}

function unsupported(line: number, cause: string): Fault {
  return { code: "unsupported", line, message: `${cause}; upgrade battleship to open it` };
}
