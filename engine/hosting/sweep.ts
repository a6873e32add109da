import { rmSync, statSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { summariseLog } from "../formats/log-summary.ts";
import { LIMITS } from "../rules/limits.ts";
import { readCapped } from "../store/read-file.ts";
import type { Host } from "./host.ts";
import { readRoomFile } from "./room-file.ts";
import type { HostServices } from "./services.ts";

/**
 * Looks after the rooms that no one is in: it removes the old ones in which no game began, and
 * starts the clocks that a restart has stopped. It never removes a log.
 */
export async function sweepRooms(
  host: Host,
  { folder, roomFolder, limits }: HostServices,
  signal?: AbortSignal,
): Promise<void> {
  async function sweep(path: string): Promise<void> {
    const record = readRoomFile(path);
    if (!record || host.isInUse(record.room)) return;
    const { room, log, clock, next } = record;
    if (log === null) {
      if (Date.now() - statSync(path).mtimeMs > limits.unbegunRoomMs) rmSync(path);
    } else if (clock && !next) {
      const { outcome } = summariseLog(log, readCapped(join(folder, log), LIMITS.logBytes), "skim");
      if (!outcome) await host.keepTime(room);
    }
  }

  for (const name of await readdir(roomFolder).catch(() => [])) {
    if (signal?.aborted) return;
    if (!name.endsWith(".room")) continue;
    // A room that cannot be read is left as it is, and is reported when someone enters it.
    await sweep(join(roomFolder, name)).catch(() => undefined);
    await setImmediate();
  }
}
