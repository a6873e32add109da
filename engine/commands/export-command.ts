import type { Command } from "commander";
import { warn } from "../terminal/streams.ts";
import { examples } from "./options.ts";

export function addExport(program: Command): void {
  program
    .command("export")
    .description("write a game and the viewer as one HTML file that works offline")
    .argument("<LOG>", "the game's log")
    .requiredOption("-o, --output <FILE>", "the file to write")
    .addHelpText("after", examples("battleship export logs/game.jsonl -o game.html"))
    .action(async (file: string, { output }: { output: string }) => {
      const { exportPage } = await import("../web/export-page.ts");
      await exportPage(file, output, warn);
    });
}
