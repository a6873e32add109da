import { existsSync } from "node:fs";
import { InvalidArgumentError, type Command } from "commander";
import type { Player } from "../../machines/events.ts";
import type { FleetFiles } from "../dialogues/dialogue.ts";
import { setUpGame, type LineupOptions } from "../dialogues/lineup.ts";
import { LIMITS } from "../rules/limits.ts";
import { ruleSets } from "../rules/presets.ts";
import { loadFleet } from "../store/load-fleet.ts";
import { checkFree } from "../store/log-writer.ts";
import { logsFolder, newLogPath } from "../store/paths.ts";
import { Failure } from "../text/failure.ts";
import { playAt } from "./local-table.ts";
import {
  examples,
  inputOption,
  inspectOption,
  logOption,
  nameOption,
  opponentOption,
  rulesOption,
  seedOption,
  timeoutOption,
  traceOption,
  trafficOption,
  wholeNumber,
} from "./options.ts";
import { Session, type SessionOptions } from "./session.ts";

interface PlayOptions extends SessionOptions, LineupOptions {
  readonly maxRounds?: number;
  /** A path, or false for no log. */
  readonly log?: string | false;
}

function firstPlayer(word: string): Player {
  if (/^(human|comp)$/i.test(word)) return word.toUpperCase() === "HUMAN" ? 0 : 1;
  throw new InvalidArgumentError("It must be HUMAN or COMP.");
}

export function addPlay(program: Command): void {
  program
    .command("play")
    .description("play a game from stdin, and log every move")
    .argument("[FLEET]", "your fleet: a file, or the word random")
    .argument("[OTHER_FLEET]", "the opponent's fleet")
    .argument("[HUMAN|COMP]", "who moves first (not under eecs183)", firstPlayer)
    .addOption(rulesOption(ruleSets.eecs183))
    .addOption(opponentOption("who plays against you"))
    .addOption(nameOption("your name (eecs183 reads it from stdin)"))
    .addOption(nameOption("the opponent's name", "--opponent-name"))
    .addOption(seedOption("decides the random fleets and the computer's shots"))
    .option("--max-rounds <N>", "the round limit", wholeNumber(1, LIMITS.rounds))
    .addOption(logOption("where to save the game (default: a new file in logs/)"))
    .option("--no-log", "save nothing")
    .addOption(inputOption())
    .addOption(timeoutOption())
    .addOption(trafficOption())
    .addOption(traceOption())
    .addOption(inspectOption())
    .option("--no-smore", "make eecs183's menu choice 2 Under Construction")
    .addHelpText(
      "after",
      examples(
        "battleship play --rules classic",
        "battleship play grid1.txt grid2.txt --input moves.txt",
      ),
    )
    .action((own?: string, other?: string, first?: Player, flags?: object) =>
      play({ ...(flags as PlayOptions), files: [own, other], first }),
    );
}

function play(options: PlayOptions): Promise<void> {
  if (options.inspect && options.log === false) {
    const cause = "--inspect needs a log, which the viewer follows; drop --no-log";
    throw new Failure("bad-input", cause);
  }
  const session = new Session(options);
  const { io } = session;
  const rules = { ...options.rules, maxRounds: options.maxRounds ?? options.rules.maxRounds };
  const files: FleetFiles = { exists: existsSync, load: (file) => loadFleet(rules, file, io.note) };

  return session.run(async () => {
    if (options.log) checkFree(options.log);
    const { tracer, inspection } = session;
    inspection?.begin();
    if (options.opponent) await session.openOpponent(rules, options.opponent);
    const onMenu = inspection?.showMenu;
    const table = await setUpGame(io, files, { ...options, rules, tracer, onMenu });
    if (!table) return;
    const path = options.log ?? newLogPath(logsFolder(), table.game.created);
    await playAt(session, { ...table, log: path === false ? null : { path, isNew: true } });
    table.afterGame?.();
  });
}
