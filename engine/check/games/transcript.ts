/** What a printed game tells of itself when its stdin is not known: who played, and which moves. */

import {
  LEVELS,
  PLAYERS,
  type Pair,
  type Player,
  type PlayerInfo,
  type RuleSet,
} from "../../../machines/events.ts";
import { CPU_NAME } from "../../dialogues/eecs183-menu.ts";
import type { CourseFile } from "../../formats/course-file.ts";
import { claimsOf, type Claim, type Printed } from "../../formats/printed/claims.ts";
import { findName, readEecs183 } from "../../formats/printed/eecs183-claims.ts";
import { findMovers, readUmbc } from "../../formats/printed/umbc-claims.ts";
import { SYMBOLS } from "../../game/grids.ts";
import { LIMITS } from "../../rules/limits.ts";
import { isOnBoard, isSameSquare, parseSquare, squareWord } from "../../rules/square.ts";
import { countCharacters, cut, printable } from "../../text/quoting.ts";

export interface Transcript extends Printed {
  readonly rules: RuleSet;
  readonly players: Pair<PlayerInfo>;
  readonly first: Player;
  /** Each player's moves as they could have been typed, refused ones included. */
  readonly moves: Pair<readonly string[]>;
  /** Where each fleet is said to be random, and whether `y` was echoed for it. */
  readonly random: Pair<Claim | undefined>;
  readonly askedForFile: Pair<boolean>;
  /** Whether the words that start a game are there. */
  readonly hasStart: boolean;
  /** Reads the reference as this text was read. */
  read(text: string): Claim[];
}

/** So many refusals with no shot after them are a program that has run out of input. */
const ENDLESS_REFUSALS = 10;

export function eecs183Transcripts(rules: RuleSet, text: string, stdin: string): Transcript[] {
  const early = /random grid for (?!CPU\b)(\S{1,100}?)(?=Generating|\s)/.exec(text)?.[1];
  const shownName = findName(text) ?? early ?? "Player";
  const name = cut(shownName, LIMITS.nameCharacters);
  const all = readEecs183(rules, text, shownName);
  const isOfGame = ({ kind }: Claim): boolean => ["prompt", "shot", "grid"].includes(kind);
  const begins = all.findIndex(isOfGame);
  const menu = begins < 0 ? all : all.slice(0, begins);
  const random = PLAYERS.map((player) =>
    claimsOf(menu, "random-fleet").find((one) => one.player === player),
  );
  const [start] = claimsOf(menu, "start");
  const isOurs =
    all.some(({ kind }) => kind === "attack") ||
    claimsOf(all, "shot").some(
      ({ start }) => text.startsWith(shownName, start) || text.startsWith(CPU_NAME, start),
    );
  if (!start && !random.some(Boolean) && !isOurs) return [];

  const claims = oneGame(all.slice(begins));
  const level = LEVELS.find((one) => one === start?.opponent);
  const kind = level ?? (start?.opponent === "cpu" ? "human" : "script");
  const answers = findAnswers(text, stdin, shownName);
  return [
    {
      ...movesOf(rules, { text, claims }),
      players: [
        { name, kind: "human" },
        { name: CPU_NAME, kind },
      ],
      first: 0,
      hasStart: start !== undefined,
      random: [random[0], random[1]],
      askedForFile: [answers[0] === "y", answers[1] === "y"],
      read: (reference) => readEecs183(rules, reference, printable(name)),
    },
  ];
}

/** The answers to the two questions: echoed after them, or after this name in the stdin. */
function findAnswers(text: string, stdin: string, name: string): (string | undefined)[] {
  const echoed = [...text.matchAll(/\(y or n\): ?([yn])?/gi)].map((match) => match[1]);
  const words = stdin.split(/\s+/, 10);
  const typed = words.includes(name) ? words.slice(words.indexOf(name) + 1) : [];
  return PLAYERS.map((player) => (echoed[player] ?? typed[player])?.toLowerCase());
}

/** Up to the closing message, without the refusals of a program that is left with no input. */
function oneGame(claims: readonly Claim[]): Claim[] {
  const last = claims.findIndex(({ kind }) => kind === "farewell" || kind === "end");
  let count =
    claims.findLastIndex(({ kind }, at) => at < last && kind !== "prompt" && kind !== "refusal") +
    1;
  const isEndless = claimsOf(claims.slice(count, last), "refusal").length >= ENDLESS_REFUSALS;
  count = isEndless && claims[last]?.kind === "end" ? count + 1 : last;
  const game = claims.slice(0, count);
  const { kind, lead = 0, start = 0, end = 0 } = claims[count] ?? {};
  // The closing message ends a game too, unless it follows a prompt that input left unanswered.
  const isEnding =
    kind === "farewell" &&
    claimsOf(game, "ending").length === 0 &&
    game.at(-1)?.kind !== "prompt" &&
    game.at(-1)?.kind !== "refusal";
  return isEnding
    ? [...game, { kind: "ending", lead, start, end }, { kind: "end", lead: end, start: end, end }]
    : [...game, { kind: "end", lead, start, end: start }];
}

export function umbcTranscripts(rules: RuleSet, text: string, file: CourseFile): Transcript[] {
  const movers = findMovers(text);
  // Nothing printed says which of two people had the first fleet.
  const orders = movers && [[movers[1], movers[0]] as const, movers];
  const lineups = orders?.toSorted(
    (a, b) => Number(b[0] === "Player 1") - Number(a[0] === "Player 1"),
  );
  return (lineups ?? [undefined]).flatMap((names) => {
    const claims = readUmbc(rules, text, { names, file });
    const opening = claims.find((claim) => claim.kind === "shot" || claim.kind === "prompt");
    if (!opening) return [];
    const [own, other] = (names ?? ["Player", "Computer"]).map((name) =>
      cut(name, LIMITS.nameCharacters),
    );
    const players = [
      { name: own ?? "", kind: "human" },
      { name: other ?? "", kind: names ? "human" : "script" },
    ] as const;
    const shown = names && ([printable(players[0].name), printable(players[1].name)] as const);
    return {
      ...movesOf(rules, { text, claims }),
      players,
      first: names ? (names === movers ? 0 : 1) : opening.player,
      hasStart: /welcome/i.test(text.slice(0, claims[0]?.start)),
      random: [undefined, undefined],
      askedForFile: [false, false],
      read: (reference) => readUmbc(rules, reference, { names: shown }),
    } satisfies Transcript;
  });
}

function movesOf(
  rules: RuleSet,
  printed: Printed,
): Pick<Transcript, "rules" | "text" | "claims" | "moves"> {
  const moves: Pair<string[]> = [[], []];
  for (const [at, claim] of printed.claims.entries()) {
    if (claim.kind !== "refusal" && claim.kind !== "shot") continue;
    const isAsked = claim.player === 0 && printed.claims[at - 1]?.kind === "prompt";
    const echo = isAsked
      ? /^ *(\S{1,100})\s*$/.exec(printed.text.slice(claim.lead, claim.start))?.[1]
      : undefined;
    if (echo && isMove(rules, echo)) moves[0].push(echo);
    else if (claim.kind === "refusal") moves[claim.player].push(refusedWord(claim, echo));
    else if (isOnBoard(rules.size, claim.square))
      moves[claim.player].push(squareWord(rules, claim.square));
  }
  return { ...printed, rules, moves };
}

function isMove(rules: RuleSet, word: string): boolean {
  const square = countCharacters(word) === 2 ? parseSquare(rules, word) : null;
  return !!square && isOnBoard(rules.size, square);
}

/** The echo of a refused move, or else question marks that are refused for the same reason. */
function refusedWord({ isForLength }: Claim<"refusal">, echo: string | undefined): string {
  if (echo && isForLength === (countCharacters(echo) !== 2)) return echo;
  return isForLength ? "?" : "??";
}

/** Whether one of the first two grids shows a shot that was not printed before it. */
export function hasLostItsStart({ hasStart, claims }: Transcript): boolean {
  const shots = claimsOf(claims, "shot");
  const showsMore = ({ rows, start }: Claim<"grid">): boolean =>
    rows.some((marks, row) =>
      [...marks].some(
        (mark, col) =>
          (mark === SYMBOLS.hit || mark === SYMBOLS.miss) &&
          !shots.some((shot) => shot.start < start && isSameSquare(shot.square, { row, col })),
      ),
    );
  return !hasStart && claimsOf(claims, "grid").slice(0, 2).some(showsMore);
}
