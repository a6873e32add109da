import { Option, type Command } from "commander";
import { examples } from "../options.ts";

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("replay logs by the rules, and print the first fault in each")
    .argument("<LOG...>", "logs, or folders of *.jsonl")
    .option("--json", "print one line of JSON for each log, with its result")
    .addOption(new Option("--csv", "print the same as a table for a spreadsheet").conflicts("json"))
    .addHelpText(
      "after",
      examples("battleship verify logs --json", "battleship verify logs --csv > results.csv"),
    )
    .action(async (paths: string[], { json, csv }: { json?: boolean; csv?: boolean }) => {
      const { verify } = await import("./verify-logs.ts");
      await verify(paths, json ? "json" : csv ? "csv" : null);
    });
}
