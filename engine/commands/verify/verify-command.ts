import { Option, type Command } from "commander";
import { examples, spreadsheetOption } from "../options.ts";

interface VerifyFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly spreadsheet?: string;
}

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("replay logs by the rules, and print the first fault in each")
    .argument("<LOG...>", "logs, or folders of *.jsonl")
    .option("--json", "print one line of JSON for each log, with its result")
    .addOption(
      new Option("--csv", "print the same as a table of comma-separated values").conflicts("json"),
    )
    .addOption(spreadsheetOption())
    .addHelpText(
      "after",
      examples("battleship verify logs --json", "battleship verify logs --spreadsheet results.csv"),
    )
    .action(async (paths: string[], { json, csv, spreadsheet }: VerifyFlags) => {
      const { verify } = await import("./verify-logs.ts");
      await verify(paths, json ? "json" : csv ? "csv" : null, spreadsheet);
    });
}
