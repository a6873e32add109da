import { InvalidArgumentError, type Command } from "commander";
import { examples, portOption, textUpTo } from "../options.ts";
import type { ServeOptions } from "./run-server.ts";

function addOrigin(text: string, others: readonly string[] = []): string[] {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return [...others, new URL(text).origin];
  throw new InvalidArgumentError("It must look like https://games.example.org.");
}

export function addServe(program: Command): void {
  program
    .command("serve")
    .description("host games, for browsers and for battleship join")
    .option(
      "--host <ADDRESS>",
      "the address to listen on; 0.0.0.0 lets other machines in",
      textUpTo(255),
      "127.0.0.1",
    )
    .addOption(portOption("the port; 0 picks a free one").default(8183))
    .option(
      "--logs <FOLDER>",
      "where games are kept (default: logs, or BATTLESHIP_LOGS)",
      textUpTo(4096),
    )
    .option(
      "--origin <URL>",
      "a public address that a proxy serves this under; may be repeated",
      addOrigin,
    )
    .addHelpText(
      "after",
      examples("battleship serve", "battleship serve --host 0.0.0.0 --logs games"),
    )
    .action(async (options: ServeOptions) => {
      const { runServer } = await import("./run-server.ts");
      await runServer(options);
    });
}
