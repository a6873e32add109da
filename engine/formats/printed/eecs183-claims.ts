/** Recognises the EECS 183 dialogue loosely. Whether its words are exactly right is not judged here. */

import type { Player, RuleSet, Square } from "../../../machines/events.ts";
import { UP_TO_FIVE } from "../../rules/fleet.ts";
import { shipName } from "../../rules/ship.ts";
import { isSameSquare, labelledSquare } from "../../rules/square.ts";
import { escapePattern } from "../../text/quoting.ts";
import {
  claimsOf,
  findClaims,
  GAP,
  isMidLine,
  phrase,
  type Before,
  type Claim,
  type Pattern,
} from "./claims.ts";
import { gridOf, gridSource } from "./printed-grid.ts";

const CPU = "CPU";
const STOP = String.raw`(?:[^\S\n]?[.:!]{1,3})?`;
const ROW_AND_COLUMN = String.raw`(-?\d{1,9})[\s,]{0,20}(\d{1,9}|[^\s,)])`;
const PROMPT = phrase("enter your move");
const LENGTHS = Array.from({ length: UP_TO_FIVE.longest - 1 }, (_, index) => index + 2);

/** The menu that the course's `start.cpp` shows first: `choice` is the answer that plays a game. */
export function findTestMenu(text: string): { choice: string; end: number } | null {
  const match = /(\d)\) *Execute battleship[^]{0,200}?--> ?/i.exec(text);
  return match?.[1] ? { choice: match[1], end: match.index + match[0].length } : null;
}

/** The human's name, from the first prompt for a move. */
export function findName(text: string): string | null {
  const prompt = text.search(new RegExp(PROMPT, "i"));
  const before = text.slice(Math.max(0, prompt - 1000), Math.max(0, prompt));
  const name = before.replace(/^[^]*(?:\n|starting game with (?:cpu emulation|\w+ ai))/i, "");
  return name.trim() || null;
}

export function readEecs183(rules: RuleSet, text: string, name: string, from = 0): Claim[] {
  const names = [name, CPU]
    .toSorted((a, b) => b.length - a.length)
    .map(escapePattern)
    .join("|");
  const who = `(?:(${names})${GAP})?`;
  const playerOf = (word?: string): Player | null => (word === name ? 0 : word === CPU ? 1 : null);

  /** Where no name tells, it is whoever has just been asked for a move. */
  function moverOf(word: string | undefined, { claim }: Before): Player {
    const asked = claim?.kind === "prompt" ? claim.player : 1;
    return name === CPU ? asked : (playerOf(word) ?? asked);
  }

  function squareOf(digits = "", letter = ""): Square {
    const square = labelledSquare(rules, letter, digits);
    return /^[a-z]$/i.test(letter) ? square : { ...square, col: -1 };
  }

  const shot: Pattern["read"] = ([, word, digits, letter, result = ""], before) => ({
    kind: "shot",
    player: moverOf(word, before),
    square: squareOf(digits, letter),
    isHit: result.toLowerCase() === "hit",
  });

  const patterns: Pattern[] = [
    { source: `${who}${PROMPT}${STOP}`, read: () => ({ kind: "prompt", player: 0 }) },
    {
      source: `${who}\\(${GAP}${ROW_AND_COLUMN}${GAP}\\)${GAP}(hit|miss)${STOP}`,
      read: shot,
    },
    { source: `(${names})${GAP}${ROW_AND_COLUMN}${GAP}(hit|miss)${STOP}`, read: shot },
    {
      source: `${who}${phrase("you entered (?:an? )?invalid (input|position)")}${STOP}`,
      read: ([, word, what = ""], before) => ({
        kind: "refusal",
        player: moverOf(word, before),
        isForLength: what.toLowerCase() === "input",
      }),
    },
    {
      source:
        `(?:congra[a-z]{0,9}s${GAP})?${who}${phrase("you s[au]nk (?:an?|the)")}` +
        String.raw`(?:${GAP}(${LENGTHS.map(shipName).join("|")})|[^\S\n]?\w{0,20})${STOP}`,
      read: ([, word, ship = ""]) => ({
        kind: "sinking",
        player: playerOf(word),
        length: LENGTHS.find((length) => isSameWord(shipName(length), ship)) ?? null,
      }),
    },
    { source: `(?:${names}) forfeits (?:after|on|by) `, read: () => null },
    {
      source: `${phrase("enter cpu emulation move")}${STOP}`,
      read: () => ({ kind: "prompt", player: 1 }),
    },
    {
      source: `${phrase("you rec[ei]{2}ved an attack at \\(? ")}${ROW_AND_COLUMN}(?:${GAP}\\))?${STOP}`,
      read: ([, digits, letter]) => ({ kind: "attack", square: squareOf(digits, letter) }),
    },
    {
      source: gridSource(rules, "-*XO"),
      read: (groups, before) => ({ kind: "grid", owner: ownerOf(before), rows: gridOf(groups) }),
    },
    {
      source:
        phrase(
          `game over (?:(?:the )?winner is (${names})(?![^\\n]{0,100}round)|(${names}) wins)`,
        ) + STOP,
      read: ([, named, winning]) => ({
        kind: "ending",
        winner: playerOf(named ?? winning) ?? "other",
      }),
    },
    {
      source:
        phrase(
          `game over(?: (?:the )?winner is (${names}|no one|[^\\n]{0,100}?) in (-?\\d{1,9}) rounds?)?`,
        ) + STOP,
      read([, word, rounds]) {
        if (word === undefined) return { kind: "ending" };
        const isDraw = new RegExp(`^${phrase("no (?:one|body)")}$`, "i").test(word);
        const winner = playerOf(word) ?? (isDraw ? null : "other");
        return { kind: "ending", winner, rounds: Number(rounds) };
      },
    },
    {
      source: `${phrase("generating (?:a )?random grid for")}(?:${GAP}(${names}))?${STOP}`,
      read: ([, word]) => ({ kind: "random-fleet", player: playerOf(word) }),
    },
    { source: phrase("choice -{1,3}>"), read: () => ({ kind: "menu" }) },
    { source: phrase("under construction") + STOP, read: () => ({ kind: "not-offered" }) },
    {
      source: phrase("starting game with (cpu|[a-z]{1,9}?) (?:ai|emulation)") + STOP,
      read: ([, opponent = ""]) => ({ kind: "start", opponent: opponent.toLowerCase() }),
    },
    { source: phrase("thanks for playing") + STOP, read: () => ({ kind: "farewell" }) },
  ];
  return withoutEchoes(text, findClaims(text, patterns, from));
}

/** A line of debugging may repeat a shot, as in `DEBUG: (3,F) hit`. It is then no claim. */
function withoutEchoes(text: string, claims: readonly Claim[]): Claim[] {
  const kept: Claim[] = [];
  for (const [at, claim] of claims.entries()) {
    const isEcho =
      claim.kind === "shot" &&
      isMidLine(text, claim) &&
      claimsOf(claims.slice(Math.max(0, at - 2), at + 2), "shot").some(
        (other) => !isMidLine(text, other) && isSameSquare(other.square, claim.square),
      );
    if (!isEcho) kept.push({ ...claim, lead: kept.at(-1)?.end ?? claims[0]?.lead ?? 0 });
  }
  return kept;
}

const isSameWord = (one: string, other: string): boolean =>
  one.toLowerCase() === other.toLowerCase();

function ownerOf({ text }: Before): Player | null {
  const title = text.trimEnd().slice(-20);
  if (/your\s*grid\W*$/i.test(title)) return 0;
  return /cpu\W*s?\s*grid\W*$/i.test(title) ? 1 : null;
}
