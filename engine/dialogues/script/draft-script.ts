/** A log as the files and options with which `play` should give it again. */

import {
  PLAYERS,
  type GameEvent,
  type MenuRecord,
  type Pair,
  type Player,
} from "../../../machines/events.ts";
import { RANDOM_FLEET } from "../../formats/fleet/read-fleet.ts";
import { writeList } from "../../formats/fleet/list.ts";
import { LiveGame } from "../../game/live-game.ts";
import { LIMITS } from "../../rules/limits.ts";
import { presetOf } from "../../rules/presets.ts";
import { cut, printable } from "../../text/quoting.ts";
import { USUAL_FLEET_FILES } from "../eecs183-menu.ts";
import type { LineupOptions } from "../lineup.ts";
import { CHOICES, fleetFileNames } from "./script-menu.ts";
import { BOT_FILE, SHOTS_FILE, type Seating } from "./script-opponent.ts";
import { menuWords, moveWords, writeWords } from "./script-words.ts";

export const STDIN_FILE = "stdin.txt";
export const RULES_FILE = "rules.json";

export interface DraftScript {
  /** The text of each file, by its path in the script's folder. */
  readonly files: ReadonlyMap<string, string>;
  /** What `play` is to be told. */
  readonly options: LineupOptions;
}

export interface DraftChoices extends Pick<LineupOptions, "rules"> {
  readonly seed: string;
  readonly seating: Seating;
  /** Null where flags give the line-up. */
  readonly menu: MenuRecord | null;
  /** Whether each move keeps its logged line, or gets one to itself. */
  readonly keepsLines: boolean;
}

/** Text as it can stand in a printed command. A dialogue shows it the same either way. */
export function asArgument(text: string, limit: number): string {
  return cut(printable(text), limit) || "?";
}

export function draftScript(events: readonly GameEvent[], choices: DraftChoices): DraftScript {
  const { rules, seed, seating, menu, keepsLines } = choices;
  const { boards, players, first } = LiveGame.from(events).state;
  const { spec } = seating;
  const typists: readonly Player[] = spec.kind === "human" ? PLAYERS : [0];
  const moves = moveWords(rules, events, typists);
  const words = [
    ...(menu ? menuWords(menu) : []),
    ...(keepsLines ? moves : moves.map(({ text }) => ({ text, line: undefined }))),
  ];
  const files = new Map([[STDIN_FILE, writeWords(words)], ...seating.files]);

  const taken = [STDIN_FILE, RULES_FILE, SHOTS_FILE, BOT_FILE, "logs"];
  const names = menu ? fleetFileNames(menu, taken) : USUAL_FLEET_FILES;
  const argumentFor = (player: Player): string | undefined => {
    const [name, { ships }] = [names[player], boards[player]];
    const isRead = ships !== null && (menu?.read[player] ?? true);
    const isUsual = name === USUAL_FLEET_FILES[player];
    // A bot is asked for its own fleet only if none is named.
    if (!isRead && isUsual && player === 1 && spec.kind === "bot") return undefined;
    if (ships && (isRead || !files.has(name))) files.set(name, writeList(rules, ships));
    return ships && (isRead || !isUsual) ? name : RANDOM_FLEET;
  };
  const fleets: Pair<string | undefined> = [argumentFor(0), argumentFor(1)];

  const shared = { rules, seed, files: fleets, smore: menu?.smore ?? true };
  if (menu) {
    const isChosen = CHOICES[spec.kind] === menu.words.at(-1)?.word;
    return { files, options: { ...shared, opponent: isChosen ? undefined : spec } };
  }
  const usual = presetOf(rules).lineup;
  const options = {
    ...shared,
    opponent: spec,
    first: fleets[1] && usual !== "menu" && usual.first !== first ? first : undefined,
    name: asArgument(players[0].name, LIMITS.nameCharacters),
    opponentName: asArgument(players[1].name, LIMITS.nameCharacters),
  };
  return { files, options };
}
