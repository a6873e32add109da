import { join } from "node:path";
import type { GameCreated } from "../../machines/events.ts";

export function logsFolder(): string {
  return process.env.BATTLESHIP_LOGS || "logs";
}

/** `2026-12-25-1030-1f3a9c0e.jsonl`. No player's text has a part in it. */
export function newLogPath(folder: string, { at, id }: Pick<GameCreated, "at" | "id">): string {
  return join(folder, `${at.slice(0, 16).replace("T", "-").replace(":", "")}-${id}.jsonl`);
}
