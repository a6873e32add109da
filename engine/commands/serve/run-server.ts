import { once } from "node:events";
import { networkInterfaces } from "node:os";
import { serveGames } from "../../hosting/game-server.ts";
import { logsFolder } from "../../store/paths.ts";
import { print, warn } from "../../terminal/streams.ts";
import { Failure } from "../../text/failure.ts";

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly logs?: string;
  readonly origin?: readonly string[];
}

/** `battleship serve`: hosts games until Ctrl-C, or until a service manager stops it. */
export async function runServer({ host, port, logs, origin = [] }: ServeOptions): Promise<void> {
  const folder = logs ?? logsFolder();
  const stopped = Promise.race(
    ["SIGINT", "SIGTERM"].map((signal) => once(process, signal).then(() => signal)),
  );
  const served = await serveGames({ host, port, folder, origins: origin, warn });
  try {
    await print(`${served.url}\n`);
    for (const url of reachableAt(served.url))
      warn(`Play at ${url}play/ or with battleship join ${url}play/ROOM`);
    warn(`Games are saved in ${folder}. Press Ctrl-C to stop.`);
    if ((await stopped) === "SIGINT") throw new Failure("interrupted", "");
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
