import type { Command } from "commander";
import {
  examples,
  inspectOption,
  logOption,
  opponentOption,
  stepOption,
  timeoutOption,
  traceOption,
  trafficOption,
} from "../options.ts";
import type { ResumeOptions } from "./resume-game.ts";

export function addResume(program: Command): void {
  program
    .command("resume")
    .description("go on with an unfinished game, or branch from one of its steps")
    .argument("<LOG>", "the game's log")
    .addOption(stepOption("branch after event N (needs --log)"))
    .addOption(logOption("go on in this new log, and leave the old one alone"))
    .addOption(opponentOption("who plays on (needed for a script or a bot)"))
    .addOption(timeoutOption())
    .addOption(trafficOption())
    .addOption(traceOption())
    .addOption(inspectOption())
    .addHelpText(
      "after",
      examples(
        "battleship resume logs/game.jsonl",
        "battleship resume logs/game.jsonl --step 12 --log logs/what-if.jsonl",
      ),
    )
    .action(async (file: string, options: ResumeOptions) => {
      const { resume } = await import("./resume-game.ts");
      await resume(file, options);
    });
}
