import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Locked } from "../store/lock.ts";
import { readLogFile } from "../store/read-file.ts";
import { builtFile } from "../system/built-file.ts";
import { quietly } from "../system/system-error.ts";
import type { Served } from "../web/listen.ts";
import { serveGames, type HostingOptions } from "./game-server.ts";
import { readRoomFile } from "./room-file.ts";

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
  const folder = isLog ? dirname(target) : target;
  const isSecret = isLog && isInPlay(realpathSync(target));
  if (isSecret)
    options.warn(`${target}: a room is still playing it, so it is hidden until it ends`);
  const home = isLog && !isSecret ? basename(target) : undefined;
  const viewer = { home, samples: builtFile("../logs/samples"), showsFolder: true };
  for (let count = 1; ; count++) {
    const roomFolder = roomFolderOf(folder, count);
    try {
      const host = "127.0.0.1";
      return await serveGames({ ...options, host, origins: [], folder, roomFolder, viewer });
    } catch (error) {
      if (!(error instanceof Locked) || count === MOST_SERVERS) throw error;
    }
  }
}

function roomFolderOf(folder: string, count: number): string {
  return join(folder, count === 1 ? "rooms" : `rooms-${count}`);
}

/** Whether a log is the unfinished game of a room, of this server or of any other on its folder. */
function isInPlay(log: string): boolean {
  if (readLogFile(log).states.at(-1)?.outcome) return false;
  const folder = dirname(log);
  const others = Array.from({ length: MOST_SERVERS }, (_, at) => roomFolderOf(folder, at + 1));
  const files = [folder, ...others.filter(existsSync)].flatMap((rooms) =>
    readdirSync(rooms).map((name) => join(rooms, name)),
  );
  // A room that cannot be read takes no shots.
  return files.some(
    (file) => file.endsWith(".room") && quietly(() => readRoomFile(file))?.log === basename(log),
  );
}
