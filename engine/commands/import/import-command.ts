import type { Command } from "commander";
import { LIMITS } from "../../rules/limits.ts";
import { courseOption, courseRulesOption, examples, logOption, wholeNumber } from "../options.ts";
import type { ImportOptions } from "./import-file.ts";

export function addImport(program: Command): void {
  program
    .command("import")
    .description("turn a printed eecs183 or umbc game into a log, and find its first wrong line")
    .argument("<FILE>", "what a program printed, or - for stdin")
    .argument("[FLEET]", "the human's fleet (default: grid1.txt, or one that fits)")
    .argument("[OTHER_FLEET]", "the opponent's fleet (default: grid2.txt, or one that fits)")
    .addOption(courseRulesOption("the rule set, unless the text is to tell"))
    .addOption(courseOption("a FILE.json that extends umbc with the program's own words"))
    .option("--max-rounds <N>", "the round limit that the game had", wholeNumber(1, LIMITS.rounds))
    .addOption(logOption("where to save the game (default: a new file in logs/)"))
    .option("--no-log", "save nothing")
    .addHelpText("after", examples("battleship import output.txt --log game.jsonl"))
    .action(
      async (
        file: string,
        own: string | undefined,
        other: string | undefined,
        options: ImportOptions,
      ) => {
        const { importFile } = await import("./import-file.ts");
        await importFile(file, [own, other], options);
      },
    );
}
