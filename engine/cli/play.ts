import { InvalidArgumentError, type Command } from "commander";
import type { Player } from "../../machines/events.ts";
import { LIMITS } from "../limits.ts";
import { play, type PlayOptions } from "../terminal/play.ts";
import {
  examples,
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

type Flags = Omit<PlayOptions, "files" | "first">;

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
    .addOption(rulesOption("eecs183"))
    .addOption(opponentOption("who plays against you"))
    .addOption(nameOption("your name (eecs183 reads it from stdin)"))
    .addOption(nameOption("the opponent's name", "--opponent-name"))
    .addOption(seedOption("decides the random fleets and the computer's shots"))
    .option("--max-rounds <N>", "the round limit", wholeNumber(1, LIMITS.rounds))
    .addOption(logOption("where to save the game (default: a new file in logs/)"))
    .option("--no-log", "save nothing")
    .addOption(timeoutOption())
    .addOption(trafficOption())
    .addOption(traceOption())
    .addOption(inspectOption())
    .option("--no-smore", "make eecs183's menu choice 2 Under Construction")
    .addHelpText(
      "after",
      examples(
        "battleship play --rules classic",
        "battleship play grid1.txt grid2.txt < moves.txt",
      ),
    )
    .action((own?: string, other?: string, first?: Player, flags?: Flags) =>
      play({ ...(flags as Flags), files: [own, other], first }),
    );
}
