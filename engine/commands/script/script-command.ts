import type { Command } from "commander";
import { examples, stepOption } from "../options.ts";
import type { ScriptOptions } from "./write-script.ts";

export function addScript(program: Command): void {
  program
    .command("script")
    .description("turn a log into the stdin and fleet files that play it again")
    .argument("<LOG>", "the game's log")
    .requiredOption("-o, --output <FOLDER>", "where to write them")
    .addOption(stepOption("stop after event N"))
    .option("--force", "replace files of the same names in the folder")
    .addHelpText("after", examples("battleship script logs/game.jsonl -o bug-report"))
    .action(async (file: string, options: ScriptOptions) => {
      const { writeScript } = await import("./write-script.ts");
      await writeScript(file, options);
    });
}
