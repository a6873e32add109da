/** The menu's side of a script: its answers, and what its fleet files are called. */

import { PLAYERS, type MenuRecord, type Pair, type PlayerKind } from "../../../machines/events.ts";
import { RANDOM_FLEET } from "../../formats/fleet/read-fleet.ts";
import { startGame } from "../../game/create-game.ts";
import type { GameState } from "../../game/state.ts";
import { ANSWERS, USUAL_FLEET_FILES } from "../eecs183-menu.ts";

/** The choice that seats an opponent with no flag. Any other is seated by a flag, after choice 1. */
export const CHOICES: Partial<Record<PlayerKind, string>> = { easy: "1", medium: "2", human: "3" };

/** The shortest answers that lead to this game. A fleet that the seed would give gets an `n`. */
export function guessMenu({ rules, players, boards }: GameState, seed: string): MenuRecord {
  const seeded = startGame({ rules, seed });
  const read = PLAYERS.map((player) => {
    seeded.submit({ type: "place", player });
    const [{ ships }, random] = [boards[player], seeded.state.boards[player]];
    return ships !== null && JSON.stringify(ships) !== JSON.stringify(random.ships);
  });
  const words = [
    typeableName(players[0].name),
    ...read.map((isRead) => (isRead ? "y" : "n")),
    CHOICES[players[1].kind] ?? "1",
  ].map((word, at) => ({ word, line: at + 1 }));
  return { smore: true, words, files: USUAL_FLEET_FILES, read };
}

/** The menu ends a name at a line's end, or at a word that could answer its next question. */
function typeableName(name: string): string {
  const trimmed = name.trim() || "Player";
  const later = trimmed.split(/\s+/).slice(1);
  const isWhole = !/[\r\n]/.test(trimmed) && !later.some((word) => ANSWERS.test(word));
  return isWhole ? trimmed : trimmed.replace(/\s+/g, "_");
}

/** A part of a path that is not `..`, a hidden file, a flag, or a name that Windows reserves. */
const PLAIN_PART = /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))[^\s.\-~][^\p{C}:*?"<>|]{0,99}$/iu;

/**
 * The logged names, which the menu's questions repeat, if both can be written inside the folder
 * without a clash. A log may come from anyone, so it must not choose any other place.
 */
export function fleetFileNames({ files }: MenuRecord, taken: readonly string[]): Pair<string> {
  const partsOf = (file: string): string[] => file.replace(/^\.[/\\]/, "").split(/[/\\]/);
  const keyOf = (file: string): string => `${partsOf(file).join("/").toLowerCase()}/`;
  const clash = (one: string, other: string): boolean =>
    keyOf(one).startsWith(keyOf(other)) || keyOf(other).startsWith(keyOf(one));
  const isUsable = (file: string): boolean =>
    file !== RANDOM_FLEET &&
    partsOf(file).every((part) => PLAIN_PART.test(part)) &&
    !taken.some((other) => clash(file, other));
  const usable = files.every(isUsable) && (files[0] === files[1] || !clash(...files));
  return usable ? files : USUAL_FLEET_FILES;
}
