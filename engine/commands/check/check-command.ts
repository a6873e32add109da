import { Option, type Command } from "commander";
import {
  courseOption,
  courseRulesOption,
  examples,
  seedOption,
  spreadsheetOption,
  textUpTo,
  timeoutOption,
  wholeNumber,
  workersOption,
} from "../options.ts";
import type { CheckFlags } from "./check-all.ts";

/** Enough for Java or Python to start on a busy machine. */
const TIMEOUT_MS = 5000;
const MAX_SECONDS = 600;

export function addCheck(program: Command): void {
  program
    .command("check")
    .description("find the bugs in a Battleship program, and mark it; it is run, with no sandbox")
    .argument(
      "<PROGRAM...>",
      "a folder of C or C++ source, or a command (in quotes if it has several words)",
    )
    .addOption(courseRulesOption("the course (default: eecs183)"))
    .addOption(
      courseOption("eecs183, umbc, hyperskill, huji, or a FILE.json that describes the course"),
    )
    .option(
      "--with <FOLDER>",
      "the course's own source files, to build each folder with",
      textUpTo(4096),
    )
    .option("--out <FOLDER>", "save each finding, and a page for the class, there", textUpTo(4096))
    .option("--exact", "count white space, extra lines, (3, F) and the like as faults")
    .addOption(seedOption("draw other cases"))
    .addOption(timeoutOption("how long the program may be silent").default(TIMEOUT_MS))
    .option(
      "--max-time <SECONDS>",
      "how long the check of one program may take",
      wholeNumber(1, 86_400),
      MAX_SECONDS,
    )
    .addOption(workersOption("cases run at once"))
    .option("--json", "print one line of JSON for each program")
    .addOption(new Option("--csv", "print a table for a spreadsheet").conflicts("json"))
    .addOption(spreadsheetOption())
    .option("--gradescope <FILE>", "also write Gradescope's results.json", textUpTo(4096))
    .addHelpText(
      "after",
      examples(
        "battleship check my-folder --out findings",
        'battleship check --rules umbc "python3 game.py"',
        'battleship check --course hyperskill "java -cp out battleship.Main"',
        "battleship check class/* --with course-files --spreadsheet marks.csv",
      ),
    )
    .action(async (programs: string[], flags: CheckFlags) => {
      const { checkAll } = await import("./check-all.ts");
      await checkAll(programs, flags);
    });
}
