import type {
  ForfeitReason,
  GameCreated,
  Outcome,
  Pair,
  PlayerInfo,
} from "../../machines/events.ts";
import { decodeText } from "../text/encoding.ts";
import { ruleSetTitle } from "./describe.ts";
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
    /** Only where the rules are not those that their name promises: `classic with house rules`. */
    readonly title?: string;
    readonly players: Pair<PlayerInfo>;
    readonly whatIfFrom?: number;
  } | null;
  /** Null unless the last event is `game.ended`. */
  readonly outcome: Outcome | null;
  /** Only where the game ended in a forfeit: why the loser forfeited. */
  readonly forfeit?: ForfeitReason;
  /** Only while a program has the unfinished log open for writing. */
  readonly live?: true;
  readonly fault: string | null;
}

/** A server sends this header with a log that is `live`. */
export const LIVE_HEADER = "battleship-live";

/** What a server answers at `games`. */
export interface Listing {
  readonly games: readonly LogSummary[];
  /** Whether `play/` is there. */
  readonly hostsGames: boolean;
}

/** Only the first event and the last two, and only if the first and the last can be read. */
function skim(bytes: Uint8Array): Pick<ReadLog, "events" | "fault"> | null {
  const lines = decodeText(bytes)
    .split("\n")
    .filter((line) => line.trim());
  const read = [0, -2, -1].map((at) => readEvent(parseJson(lines.at(at) ?? ""), 1));
  const events = read.filter((event) => "type" in event);
  const hasEnds = events[0] === read[0] && events.at(-1) === read[2];
  return hasEnds && events[0]?.type === "game.created" ? { events, fault: null } : null;
}

function gameOf({ at, rules, players, whatIfFrom }: GameCreated): LogSummary["game"] {
  const title = ruleSetTitle(rules);
  return { at, rules: rules.name, ...(title !== rules.name && { title }), players, whatIfFrom };
}

/** To skim is far quicker than to replay, but misses damage in the middle of the log. */
export function summariseLog(
  name: string,
  bytes: Uint8Array,
  depth: "skim" | "replay",
): LogSummary {
  const { events, fault } = (depth === "skim" && skim(bytes)) || readLogBytes(bytes);
  const [first, deciding, last] = [events[0], events.at(-2), events.at(-1)];
  const ended = last?.type === "game.ended" && !fault ? last : null;
  return {
    name,
    game: first?.type === "game.created" ? gameOf(first) : null,
    outcome: ended && { winner: ended.winner, reason: ended.reason, rounds: ended.rounds },
    ...(ended && deciding?.type === "player.forfeited" && { forfeit: deciding.reason }),
    fault: fault && formatFault(name, fault),
  };
}
