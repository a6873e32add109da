import { otherPlayer, type ForfeitReason, type LogSummary } from "../../engine/browser.ts";

/** A log in the words of the library's table. */
export interface Row {
  readonly log: LogSummary;
  readonly players: string;
  readonly rules: string;
  readonly result: string;
  readonly ending: string;
  readonly rounds: number;
  /** Milliseconds; 0 if unknown. */
  readonly date: number;
}

export const COLUMNS = {
  players: "Players",
  rules: "Rules",
  result: "Result",
  ending: "Ending",
  rounds: "Rounds",
  date: "Date",
} as const;
export type ColumnKey = keyof typeof COLUMNS;

/** What the loser did. A search finds it by these words, by the verb alone, and by the alias. */
export const FORFEITS: Record<ForfeitReason, { words: string; verb: string; alias?: string }> = {
  resigned: { words: "resigned", verb: "resigned" },
  "too-many-refusals": {
    words: "was refused too often",
    verb: "refused",
    alias: "too many refusals",
  },
  "timed-out": { words: "timed out", verb: "timed", alias: "timeout" },
  crashed: { words: "crashed", verb: "crashed" },
  "bad-reply": { words: "sent a bad reply", verb: "sent" },
};

/** A what-if line is listed, but counts as no one's game. */
export const isRealGame = ({ game }: LogSummary): boolean => game?.whatIfFrom === undefined;

function resultOf({ game, outcome, fault, live }: LogSummary): string {
  if (fault !== null || !game) return "Damaged";
  if (game.whatIfFrom !== undefined) return "What-if line";
  if (!outcome) return live ? "Live" : "Unfinished";
  return outcome.winner === null ? "No winner" : `${game.players[outcome.winner].name} won`;
}

function endingOf({ game, outcome, forfeit }: LogSummary): string {
  if (game?.whatIfFrom !== undefined) return `From step ${game.whatIfFrom}`;
  if (!game || !outcome) return "";
  if (outcome.winner === null) return "Round limit";
  if (outcome.reason === "fleet-sunk") return "Fleet sunk";
  const loser = game.players[otherPlayer(outcome.winner)].name;
  return `${loser} ${forfeit ? FORFEITS[forfeit].words : "forfeited"}`;
}

export function rowOf(log: LogSummary): Row {
  const { name, game, outcome } = log;
  return {
    log,
    players: game?.players.map(({ name }) => name).join(" vs ") ?? name,
    rules: game?.title ?? game?.rules ?? "",
    result: resultOf(log),
    ending: endingOf(log),
    rounds: outcome?.rounds ?? 0,
    date: Date.parse(game?.at ?? "") || 0,
  };
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

export function sortRows(rows: readonly Row[], column: ColumnKey, descending: boolean): Row[] {
  // Endings go by their kind, and not by the loser's name.
  const keyOf = (row: Row): string | number =>
    column === "ending" ? (row.log.forfeit ?? row.ending) : row[column];
  const order = (one: string | number, other: string | number): number =>
    typeof one === "number" ? one - Number(other) : compare(one, String(other));
  return rows.toSorted((one, other) => (descending ? -1 : 1) * order(keyOf(one), keyOf(other)));
}
