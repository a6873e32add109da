/** The words of stdin behind a game's events. */

import type { MenuRecord, Player, RuleSet, View, ViewEvent } from "../../../machines/events.ts";
import { squareWord } from "../../rules/square.ts";

/** A log can claim any line number, and blank lines cost memory. */
const LAST_KEPT_LINE = 100_000;

interface ScriptWord {
  readonly text: string;
  /** Where the log says that it stood. */
  readonly line: number | undefined;
  /** The step that it became. The menu's steps come before 0, so its last word has -1. */
  readonly step: number;
}

export function menuWords({ words }: MenuRecord): ScriptWord[] {
  return words.map(({ word, line }, at) => ({ text: word, line, step: at - words.length }));
}

/** What was typed for an event, as far as the log shows. */
export function wordOf(rules: RuleSet, event: ViewEvent): string | undefined {
  if (event.type === "shot.fired") return squareWord(rules, event.square);
  if (event.type === "move.refused") return event.input;
  return event.type === "player.forfeited" && event.reason === "resigned" ? "resign" : undefined;
}

/** These players' moves, in the order of the game. */
export function moveWords(rules: RuleSet, events: View, players: readonly Player[]): ScriptWord[] {
  const latest: (string | undefined)[] = [];
  return events.flatMap((event) => {
    if (!("player" in event) || !players.includes(event.player)) return [];
    // The refusal that passes the limit is not logged. The one before it would be refused again.
    const isOverLimit = event.type === "player.forfeited" && event.reason === "too-many-refusals";
    const text = isOverLimit ? latest[event.player] : wordOf(rules, event);
    if (event.type === "move.refused") latest[event.player] = text;
    if (text === undefined) return [];
    return [{ text, line: "line" in event ? event.line : undefined, step: event.seq }];
  });
}

/** Each word on its own logged line, or on the next if it has none or its run began again. */
export function writeWords(words: readonly Omit<ScriptWord, "step">[]): string {
  let text = "";
  let reached = 1;
  for (const { text: word, line = 0 } of words) {
    const isKept = line >= reached && line <= LAST_KEPT_LINE;
    const breaks = isKept ? line - reached : Number(text !== "");
    text += ("\n".repeat(breaks) || (text && " ")) + word;
    reached += breaks;
  }
  return text && `${text}\n`;
}
