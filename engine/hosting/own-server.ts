import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Locked } from "../store/lock.ts";
import { builtFile } from "../system/built-file.ts";
import type { Served } from "../web/listen.ts";
import { serveGames, type HostingOptions } from "./game-server.ts";

/** How many can run on one folder at a time. */
const MOST_SERVERS = 20;

/**
 * `view --play`: a server for this machine alone, which opens on `target` if that is a log. Its
 * rooms are in a folder of their own, so that it runs beside `serve`, and beside another of itself.
 */
export async function serveOwnGames(
  target: string,
  options: Pick<HostingOptions, "port" | "warn" | "onFolderLost">,
): Promise<Served> {
  const isLog = statSync(target, { throwIfNoEntry: false })?.isFile();
  const [folder, home] = isLog ? [dirname(target), basename(target)] : [target];
  const viewer = { home, samples: builtFile("../logs/samples"), showsFolder: true };
  for (let count = 1; ; count++) {
    const roomFolder = join(folder, count === 1 ? "rooms" : `rooms-${count}`);
    try {
      const host = "127.0.0.1";
      return await serveGames({ ...options, host, origins: [], folder, roomFolder, viewer });
    } catch (error) {
      if (!(error instanceof Locked) || count === MOST_SERVERS) throw error;
    }
  }
}
