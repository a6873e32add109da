import { LIMITS, readLogBytes, type ReadLog } from "../engine/browser.ts";

/** A log in the page, wherever it came from. */
export interface LogFile {
  readonly name: string;
  /** For commands: as near to its path as the page knows. */
  readonly path: string;
  readonly origin: "server" | "export" | "picked";
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly log: ReadLog;
}

function logFile(name: string, origin: LogFile["origin"], bytes: LogFile["bytes"]): LogFile {
  return { name, path: name, origin, bytes, log: readLogBytes(bytes) };
}

export function exportedLog({ name, base64 }: { name: string; base64: string }): LogFile {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return logFile(name, "export", bytes);
}

/** A folder, or a file that has gone, reads as empty, and the page says that it holds no game. */
export async function readPickedFile(file: File): Promise<LogFile> {
  const buffer = await file
    .slice(0, LIMITS.logBytes + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  return logFile(file.name, "picked", new Uint8Array(buffer));
}

/** If the log only grew, its old events stay the same objects, so work done on them is kept. */
export function servedLog(
  name: string,
  folder: string | null,
  bytes: LogFile["bytes"],
  before: LogFile | null,
): LogFile {
  const grew = before?.bytes.every((byte, at) => byte === bytes[at]);
  if (before && grew && before.bytes.length === bytes.length) return before;
  const file = logFile(name, "server", bytes);
  const events = file.log.events.map((event, seq) => (grew && before?.log.events[seq]) || event);
  const path = folder === null || folder === "." ? name : `${folder.replace(/\/$/, "")}/${name}`;
  return { ...file, path, log: { ...file.log, events } };
}

export function download({ name, bytes }: LogFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
