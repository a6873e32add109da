import type { Outcome, Pair, PlayerInfo } from "../../machines/events.ts";
import { decodeText } from "../text/encoding.ts";
import { formatFault } from "./fault.ts";
import { readLogBytes } from "./log-bytes.ts";
import { parseJson, readEvent, type ReadLog } from "./log.ts";

/** A log as the viewer's library lists it. */
export interface LogSummary {
  /** The file's name, without its folder. */
  readonly name: string;
  /** Null where not even the first event can be read. */
  readonly game: {
    readonly at: string;
    readonly rules: string;
    readonly players: Pair<PlayerInfo>;
  } | null;
  /** Null unless the last event is `game.ended`. */
  readonly outcome: Outcome | null;
  readonly fault: string | null;
}

/** What a server answers at `games`. */
export interface Listing {
  readonly games: readonly LogSummary[];
  /** Whether `play/` is there. */
  readonly hostsGames: boolean;
}

/** Only the first and last events, and only if both can be read. */
function skim(bytes: Uint8Array): Pick<ReadLog, "events" | "fault"> | null {
  const text = decodeText(bytes).trim();
  const lines = [text.split("\n", 1)[0] ?? "", text.slice(text.lastIndexOf("\n") + 1)];
  const events = lines.map((line) => readEvent(parseJson(line), 1)).filter((end) => "type" in end);
  return events.length === 2 && events[0]?.type === "game.created" ? { events, fault: null } : null;
}

/** To skim is far quicker than to replay, but misses damage in the middle of the log. */
export function summariseLog(
  name: string,
  bytes: Uint8Array,
  depth: "skim" | "replay",
): LogSummary {
  const { events, fault } = (depth === "skim" && skim(bytes)) || readLogBytes(bytes);
  const [first, last] = [events[0], events.at(-1)];
  return {
    name,
    game:
      first?.type === "game.created"
        ? { at: first.at, rules: first.rules.name, players: first.players }
        : null,
    outcome:
      last?.type === "game.ended" && !fault
        ? { winner: last.winner, reason: last.reason, rounds: last.rounds }
        : null,
    fault: fault && formatFault(name, fault),
  };
}
