import type { Command } from "commander";
import type { ReplayOptions } from "../terminal/replay.ts";
import { examples, stepOption, traceOption } from "./options.ts";

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("print both grids of a saved game")
    .argument("<LOG>", "the game's log")
    .addOption(stepOption("show the game after event N instead of the last"))
    .option("--json", "print the position as one line of JSON")
    .addOption(traceOption())
    .addHelpText("after", examples("battleship replay logs/game.jsonl --step 12"))
    .action(async (file: string, options: ReplayOptions) => {
      const { replay } = await import("../terminal/replay.ts");
      await replay(file, options);
    });
}
