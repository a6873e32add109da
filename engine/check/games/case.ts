/** One run of a program, as data that can be drawn and shrunk, and the course that it is for. */

import {
  otherPlayer,
  type GameEvent,
  type Pair,
  type Player,
  type RuleSet,
  type Ship,
  type Square,
} from "../../../machines/events.ts";
import type { MenuChoice } from "../../dialogues/eecs183-menu.ts";
import type { CourseKey } from "../../formats/course-file.ts";
import type { Claim } from "../../formats/printed/claims.ts";
import { UP_TO_FIVE } from "../../rules/fleet.ts";
import { covers } from "../../rules/ship.ts";
import type { Check } from "../checks.ts";
import type { Problem, SourceRules } from "../course.ts";
import type { Run } from "../run-program.ts";
import type { Opening, Recording } from "./referee/reference.ts";
import type { Transcript } from "./transcript.ts";

/** All that differs between the courses whose programs play a whole game from a fixed stdin. */
export interface GameCourse {
  readonly rules: RuleSet;
  readonly source: SourceRules;
  /** What a course file that extends it may say, beside `weights` and `hide`. */
  readonly fileKeys: readonly CourseKey[];
  /** Whether its specification prescribes every word, and the forms of files and moves. */
  readonly isWordForWord: boolean;
  /** How a plain fleet file is written. */
  readonly fileForm: FileForm;
  readonly invalidMoves: readonly string[];
  /** What is typed before a case's own words. */
  readonly firstWords: readonly string[];
  /** A seed always gives the same ones. */
  cases(seed: string): Case[];
  moveWord(square: Square): string;
  args(first: Player): string[];
  /** The rules that its games test, and those of them that only chance puts to the test. */
  readonly checks: readonly Check[];
  readonly chanceChecks: readonly Check[];
  /** Whether what the program prints for this event may differ from run to run. */
  isByChance(test: Case, event: GameEvent): boolean;
  /** Finds out how a program must be run, and whether it is one of this course at all. */
  fit(probe: (test: Case) => Promise<Probe>, seed: string): Promise<FittedCases | Problem>;
  /** With `test`, the text is a program's; without, our own dialogue's. */
  read(text: string, test?: Case): Claim[];
  /** Has our own dialogue say all that comes before the game. */
  open(recording: Recording, test: Case, printed: string): Promise<Opening>;
  /** The ways to take a text whose stdin is not known, likeliest first. None if it holds no game. */
  transcripts(rules: RuleSet, text: string, stdin: string): Transcript[];
}

/** What a first run shows of a program. */
export interface Probe {
  readonly run: Run;
  readonly text: string;
  readonly claims: readonly Claim[];
  /** How far it kept in step with the reference: Infinity if to the end. */
  readonly reach: number;
}

export interface FittedCases {
  readonly cases: readonly Case[];
  /** Why some cases are left out. */
  readonly note?: string;
}

/** `(1,A) (1,B)`, `1A 1B`, `1A (1,B)`, `1 A 1 B`, and a picture without and with its labels. */
export type FileForm = "brackets" | "bare" | "mixed" | "spaced" | "picture" | "labelled";

export interface FleetFile {
  /** There may be more than a fleet can have. */
  readonly ships: readonly Ship[];
  readonly form: FileForm;
  readonly isLowerCase: boolean;
  readonly isCrlf: boolean;
  /** How many line ends follow its last line: with 2, a blank line does. */
  readonly lastNewlines: number;
}

/** A word that is typed as a move. With no square, it is invalid. */
export interface TypedMove {
  readonly word: string;
  readonly square: Square | null;
}

export interface Case {
  readonly course: GameCourse;
  readonly rules: RuleSet;
  /** What it is about, as a heading that several cases share. */
  readonly topic: string;
  /** The words for the course's menu: the name, the two answers and each choice. */
  readonly menu: readonly string[];
  /** Null if no game is played. Player 1's moves are typed only in an emulation. */
  readonly opponent: MenuChoice | null;
  readonly first: Player;
  /** Null for a file that is missing. */
  readonly files: Pair<FleetFile | null>;
  readonly moves: Pair<readonly TypedMove[]>;
  /** Whether the specification leaves open what should happen, so that nothing is a fault. */
  readonly isOpen: boolean;
  /** Whether it is run a second time, with the player's ship where the computer fired the first time. */
  readonly isLure?: true;
  /** Whether it only finds out if an optional opponent is done. */
  readonly isOptional?: true;
}

export const NAME = "Kim";

export const squaresOf = (moves: readonly TypedMove[]): Square[] =>
  moves.flatMap(({ square }) => square ?? []);

/** Whether the program is told to take this player's fleet from a file, be it there or not. */
export function asksForFile({ menu }: Case, player: Player): boolean {
  return menu.length === 0 || menu[1 + player] === "y";
}

/** The ships that a player must have, or null if the program is to make up a fleet. */
export function fleetOf(test: Case, player: Player): readonly Ship[] | null {
  const ships = asksForFile(test, player) ? test.files[player]?.ships : undefined;
  const most = test.rules.allowedFleets === "up-to-five" ? UP_TO_FIVE.ships : Infinity;
  return ships?.slice(0, most) ?? null;
}

/** Whether this player's shot falls on a ship in the other's file, be that ship one too many or not. */
export function isAtListedShip({ files }: Case, player: Player, square: Square | null): boolean {
  return files[otherPlayer(player)]?.ships.some((ship) => square && covers(ship, square)) ?? false;
}

/** How many things the program decides at random. */
export function countChances(test: Case): number {
  const fleets = test.files.filter((_, player) => !fleetOf(test, player as Player));
  return fleets.length + Number(test.opponent === "easy" || test.opponent === "medium");
}

export const hasEmptyFile = ({ files }: Case): boolean =>
  files.some((file) => file?.ships.length === 0);

export function withOne<T>(pair: Pair<T>, player: Player, value: T): Pair<T> {
  return player === 0 ? [value, pair[1]] : [pair[0], value];
}
