/** A list read as squares alone, two to a ship, wherever its lines break. */

import type { RuleSet, Ship, Square } from "../../machines/events.ts";
import { formatSquare, labelledSquare } from "../rules/square.ts";
import { quote } from "../text/quoting.ts";
import type { Line } from "./fleet-file.ts";

/** A ship and the text that gave it, or why that text gives none. */
export type Entry = Line & ({ readonly ship: Ship } | { readonly cause: string });

/** A letter is always a letter, so `A8` and `8A` are one square. */
const SQUARE = String.raw`(?:\d{1,9}[\s,;"]*[a-z](?![a-z])|[a-z][\s,;"]*\d{1,9}(?!\d))`;
/** A dash right after a bracket is a minus sign, not a separator. */
const TOKEN = new RegExp(
  String.raw`(?<square>${SQUARE})|(?<dash>(?<![(\[])[-–—])|[\s,;"()[\]]+|(?<junk>[^\s,;]+)`,
  "gi",
);
/** What a word goes on with. Unicode's own class of letters takes milliseconds to compile. */
const IN_A_WORD = String.raw`[a-z\d'’\u00c0-\u024f]`;
const SQUARE_AS_A_WORD = new RegExp(`(?<!${IN_A_WORD})${SQUARE}(?!${IN_A_WORD})`, "i");

export const withoutComment = (text: string): string => text.replace(/(?:#|\/\/).*/s, "").trim();

export const hasSquare = (text: string): boolean =>
  SQUARE_AS_A_WORD.test(withoutComment(text)) || isOnlySquares(text);

export function squareFrom(rules: RuleSet, name: string): Square {
  return labelledSquare(rules, name.replace(/[^a-z]/gi, ""), name.replace(/\D/g, ""));
}

/** The squares' names, if the line holds nothing else. */
export function squareNames(text: string): string[] | null {
  const names: string[] = [];
  for (const { groups } of withoutComment(text).matchAll(TOKEN)) {
    if (groups?.junk) return null;
    if (groups?.square) names.push(groups.square);
  }
  return names.length > 0 ? names : null;
}

export const isOnlySquares = (text: string): boolean => squareNames(text) !== null;

export function formatEnds(rules: RuleSet, { start, end }: Ship): string {
  return `${formatSquare(rules, start)} ${formatSquare(rules, end)}`;
}

export function notASquare(rules: RuleSet, word: string): string {
  const example = formatEnds(rules, { start: { row: 0, col: 0 }, end: { row: 0, col: 1 } });
  return `${quote(word)} is not a square; a ship is its two ends, as in ${example}`;
}

export const onlyOneEnd = (text: string): string => `the ship ${quote(text)} has only one end`;

export function* readEnds(rules: RuleSet, lines: readonly Line[]): Generator<Entry> {
  let start: (Line & { at: number }) | null = null;
  for (const { text, number } of lines) {
    for (const { groups, index } of text.matchAll(TOKEN)) {
      const { square, dash, junk } = groups ?? {};
      if (junk || (dash && !start)) {
        return yield { text, number, cause: notASquare(rules, junk ?? text) };
      }
      if (!square) continue;
      // The brackets are not part of the token, but the user wrote them.
      const from = index - Number(/[([]/.test(text[index - 1] ?? ""));
      const to = index + square.length + Number(/[)\]]/.test(text[index + square.length] ?? ""));
      const name = text.slice(from, to);
      if (!start) {
        start = { text: name, number, at: from };
        continue;
      }
      yield {
        text: start.number === number ? text.slice(start.at, to) : `${start.text} ${name}`,
        number: start.number,
        ship: { start: squareFrom(rules, start.text), end: squareFrom(rules, name) },
      };
      start = null;
    }
  }
  if (start) yield { ...start, cause: onlyOneEnd(start.text) };
}
