import type { Command } from "commander";
import { examples } from "../options.ts";

export function addDiff(program: Command): void {
  program
    .command("diff")
    .description("find the first step at which two games differ")
    .argument("<A>", "one game's log")
    .argument("<B>", "the other's")
    .option("--json", "print the answer as one line of JSON")
    .addHelpText("after", "\nIt exits 0 if the games are the same, 1 if not, and 2 on trouble.")
    .addHelpText("after", examples("battleship diff expected.jsonl actual.jsonl"))
    .action(async (one: string, other: string, { json = false }: { json?: boolean }) => {
      const { diffLogs } = await import("./diff-logs.ts");
      await diffLogs([one, other], json);
    });
}
