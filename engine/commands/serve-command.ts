import { networkInterfaces } from "node:os";
import { InvalidArgumentError, type Command } from "commander";
import { logsFolder } from "../store/paths.ts";
import { onStop, stoppedBy, type StopSignal } from "../terminal/signals.ts";
import { print, warn } from "../terminal/streams.ts";
import { examples, portOption, textUpTo } from "./options.ts";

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
    .action(runServer);
}

interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly logs?: string;
  readonly origin?: readonly string[];
}

/** `battleship serve`: hosts games until Ctrl-C, or until a service manager stops it. */
async function runServer({ host, port, logs, origin = [] }: ServeOptions): Promise<void> {
  const { serveGames } = await import("../hosting/game-server.ts");
  const folder = logs ?? logsFolder();
  let stop: (cause: StopSignal | Error) => void = () => undefined;
  const stopped = new Promise<StopSignal | Error>((resolve) => (stop = resolve));
  onStop(stop);
  const served = await serveGames({
    host,
    port,
    folder,
    origins: origin,
    warn,
    onFolderLost: stop,
  });
  try {
    await print(`${served.url}\n`);
    for (const url of reachableAt(served.url))
      warn(`Play at ${url}play/ or with battleship join ${url}play/ROOM`);
    warn(`Games are saved in ${folder}. Press Ctrl-C to stop.`);
    const cause = await stopped;
    if (cause !== "SIGTERM") throw cause instanceof Error ? cause : stoppedBy(cause, "");
  } finally {
    await served.close();
  }
}

/** A server on every interface has no one address that a friend could be sent. */
function reachableAt(url: string): string[] {
  const { hostname, port } = new URL(url);
  if (hostname !== "0.0.0.0" && hostname !== "[::]") return [url];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === "IPv4")
    .map(({ address }) => `http://${address}:${port}/`);
}
