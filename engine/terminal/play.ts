import { PLAYERS, type Pair, type Player, type RuleSet, type Ship } from "../../machines/events.ts";
import { Failure } from "../failure.ts";
import { startGame } from "../game/create-game.ts";
import { ruleSets, type RuleSetName } from "../rules/rule-sets.ts";
import { loadFleet, RANDOM_FLEET } from "../store/fleet-file.ts";
import { checkFree } from "../store/log-writer.ts";
import { logsFolder, newLogPath } from "../store/paths.ts";
import { checkExists } from "../store/read-file.ts";
import { CPU_NAME, Menu } from "./dialogues/eecs183-menu.ts";
import type { PlayerSpec } from "./player-spec.ts";
import { Session, type SessionOptions } from "./session.ts";
import { playAt } from "./table.ts";

export interface PlayOptions extends SessionOptions {
  readonly rules: RuleSetName;
  readonly files: Pair<string | undefined>;
  readonly first?: Player;
  readonly opponent?: PlayerSpec;
  readonly name?: string;
  readonly opponentName?: string;
  readonly seed?: string;
  readonly maxRounds?: number;
  /** A path, or false for no log. */
  readonly log?: string | false;
  readonly smore: boolean;
}

/** Undefined asks for a random fleet. */
export type Fleets = Pair<readonly Ship[] | undefined>;

/** All that a dialogue settles before its game. */
interface Lineup {
  readonly names: Pair<string>;
  readonly spec: PlayerSpec;
  readonly fleets: Fleets;
  readonly first: Player;
  afterGame?(): void;
}

export function play(options: PlayOptions): Promise<void> {
  if (options.inspect && options.log === false) {
    throw new Failure(
      "bad-input",
      "--inspect needs a log, which the viewer follows; drop --no-log",
    );
  }
  const session = new Session(options);
  const named = ruleSets[options.rules];
  const rules = { ...named, maxRounds: options.maxRounds ?? named.maxRounds };

  return session.run(async () => {
    if (options.log) checkFree(options.log);
    if (options.opponent) await session.openOpponent(rules, options.opponent);
    const settle = options.rules === "eecs183" ? lineupFromMenu : lineupFromArguments;
    const lineup = await settle(session, rules, options);
    if (!lineup) return;

    const { names, spec, fleets, first } = lineup;
    const opponent = await session.openOpponent(rules, spec);
    const players = [
      { name: names[0], kind: "human" },
      { name: names[1], kind: spec.kind },
    ] as const;
    const game = startGame({ rules, players, first, seed: options.seed }, session.tracer);
    for (const player of PLAYERS) {
      // A bot with no file is asked for a fleet of its own.
      if (players[player].kind === "bot" && !fleets[player] && !options.files[player]) continue;
      game.submit({ type: "place", player, ships: fleets[player] });
    }
    const path = options.log ?? newLogPath(logsFolder(), game.created);
    const log = path === false ? null : { path, isNew: true };
    await playAt(session, { game, spec, opponent, log });
    lineup.afterGame?.();
  });
}

function lineupFromArguments({ outbox }: Session, rules: RuleSet, options: PlayOptions): Lineup {
  const isUmbc = options.rules === "umbc";
  const spec = options.opponent ?? { kind: isUmbc ? "medium" : "hard" };
  const [name, opponentName] =
    spec.kind === "human" ? ["Player 1", "Player 2"] : ["Player", "Computer"];
  const fleet = (player: Player): Fleets[0] => loadFleet(rules, options.files[player], outbox.note);
  return {
    names: [options.name ?? name, options.opponentName ?? opponentName],
    spec,
    fleets: [fleet(0), fleet(1)],
    first: options.first ?? (isUmbc ? 1 : 0),
  };
}

async function lineupFromMenu(
  session: Session,
  rules: RuleSet,
  options: PlayOptions,
): Promise<Lineup | null> {
  const { outbox } = session;
  if (options.first !== undefined) {
    throw new Failure("bad-input", "HUMAN or COMP: under eecs183 the human always moves first");
  }
  for (const file of options.files) if (file && file !== RANDOM_FLEET) checkExists(file);
  if (options.name ?? options.opponentName) {
    outbox.note("Names given as flags are ignored: eecs183 reads the name from stdin.");
  }
  if (process.stdin.isTTY && options.maxRounds === undefined) {
    outbox.note(
      `${rules.maxRounds} rounds nearly always end in a draw; try --rules classic or --max-rounds.`,
    );
  }

  const menu = new Menu(session, options.smore);
  await menu.askName();
  const fleets = await menu.askFleets(rules, options.files);
  const choice = await menu.askChoice();
  if (!choice) return null;

  const spec: PlayerSpec =
    choice === "emulation" ? { kind: "human" } : (options.opponent ?? { kind: choice });
  const level = spec.kind === "script" || spec.kind === "bot" ? choice : spec.kind;
  const title = level === "human" ? "CPU EMULATION" : `${level.toUpperCase()} AI`;
  outbox.say(`\nStarting game with ${title}\n\n`);
  return { names: [menu.name, CPU_NAME], spec, fleets, first: 0, afterGame: () => menu.finish() };
}
