/** A printed game as a list of claims: what it says happened, whatever its spacing or spelling. */

import stripAnsi from "strip-ansi";
import type { Player, Square } from "../../../machines/events.ts";

export type Fact =
  | { readonly kind: "random-fleet"; readonly player: Player | null }
  | { readonly kind: "menu" }
  | { readonly kind: "not-offered" }
  /** `opponent` is in lower case: `easy`, `medium`, `cpu` for emulation. */
  | { readonly kind: "start"; readonly opponent: string }
  | { readonly kind: "prompt"; readonly player: Player }
  | { readonly kind: "refusal"; readonly player: Player; readonly isForLength: boolean }
  /** The square may be off the board. */
  | {
      readonly kind: "shot";
      readonly player: Player;
      readonly square: Square;
      readonly isHit: boolean;
      /** Set where the program does not name the square, which is then the one that was typed. */
      readonly isSquareAssumed?: true;
    }
  /** The length is null for a name that no ship has. */
  | { readonly kind: "sinking"; readonly player: Player | null; readonly length: number | null }
  | { readonly kind: "attack"; readonly square: Square }
  /** Rows are in the marks of `gridRows`. The owner is null if no title names one. */
  | { readonly kind: "grid"; readonly owner: Player | null; readonly rows: readonly string[] }
  /** What cannot be made out is left undefined. A winner of null is a draw. */
  | { readonly kind: "ending"; readonly winner?: Player | null | "other"; readonly rounds?: number }
  | { readonly kind: "farewell" }
  /** The last claim of every list. */
  | { readonly kind: "end" };

/** Offsets in the text. What lies between `lead` and `start` belongs to no claim. */
export interface Place {
  readonly lead: number;
  readonly start: number;
  readonly end: number;
}

export type Claim<Kind extends Fact["kind"] = Fact["kind"]> = Extract<Fact, { kind: Kind }> & Place;

export interface Printed {
  readonly text: string;
  readonly claims: readonly Claim[];
}

export interface Pattern {
  /** A regular expression. Letter case is ignored. */
  readonly source: string;
  /** `groups[0]` is all that matched. Null ends the reading there. */
  read(groups: readonly (string | undefined)[], before: Before): Fact | null;
}

export interface Before {
  readonly claim: Claim | undefined;
  /** The text since that claim. */
  readonly text: string;
}

/** Between words. Its length is bounded so that no text makes a search slow. */
export const GAP = String.raw`[\s,.:;!']{0,200}`;

export const phrase = (words: string): string => words.replaceAll(" ", GAP);

/** A text holds no more claims than a game of the longest kind, with all its refusals. */
const MAX_CLAIMS = 20_000;

/** Finds the patterns from left to right. Of two that begin at one place, the first listed wins. */
export function findClaims(text: string, patterns: readonly Pattern[], from = 0): Claim[] {
  const any = new RegExp(patterns.map(({ source }) => `(${source})`).join("|"), "gim");
  let group = 1;
  const parts = patterns.map((pattern) => {
    const first = group;
    group += new RegExp(`${pattern.source}|`).exec("")?.length ?? 0;
    return { pattern, first, last: group };
  });

  const claims: Claim[] = [];
  let [lead, end] = [from, text.length];
  any.lastIndex = from;
  for (const match of text.matchAll(any)) {
    const part = parts.find(({ first }) => match[first] !== undefined);
    const before = { claim: claims.at(-1), text: text.slice(lead, match.index) };
    const fact = part?.pattern.read(match.slice(part.first, part.last), before);
    if (!fact || claims.length === MAX_CLAIMS) {
      end = match.index;
      break;
    }
    claims.push({ ...fact, lead, start: match.index, end: (lead = match.index + match[0].length) });
  }
  return [...claims, { kind: "end", lead, start: end, end }];
}

export function claimsOf<Kind extends Fact["kind"]>(
  claims: readonly Claim[],
  kind: Kind,
): Claim<Kind>[] {
  return claims.filter((claim): claim is Claim<Kind> => claim.kind === kind);
}

/** Counted from 1. */
export function lineNumberAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}

/** The line that holds this offset, without its line end. */
export function lineAt(text: string, offset: number): string {
  const start = offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
  const end = text.indexOf("\n", offset);
  return text.slice(start, end < 0 ? undefined : end);
}

/** A character that a terminal does not show, and its place in the text without it. */
export interface Invisible {
  readonly at: number;
  readonly character: string;
}

/** Controls other than white space, characters of no width, and bytes that are not UTF-8. */
const INVISIBLE = /(?![\t-\r])[\p{Cc}\p{Cf}\ufffd]/gu;

/** What a person sees of a program's output: no terminal codes, and one kind of line end. */
export function asSeen(output: string): { text: string; invisible: Invisible[] } {
  // Some terminals' codes end with a shift of character set. A bell is heard, not seen.
  // eslint-disable-next-line no-control-regex
  const plain = stripAnsi(output).replace(/[\x07\x0e\x0f]|\r+(?=\n)/g, "");
  const invisible: Invisible[] = [];
  let removed = 0;
  const text = plain.replace(INVISIBLE, (character, offset: number) => {
    invisible.push({ at: offset - removed, character });
    removed += character.length;
    return "";
  });
  return { text, invisible };
}

/** `U+200B`. */
export const codePointOf = (character: string): string =>
  `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;

export function describeInvisible({ character }: Invisible): string {
  const name = character === "\u200b" ? "a zero-width space" : "an invisible character";
  return `it prints ${name}, ${codePointOf(character)}`;
}

export interface PrintedLine {
  readonly at: number;
  readonly text: string;
}

/** The lines between two offsets that are not blank. */
export function linesOf(text: string, from = 0, to = text.length): PrintedLine[] {
  const lines = text.slice(from, to).matchAll(/\S[^\n]*/g);
  return [...lines].map((line) => ({ at: from + line.index, text: line[0].trimEnd() }));
}

export const squeeze = (text: string): string => text.replace(/\s+/g, "");

/** Whether words that belong to no claim stand before this one on its line. */
export const isMidLine = (text: string, { lead, start }: Place): boolean =>
  /\S[^\n]*$/.test(text.slice(Math.max(lead, start - 100), start));

/** A line's words without its numbers, squares and marks, so that it is known when it comes again. */
export function gistOf(line: string): string {
  const words = line.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  return words.filter((word) => !/^[hmosx]+$/.test(word)).join(" ");
}
