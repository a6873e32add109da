/**
 * Reads a UMBC game. Its wording is free, so only a few whole sentences and a course file's phrases
 * are understood. All else is passed over, and the referee says what it could not read.
 */

import type { Pair, Player, RuleSet, Square } from "../../../machines/events.ts";
import { SYMBOLS } from "../../game/grids.ts";
import { escapePattern } from "../../text/quoting.ts";
import type { CourseFile } from "../course-file.ts";
import { findClaims, isMidLine, lineAt, phrase, type Claim, type Fact } from "./claims.ts";
import { findPhrases, patternOf, type Notation, type Phrase, type Said } from "./phrases.ts";
import { gridOf, gridSource } from "./printed-grid.ts";

export interface UmbcWording {
  /** Of two people at one keyboard. */
  readonly names?: Pair<string>;
  readonly file?: CourseFile;
  /** The player's valid moves, for a program that does not name their squares. */
  readonly typed?: readonly Square[];
}

/** An `aim` names a square, and leaves the result to what follows. */
interface Meaning {
  readonly what: "aim" | "hit" | "miss" | "wins" | "prompt";
  /** Null for a result that belongs to the aim just before it, and for a draw. */
  readonly player: Player | null;
}

export const UMBC_NOTATION: Notation = { firstRow: "A", firstColumn: "0", square: "{row} {col}" };

const SQUARE = String.raw`\(? ?(?<row>[^\s,()])[\s,]{0,20}(?<col>-?\d{1,9})(?: ?\))?`;
const HAS = "(?:'ve| has| have)?";
const SHIP = "(?: (?:an?|your|my|the) ship)?";
const FIRES =
  "(?:attack(?:s|ed)?|fire[sd]?|shoots?|shot|guess(?:es|ed)?|target(?:s|ed)?|cho(?:se|sen|oses?)|pick(?:s|ed)?)";
/** A sentence, or a clause after a comma, must be understood from its start to its end. */
const [OPENS, CLOSES] = [
  String.raw`(?<!\w)(?=\S\S)(?<=(?:^|[.!,:)\d-])[^\S\n]{0,20})`,
  String.raw`(?= ?[.!]|\s*$)`,
];
const IT_IS = "(?:(?:and|but) )?(?:(?:it|that)(?:'s| is| was) )?(?:an? )?";
const SAMPLE_PROMPT_END = String.raw`\??(?: \(row column\) \(ex: A 1\))?`;
/** With one of these on its line, a hit may be a miss; and the other way round. */
const DOUBT = { hit: /\b(?:miss(?:e[sd])?|not?|never)\b|n't\b/i, miss: /(?<!not )\bhits?\b/i };

const MARKS: Readonly<Record<string, string>> = {
  o: SYMBOLS.water,
  M: SYMBOLS.miss,
  H: SYMBOLS.hit,
  S: SYMBOLS.ship,
};

/** The names of two people at one keyboard, the first mover's first. */
export function findMovers(text: string): Pair<string> | null {
  const [first, second] = text.matchAll(/^(.{1,600}) to move\r?$/gm);
  return first?.[1] ? [first[1], second?.[1] ?? "Player"] : null;
}

function ownPhrases(names: Pair<string> | undefined): Phrase<Meaning>[] {
  const sides = names?.map(escapePattern) ?? [
    String.raw`\b(?:you|(?:the )?(?:human|player|user))`,
    String.raw`\b(?:the )?(?:computer|cpu|comp)`,
  ];
  const one = (what: Meaning["what"], player: Player | null, source: string): Phrase<Meaning> => ({
    meaning: { what, player },
    pattern: new RegExp(source.replace(/ (?!\?)/g, String.raw`[^\S\n]{1,20}`), "gim"),
  });
  const ofSide = (player: Player, who = "", other = ""): Phrase<Meaning>[] => [
    one("hit", player, `${who}${HAS} hit${SHIP} at ${SQUARE}`),
    one("miss", player, `${who}${HAS} missed${SHIP} at ${SQUARE}`),
    one("aim", player, `${who}${HAS} ${FIRES}(?: at| on)?(?: square| position)?:? ${SQUARE}`),
    ...[
      `${who}${HAS} (?:won|wins?)(?: the game)?`,
      `${who} (?:is|are) (?:the winner|victorious)`,
      `${who}${HAS} (?:defeat(?:ed|s)|beat(?:en|s)?) ${other}`,
      `(?:and )?(?:the )?winner(?: is)?:? ${who}`,
      `${other}${HAS} (?:lost|loses?)(?: the game)?`,
      `${other} (?:ha(?:s|ve) been|was|were|is|are) (?:defeated|beaten|the loser)`,
    ].map((sentence) => one("wins", player, OPENS + sentence + CLOSES)),
  ];
  return [
    ...ofSide(0, sides[0], sides[1]),
    ...ofSide(1, sides[1], sides[0]),
    one("hit", null, `${OPENS}${IT_IS}hit${SHIP}${CLOSES}`),
    one("miss", null, `${OPENS}${IT_IS}(?:miss(?:ed)?|did not hit(?: anything)?)${CLOSES}`),
    one("wins", null, "no one has won"),
    one("prompt", 0, phrase("where would you like to attack") + SAMPLE_PROMPT_END),
  ];
}

function filePhrases({ says = {}, computer = {}, fire = {} }: CourseFile): Phrase<Meaning>[] {
  const all = (
    what: Meaning["what"],
    player: Player,
    ...lists: (string | string[] | undefined)[]
  ) =>
    lists
      .flatMap((list) => list ?? [])
      .map((text) => ({ meaning: { what, player }, pattern: patternOf(text, UMBC_NOTATION) }));
  return [
    ...all("hit", 0, says.hit, says.sunk),
    ...all("miss", 0, says.miss, says.repeat),
    ...all("wins", 0, says.won),
    ...all("wins", 1, says.lost),
    ...all("aim", 1, computer.shot),
    ...all("hit", 1, computer.hit, computer.sunk),
    ...all("miss", 1, computer.miss, computer.repeat),
    ...all("prompt", 0, Object.keys(fire)),
  ];
}

type Placed = Fact & { readonly start: number; readonly end: number };

export function readUmbc(rules: RuleSet, whole: string, wording: UmbcWording = {}): Claim[] {
  const boards = findClaims(whole, [
    {
      source: gridSource(rules, "oMHS"),
      read: (groups) => ({
        kind: "grid",
        owner: null,
        rows: gridOf(groups).map((row) => [...row].map((mark) => MARKS[mark] ?? "?").join("")),
      }),
    },
    { source: String.raw`^[^\n"]{1,600} forfeits (?:after|on|by) `, read: () => null },
  ]);
  const text = whole.slice(0, boards.pop()?.start);
  const own = ownPhrases(wording.names);
  const said = findPhrases(text, [...own, ...filePhrases(wording.file ?? {})], UMBC_NOTATION);
  const isSure = ({ meanings, start }: Said<Meaning>): boolean =>
    meanings.some((meaning) => {
      const doubt = meaning.what === "hit" || meaning.what === "miss" ? DOUBT[meaning.what] : null;
      return !own.some((one) => one.meaning === meaning) || !doubt?.test(lineAt(text, start));
    });
  const moves = readMoves(text, said.filter(isSure), wording);
  const placed = [...boards, ...moves, ...readEnding(said, moves)];

  let lead = 0;
  const claims = placed
    .sort((a, b) => a.start - b.start)
    .map((fact): Claim => {
      const claim = { ...fact, lead: Math.min(lead, fact.start) };
      lead = Math.max(lead, fact.end);
      return claim;
    });
  const end = { kind: "end", lead, start: text.length, end: text.length } as const;
  return withoutExamples(text, [...claims, end]);
}

/** Prompts and shots. A result may come in the words that name the square, or after them. */
function readMoves(text: string, said: readonly Said<Meaning>[], wording: UmbcWording): Placed[] {
  const { file: { says, computer } = {}, typed = [] } = wording;
  const isSilenceAMiss = [says?.hit && !says.miss, computer?.hit && !computer.miss];
  const moves: Placed[] = [];
  let aim = null as (Said<Meaning> & { player: Player }) | null;
  const hasPrompts = said.some(({ meanings }) => meanings[0]?.what === "prompt");
  let [isAsked, ownShots] = [false, 0];

  function fire(player: Player, isHit: boolean, start: number, end: number, named?: Square): void {
    if (player === 1) closePrompt();
    const square = named ?? (player === 0 ? typed[ownShots] : undefined);
    const assumed = named ? {} : { isSquareAssumed: true as const };
    if (square) moves.push({ kind: "shot", player, square, isHit, start, end, ...assumed });
    ownShots += 1 - player;
    [aim, isAsked] = [null, false];
  }
  function closePrompt(): void {
    const at = moves.at(-1)?.end ?? 0;
    if (isAsked && isSilenceAMiss[0]) fire(0, false, at, at);
  }
  function closeAim(): void {
    if (aim && isSilenceAMiss[aim.player]) fire(aim.player, false, aim.start, aim.end, aim.square);
    aim = null;
  }

  for (const one of said) {
    const { start, end, square } = one;
    const mover: Player = aim?.player ?? (hasPrompts ? (isAsked ? 0 : 1) : nextMover(moves));
    const meaning: Meaning | undefined =
      one.meanings.find(({ player }) => player === mover) ??
      one.meanings.find(({ player }) => player !== null) ??
      one.meanings[0];
    if (!meaning || meaning.what === "wins") continue;
    const { what, player }: Meaning = meaning;
    const isAdjacent = aim !== null && !/\p{L}/u.test(text.slice(aim.end, start));
    if (what === "prompt" || what === "aim") {
      closeAim();
      if (what === "aim" && player === 1) closePrompt();
      if (what === "aim" && player !== null) aim = { ...one, player };
      else moves.push({ kind: "prompt", player: 0, start, end });
      isAsked ||= what === "prompt";
    } else if (aim && (player === aim.player || (player === null && isAdjacent))) {
      fire(aim.player, what === "hit", aim.start, end, aim.square ?? square);
    } else if (player !== null && (square || (player === 0 && mover === 0))) {
      closeAim();
      fire(player, what === "hit", start, end, square);
    }
  }
  closeAim();
  return moves;
}

/** Whose result comes next, if nothing else tells: the one who did not fire last. */
function nextMover(moves: readonly Placed[]): Player {
  const last = moves.at(-1);
  return last?.kind === "shot" && last.player === 0 ? 1 : 0;
}

/** A welcome may quote a shot in the middle of a line, before any board or prompt. */
function withoutExamples(text: string, claims: Claim[]): Claim[] {
  const begins = claims.findIndex((claim) => claim.kind !== "shot" || !isMidLine(text, claim));
  return claims[begins]?.kind === "grid" ? claims.slice(begins) : claims;
}

/** Only what follows the last shot can name a winner, and only if it all names the same one. */
function readEnding(said: readonly Said<Meaning>[], moves: readonly Placed[]): Placed[] {
  const after = moves.findLast(({ kind }) => kind === "shot")?.end ?? Infinity;
  const endings = said.filter(
    ({ start, meanings }) => start >= after && meanings.some(({ what }) => what === "wins"),
  );
  const winners = new Set(endings.flatMap(({ meanings }) => meanings.map(({ player }) => player)));
  const [first] = endings;
  if (!first) return [];
  const winner = winners.size === 1 ? [...winners][0] : undefined;
  return [{ kind: "ending", winner, start: first.start, end: first.end }];
}
