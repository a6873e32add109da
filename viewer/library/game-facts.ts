/** What a search looks through, for one row of the library. All of it is folded. */

import type { LogSummary } from "../../engine/browser.ts";
import { dayOf, formatDay } from "../dates.ts";
import { FORFEITS, isRealGame, type Row } from "./rows.ts";

export interface PlayerFacts {
  readonly name: string;
  /** The name and the kind of player. */
  readonly text: string;
  /** What this player did, in the words of `VERBS`. */
  readonly did: readonly string[];
}

export interface Facts {
  readonly sides: readonly PlayerFacts[];
  /** The rule set, the ending and the day as it is shown: true of the game, whoever is asked about. */
  readonly game: string;
  readonly file: string;
  /** In the reader's time zone: `2026-12-25`. */
  readonly day: string;
}

const FORFEIT_VERBS = Object.values(FORFEITS).map(({ verb }) => verb);
export const VERBS = ["won", "beat", "lost", "drew", "forfeited", ...FORFEIT_VERBS];

const ENDING_WORDS = {
  "fleet-sunk": "fleet sunk",
  "round-limit": "no winner, round limit, draw",
  forfeit: "forfeited",
};

/** Letters that Unicode does not take apart into a plain letter and a mark. */
const PLAIN: Record<string, string> = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe" };

/** Without case or accents, so that `nunez` finds Núñez. */
export function fold(text: string): string {
  const bare = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, "");
  return bare.replace(/[øłđıßæœ]/g, (letter) => PLAIN[letter] ?? letter).replace(/\s+/g, " ");
}

type Ending = Partial<Pick<LogSummary, "outcome" | "forfeit">>;

function deedsOf({ outcome, forfeit }: Ending, player: number): string[] {
  if (!outcome) return [];
  if (outcome.winner === null) return ["drew"];
  if (outcome.winner === player) return ["won", "beat"];
  return forfeit ? ["lost", "forfeited", FORFEITS[forfeit].verb] : ["lost"];
}

function readFacts(row: Row): Facts {
  const { game, name, live } = row.log;
  const { outcome, forfeit }: Ending = isRealGame(row.log) ? row.log : {};
  const sides = (game?.players ?? []).map(({ name, kind }, player) => ({
    name: fold(name),
    text: fold(`${name} | ${kind}`),
    did: deedsOf({ outcome, forfeit }, player),
  }));
  const state = outcome
    ? ENDING_WORDS[outcome.reason]
    : `${row.result}${live ? ", unfinished" : ""}`;
  const how = forfeit ? [FORFEITS[forfeit].words, FORFEITS[forfeit].alias] : [];
  const [ending, day] = [how.filter(Boolean).join(", "), row.date ? formatDay(row.date) : ""];
  return {
    sides,
    game: fold([row.rules, state, ending, day].join(" | ")),
    file: fold(name),
    day: row.date ? dayOf(row.date) : "",
  };
}

const known = new WeakMap<Row, Facts>();

/** Worked out at the first search, so that a large library opens without the cost. */
export function factsOf(row: Row): Facts {
  const facts = known.get(row) ?? readFacts(row);
  known.set(row, facts);
  return facts;
}
