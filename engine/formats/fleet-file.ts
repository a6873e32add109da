import type { RuleSet, Ship } from "../../machines/events.ts";
import type { Fault } from "./fault.ts";
import { isListLine, readList } from "./fleet-list.ts";
import { isPictureRow, readPicture } from "./fleet-picture.ts";

export interface Line {
  readonly text: string;
  /** Counted from 1. */
  readonly number: number;
}

/** A legal fleet, and whatever in its file was passed over. */
export interface ReadFleet {
  readonly ships: readonly Ship[];
  readonly warnings: readonly Omit<Fault, "code">[];
}

/** Reads a list or a picture, told apart by content. docs/rules.md describes both. */
export function readFleet(rules: RuleSet, text: string): ReadFleet | Fault {
  const lines: Line[] = [];
  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    // A spreadsheet writes an empty row as its separators alone.
    if (/[^\s,;"]/.test(raw)) lines.push({ text: raw.trim(), number: index + 1 });
  }
  const others = lines.filter((line) => !isPictureRow(line.text));
  const isPicture = lines.length - others.length > 1 && !others.some(isListLine);
  return isPicture ? readPicture(rules, lines) : readList(rules, lines);
}

/** In place of a file's name, the word that asks for a random fleet. */
export const RANDOM_FLEET = "random";
