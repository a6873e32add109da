/** Recognises the UMBC dialogue. Its specification gives a sample, and leaves the wording free. */

import type { Pair, Player, RuleSet } from "../../../machines/events.ts";
import { SYMBOLS } from "../../game/grids.ts";
import { labelledSquare } from "../../rules/square.ts";
import { escapePattern } from "../../text/quoting.ts";
import { findClaims, GAP, phrase, type Claim, type Fact, type Pattern } from "./claims.ts";
import { gridOf, gridSource } from "./printed-grid.ts";

const SQUARE = String.raw`\(?${GAP}([^\s,()])[\s,]{0,20}(-?\d{1,9})(?:${GAP}\))?`;
const RESULT = phrase(String.raw`(?:ha(?:s|ve) )?(missed|hit)(?: (?:an?|your|my|the) ship)? at `);

const FIRES_AT = phrase(
  String.raw`(?:ha(?:s|ve) )?(?:attack|fire|shoot|shot|guess|target|chose|choose|pick)\w{0,3} (?:at|on)? (?:square|position)? `,
);
/** After the square, on its line or the next. */
const LATER_RESULT = String.raw`[^\n?]{0,40}?\n?[^\n?]{0,40}?\b(miss|no hit|not hit|hit)`;

const MARKS: readonly (readonly [string, string])[] = [
  ["oO.~_-", SYMBOLS.water],
  ["Mm", SYMBOLS.miss],
  ["HhXx", SYMBOLS.hit],
  ["Ss#*", SYMBOLS.ship],
];

const markOf = (square: string): string => MARKS.find(([all]) => all.includes(square))?.[1] ?? "?";

/** The names of two people at one keyboard, the first mover's first. */
export function findMovers(text: string): Pair<string> | null {
  const [first, second] = text.matchAll(/^(.{1,600}) to move\r?$/gm);
  return first?.[1] ? [first[1], second?.[1] ?? "Player"] : null;
}

export function readUmbc(rules: RuleSet, text: string, names?: Pair<string>): Claim[] {
  const sides = names?.map(escapePattern) ?? [
    phrase("you|(?:the )?(?:human|player|user)"),
    phrase("(?:the )?(?:computer|cpu|comp)"),
  ];
  const who = `(?:(${sides[0]})|(${sides[1]}))`;
  const shot = (human: string | undefined, letter = "", digits = "", result = ""): Fact => ({
    kind: "shot",
    player: human === undefined ? 1 : 0,
    square: labelledSquare(rules, letter, digits),
    isHit: result.toLowerCase() === "hit",
  });
  const patterns: Pattern[] = [
    {
      source: `${who}${GAP}${RESULT}${SQUARE}`,
      read: ([, human, , result, letter, digits]) => shot(human, letter, digits, result),
    },
    {
      source: `${who}${GAP}${FIRES_AT}${SQUARE}${LATER_RESULT}`,
      read: ([, human, , letter, digits, result]) => shot(human, letter, digits, result),
    },
    {
      source: gridSource(rules, "-oMHSX.~"),
      read: (groups) => ({
        kind: "grid",
        owner: null,
        rows: gridOf(groups).map((row) => [...row].map(markOf).join("")),
      }),
    },
    {
      source: phrase("where would you like to attack"),
      read: () => ({ kind: "prompt", player: 0 }),
    },
    { source: String.raw`^[^\n"]{1,600} forfeits (?:after|on|by) `, read: () => null },
  ];
  return withEnding(text, withoutExamples(text, findClaims(text, patterns)), who);
}

/** A welcome may quote a shot in the middle of a line, before any board or prompt. */
function withoutExamples(text: string, claims: Claim[]): Claim[] {
  const isExample = ({ kind, lead, start }: Claim): boolean =>
    kind === "shot" && /\S[^\n]*$/.test(text.slice(Math.max(lead, start - 100), start));
  const begins = claims.findIndex((claim) => !isExample(claim));
  return claims[begins]?.kind === "grid" ? claims.slice(begins) : claims;
}

/** Only what follows the last shot can name a winner: a welcome may well speak of winning. */
function withEnding(text: string, claims: Claim[], who: string): Claim[] {
  const last = claims.findLastIndex(({ kind }) => kind === "shot");
  if (last < 0) return claims;
  const leads = claims.slice(last + 1, last + 10);
  for (const read of [namedWinner, anyEnding]) {
    for (const [index, { lead, start }] of leads.entries()) {
      const found = read(text.slice(lead, Math.min(start, lead + 10_000)), who);
      if (!found) continue;
      const place = { lead, start: lead + found.at, end: start };
      const end = { kind: "end", lead: start, start, end: start } as const;
      return [...claims.slice(0, last + 1 + index), { ...found.fact, ...place }, end];
    }
  }
  return claims;
}

type Found = { readonly at: number; readonly fact: Fact } | null;

function namedWinner(text: string, who: string): Found {
  const space = String.raw`[^\S\n]{1,20}`;
  const verb = `(?:'ve|${space}(?:has|have|is|are|was|were))?(?:${space}(?:the|been))?${space}`;
  const beats = `(?:defeat(?:ed|s)|beat(?:en|s)?)(?=${space}(?:the|you|me|comp|cpu))`;
  const loses = "lost|loses?|loser|defeated|beaten";
  const wins = String.raw`\b${who}${verb}(?:(won|wins?|winner|victorious|${beats})|${loses})\b(?!'|${space}(?:a|an|your|its|one|this|turn)\b)`;
  const statement = new RegExp(wins, "i").exec(text);
  const match =
    statement ?? new RegExp(phrase(String.raw`winner(?: is)? ${who}\b`), "i").exec(text);
  if (!match) return null;
  const isHuman = match[1] !== undefined;
  const isWinner = !statement || match[3] !== undefined;
  const winner: Player = isHuman === isWinner ? 0 : 1;
  return { at: match.index, fact: { kind: "ending", winner } };
}

function anyEnding(text: string): Found {
  const draw = /no one has won/i.exec(text);
  if (draw) return { at: draw.index, fact: { kind: "ending", winner: null } };
  const at = text.search(
    /\b(?:won|wins?|winner|victor\w*|defeat\w*|congra\w+|beat\w*|lose|lost)\b/i,
  );
  return at < 0 ? null : { at, fact: { kind: "ending" } };
}
