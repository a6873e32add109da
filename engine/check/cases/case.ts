/** One run of a program, as data that can be drawn and shrunk. */

import type { Pair, Player, RuleSet, Ship, Square } from "../../../machines/events.ts";
import type { MenuChoice } from "../../dialogues/eecs183-menu.ts";
import { UP_TO_FIVE } from "../../rules/fleet.ts";
import { presetOf } from "../../rules/presets.ts";

/** `(1,A) (1,B)`, `1A 1B`, `1 A 1 B`, and a picture without and with its labels. */
export type FileForm = "brackets" | "bare" | "spaced" | "picture" | "labelled";

export interface FleetFile {
  /** There may be more than a fleet can have. */
  readonly ships: readonly Ship[];
  readonly form: FileForm;
  readonly isLowerCase: boolean;
  readonly isCrlf: boolean;
  readonly endsInNewline: boolean;
}

/** A word that is typed as a move. With no square, it is invalid. */
export interface Move {
  readonly word: string;
  readonly square: Square | null;
}

export interface Case {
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
  readonly moves: Pair<readonly Move[]>;
  /** Whether the specification leaves open what should happen, so that nothing is a fault. */
  readonly isOpen: boolean;
  /** Whether it is run a second time, with the player's ship where the computer fired the first time. */
  readonly isLure?: true;
}

export const NAME = "Kim";

export const hasMenu = (rules: RuleSet): boolean => presetOf(rules).lineup === "menu";

export const squaresOf = (moves: readonly Move[]): Square[] =>
  moves.flatMap(({ square }) => square ?? []);

/** Whether the program is told to take this player's fleet from a file, be it there or not. */
export function asksForFile({ rules, menu }: Case, player: Player): boolean {
  return !hasMenu(rules) || menu[1 + player] === "y";
}

/** The ships that a player must have, or null if the program is to make up a fleet. */
export function fleetOf(test: Case, player: Player): readonly Ship[] | null {
  const ships = asksForFile(test, player) ? test.files[player]?.ships : undefined;
  const most = test.rules.allowedFleets === "up-to-five" ? UP_TO_FIVE.ships : Infinity;
  return ships?.slice(0, most) ?? null;
}

export function withOne<T>(pair: Pair<T>, player: Player, value: T): Pair<T> {
  return player === 0 ? [value, pair[1]] : [pair[0], value];
}
