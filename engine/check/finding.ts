/** What every kind of check reports: findings and notes. */

import type { GameEvent } from "../../machines/events.ts";
import { codePointOf, lineAt } from "../formats/printed/claims.ts";
import { printable } from "../text/quoting.ts";
import { CHECKS, type Check, type Remark } from "./checks.ts";
import type { Inputs } from "./run-program.ts";

export interface Note {
  readonly check: Check | Remark;
  readonly message: string;
  /** The line that was due and the one that was printed. Null where there is none. */
  readonly expected: string | null;
  readonly printed: string | null;
}

/** One cause of a program's faults, with the smallest input that shows it. */
export interface Finding extends Note, Inputs {
  readonly check: Check;
  readonly rule: string;
  readonly topic: string;
  /** Such as `Ship::has_position`, if a single function is at fault. */
  readonly function: string | null;
  /** The C++ statements that show that function's fault. */
  readonly calls: readonly string[];
  /** How many both sides make up to the fault, invalid ones included. */
  readonly moves: number;
  /** Null before the first shot. */
  readonly round: number | null;
  readonly where: string;
  readonly transition: string | null;
  /** The line of the program's output. */
  readonly line: number | null;
  /** What is unusual about the input, such that the same case without it passed. */
  readonly needs: readonly string[];
  /** The end of what a program that crashed wrote there, or a compiler's words. */
  readonly stderr: string;
  /** False if it may not show on another run. */
  readonly isMarked: boolean;
  readonly folder: string | null;
}

/** The whole texts behind a finding, for its folder and its page. */
export interface Evidence {
  /** The output as it came, and as a person sees it. */
  readonly raw: string;
  readonly actual: string;
  /** Null where no one text is right. */
  readonly expected: string | null;
  /** Where the two part. */
  readonly at: number;
  readonly expectedAt: number;
  /** The right game up to the fault, if our rules can hold it. */
  readonly events: readonly GameEvent[] | null;
  /** The place of the fault in that game, as the part of a viewer's address after `#`. */
  readonly view: string;
}

export interface Found extends Finding {
  readonly evidence: Evidence | null;
}

/** What a report calls a finding: its function, or else its kind. */
export const bugOf = (finding: Finding): string => finding.function ?? finding.check;

export function found(check: Check, message: string, rest: Partial<Found>): Found {
  return {
    check,
    message: printable(message),
    expected: null,
    printed: null,
    ...CHECKS[check],
    function: null,
    calls: [],
    moves: 0,
    round: null,
    where: "",
    transition: null,
    line: null,
    needs: [],
    args: [],
    stdin: "",
    files: {},
    stderr: "",
    isMarked: true,
    folder: null,
    evidence: null,
    ...rest,
  };
}

export const remark = (check: Remark, message: string, printed: string | null = null): Note => ({
  check,
  message: printable(message),
  expected: null,
  printed,
});

/** How much of a long line is shown before and after the difference. */
const CONTEXT = { before: 50, after: 50 };

/** Names each character that could pass for a space, or for nothing. */
const revealed = (text: string): string =>
  text.replace(/(?![ \t\n])[\p{Cc}\p{Cf}\p{Z}]/gu, (character) => `<${codePointOf(character)}>`);

/** The line around an offset. Null if nothing is printed from there on. */
export function excerpt(text: string, offset: number): string | null {
  const at = offset + Math.max(0, text.slice(offset).search(/\S/));
  if (text.slice(at, at + 1000).trim() === "") return null;
  const start = at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
  const line = lineAt(text, at);
  const [from, to] = [Math.max(0, at - start - CONTEXT.before), at - start + CONTEXT.after];
  const shown = `${from > 0 ? "…" : ""}${line.slice(from, to)}${to < line.length ? "…" : ""}`;
  return printable(revealed(shown).trimEnd().replaceAll("\t", "  "));
}

/** The white space that begins at an offset, made visible, with the words on both sides. */
export function spacingAt(text: string, offset: number): string {
  const before = text
    .slice(Math.max(0, offset - CONTEXT.before), offset)
    .split("\n")
    .at(-1);
  const after = /^\s*[^\n]{0,20}/.exec(text.slice(offset, offset + CONTEXT.after))?.[0];
  const marks: Record<string, string> = { " ": "·", "\t": "→", "\n": "↵" };
  return revealed(`${before}${after}`).replace(/[ \t\n]/g, (space) => marks[space] ?? space);
}
