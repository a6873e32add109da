import { Option, type Command } from "commander";
import {
  courseRulesOption,
  examples,
  seedOption,
  textUpTo,
  timeoutOption,
  workersOption,
} from "../options.ts";
import type { CheckFlags } from "./check-all.ts";

/** Enough for Java or Python to start on a busy machine. */
const TIMEOUT_MS = 5000;

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("find the bugs in a program for eecs183 or umbc; it is run, with no sandbox")
    .argument("<PROGRAM...>", "a command that runs the program, in quotes if it has several words")
    .addOption(courseRulesOption("the course (default: eecs183)"))
    .option("--out <FOLDER>", "save each finding's input, output and game there", textUpTo(4096))
    .option("--exact", "count white space, (3, F) and the mark of a repeated shot as faults")
    .addOption(seedOption("draw other cases"))
    .addOption(timeoutOption("how long the program may take over each case").default(TIMEOUT_MS))
    .addOption(workersOption("cases run at once"))
    .option("--json", "print one line of JSON for each program")
    .addOption(new Option("--csv", "print a table for a spreadsheet").conflicts("json"))
    .option("--gradescope <FILE>", "also write Gradescope's results.json", textUpTo(4096))
    .addHelpText(
      "after",
      examples(
        "battleship check ./game --out findings",
        'battleship check --rules umbc "python3 game.py"',
        "battleship check class/*/game --csv > marks.csv",
      ),
    )
    .action(async (programs: string[], flags: CheckFlags) => {
      const { checkAll } = await import("./check-all.ts");
      await checkAll(programs, flags);
    });
}
