/** All that is settled before a game: who plays, with which fleets, and who moves first. */

import {
  PLAYERS,
  type MenuRecord,
  type Pair,
  type Player,
  type RuleSet,
} from "../../machines/events.ts";
import { startGame } from "../game/create-game.ts";
import { LiveGame } from "../game/live-game.ts";
import type { Tracer } from "../game/trace.ts";
import { learns } from "../players/opponent.ts";
import type { PlayerSpec } from "../players/player-spec.ts";
import { presetOf, type Preset } from "../rules/presets.ts";
import { Failure } from "../text/failure.ts";
import type { DialogueIo, FleetOrRandom, FleetFiles } from "./dialogue.ts";
import { CPU_NAME, Menu } from "./eecs183-menu.ts";

export interface LineupOptions {
  readonly rules: RuleSet;
  /** The fleets on the command line. */
  readonly files: Pair<string | undefined>;
  readonly first?: Player;
  readonly opponent?: PlayerSpec;
  readonly name?: string;
  readonly opponentName?: string;
  readonly seed?: string;
  readonly smore: boolean;
  readonly tracer?: Tracer;
  /** If there is a menu, this is called with it before its first question. */
  readonly onMenu?: (menu: Menu) => void;
}

interface Lineup {
  readonly names: Pair<string>;
  readonly spec: PlayerSpec;
  readonly fleets: Pair<FleetOrRandom>;
  readonly first: Player;
  readonly menu?: MenuRecord;
  afterGame?(): void;
}

/** A new game with each fleet placed, unless an opponent places it. Null if the player quits. */
export async function setUpGame(
  io: DialogueIo,
  files: FleetFiles,
  options: LineupOptions,
): Promise<(Pick<Lineup, "spec" | "afterGame"> & { game: LiveGame }) | null> {
  const { rules, seed, tracer } = options;
  const usual = presetOf(rules).lineup;
  const lineup =
    usual === "menu"
      ? await lineupFromMenu(io, files, options)
      : lineupFromFlags(usual, files, options);
  if (!lineup) return null;

  const { names, spec, fleets, first, afterGame } = lineup;
  const players = [
    { name: names[0], kind: "human" },
    { name: names[1], kind: spec.kind },
  ] as const;
  const game = startGame({ rules, players, first, seed }, tracer, lineup.menu);
  for (const player of PLAYERS) {
    const { kind } = players[player];
    // A bot or the admiral with no file is asked for a fleet of its own.
    if ((kind === "bot" || learns(kind)) && !fleets[player] && !options.files[player]) continue;
    game.submit({ type: "place", player, ships: fleets[player] });
  }
  return { game, spec, afterGame };
}

function lineupFromFlags(
  usual: Exclude<Preset["lineup"], "menu">,
  files: FleetFiles,
  options: LineupOptions,
): Lineup {
  const spec = options.opponent ?? { kind: usual.opponent };
  const [name, opponentName] =
    spec.kind === "human" ? ["Player 1", "Player 2"] : ["Player", "Computer"];
  return {
    names: [options.name ?? name, options.opponentName ?? opponentName],
    spec,
    fleets: [files.load(options.files[0]), files.load(options.files[1])],
    first: options.first ?? usual.first,
  };
}

async function lineupFromMenu(
  io: DialogueIo,
  files: FleetFiles,
  options: LineupOptions,
): Promise<Lineup | null> {
  if (options.first !== undefined) {
    throw new Failure("bad-input", "HUMAN or COMP: under eecs183 the human always moves first");
  }
  // A file that is named but missing fails now, before any question.
  for (const file of options.files) if (file && !files.exists(file)) files.load(file);
  if (options.name ?? options.opponentName) {
    io.note("Names given as flags are ignored: eecs183 reads the name from stdin.");
  }
  const { maxRounds } = presetOf(options.rules).rules;
  if (io.isKeyboard && options.rules.maxRounds === maxRounds) {
    io.note(
      `${maxRounds} rounds nearly always end in a draw; try --rules classic or --max-rounds.`,
    );
  }

  const menu = new Menu(io, options.smore, options.tracer);
  options.onMenu?.(menu);
  await menu.askName();
  const fleets = await menu.askFleets(files, options.files);
  const choice = await menu.askChoice();
  if (!choice) return null;

  const spec: PlayerSpec =
    choice === "emulation" ? { kind: "human" } : (options.opponent ?? { kind: choice });
  menu.announce(choice, spec.kind);
  const names = [menu.name, CPU_NAME] as const;
  return { names, spec, fleets, first: 0, menu: menu.record, afterGame: () => menu.finish() };
}
