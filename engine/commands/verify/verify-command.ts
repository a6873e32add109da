import type { Command } from "commander";
import { examples } from "../options.ts";

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("replay logs by the rules, and print the first fault in each")
    .argument("<LOG...>", "logs, or folders of *.jsonl")
    .option("--json", "print one line of JSON for each log, with its result")
    .addHelpText("after", examples("battleship verify logs --json"))
    .action(async (paths: string[], options: { json?: boolean }) => {
      const { verify } = await import("./verify-logs.ts");
      await verify(paths, options.json ?? false);
    });
}
