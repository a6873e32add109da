import type { Command } from "commander";
import { examples, portOption } from "../options.ts";
import type { ViewOptions } from "./run-viewer.ts";

export function addView(program: Command): void {
  program
    .command("view")
    .description("replay, inspect and review games in a browser")
    .argument("[LOG|FOLDER]", "one log, or a folder of them (default: logs, or BATTLESHIP_LOGS)")
    .addOption(portOption("the port on 127.0.0.1; 0 picks a free one (default: 4183 if free)"))
    .option("--no-open", "only print the address")
    .addHelpText("after", examples("battleship view", "battleship view logs/game.jsonl --port 0"))
    .action(async (target: string | undefined, options: ViewOptions) => {
      const { runViewer } = await import("./run-viewer.ts");
      await runViewer(target, options);
    });
}
