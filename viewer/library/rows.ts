import type { LogSummary } from "../../engine/browser.ts";

/** A log in the words of the library's table. */
export interface Row {
  readonly log: LogSummary;
  readonly players: string;
  readonly rules: string;
  readonly result: string;
  readonly rounds: number;
  /** Milliseconds; 0 if unknown. */
  readonly date: number;
  /** What a search looks through, in lower case. */
  readonly text: string;
}

export const COLUMNS = {
  players: "Players",
  rules: "Rules",
  result: "Result",
  rounds: "Rounds",
  date: "Date",
} as const;
export type Column = keyof typeof COLUMNS;

function resultOf({ game, outcome, fault }: LogSummary): string {
  if (fault !== null || !game) return "Damaged";
  if (!outcome) return "Unfinished";
  if (outcome.winner === null) return "No winner";
  const how = outcome.reason === "forfeit" ? " by forfeit" : "";
  return `${game.players[outcome.winner].name} won${how}`;
}

export function rowOf(log: LogSummary): Row {
  const { name, game, outcome } = log;
  const players = game?.players.map(({ name }) => name).join(" vs ") ?? name;
  const kinds = game?.players.map(({ kind }) => kind) ?? [];
  const [rules, result, at] = [game?.rules ?? "", resultOf(log), game?.at ?? ""];
  const text = [name, players, ...kinds, rules, result, at.slice(0, 10)].join(" ").toLowerCase();
  const [rounds, date] = [outcome?.rounds ?? 0, Date.parse(at) || 0];
  return { log, players, rules, result, rounds, date, text };
}

const { compare } = new Intl.Collator(undefined, { numeric: true });

export function sortRows(rows: readonly Row[], column: Column, descending: boolean): Row[] {
  const order = ({ [column]: one }: Row, { [column]: other }: Row): number =>
    typeof one === "number" ? one - Number(other) : compare(one, String(other));
  return rows.toSorted((one, other) => (descending ? order(other, one) : order(one, other)));
}

/** The rows that hold every word of the query. */
export function searchRows(rows: readonly Row[], query: string): Row[] {
  const words = query.toLowerCase().split(/\s+/);
  return rows.filter(({ text }) => words.every((word) => text.includes(word)));
}
