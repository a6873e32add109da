import { lastLineStart, LIMITS, readLogBytes, type ReadLog } from "../engine/browser.ts";
import { tabStorage } from "./shell/storage.ts";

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

const toText = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
const fromText = (text: string): LogFile["bytes"] =>
  Uint8Array.from(text, (byte) => byte.charCodeAt(0));

export const fromBase64 = (text: string): LogFile["bytes"] => fromText(atob(text));

export function exportedLog({ name, base64 }: { name: string; base64: string }): LogFile {
  return logFile(name, "export", fromBase64(base64));
}

const pickedKey = (name: string): string => `battleship.file.${name}`;

/**
 * The tab keeps the file for a reload, if it has room. A folder, or a file that has gone, reads as
 * empty, and the page says that it holds no game.
 */
export async function readPickedFile(file: File): Promise<LogFile> {
  const buffer = await file
    .slice(0, LIMITS.logBytes + 1)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const bytes = new Uint8Array(buffer);
  // If there is no room, an older file of this name must not stand in for it.
  tabStorage.remove(pickedKey(file.name));
  tabStorage.set(pickedKey(file.name), toText(bytes));
  return logFile(file.name, "picked", bytes);
}

export function recallPickedFile(name: string): LogFile | null {
  const text = tabStorage.get(pickedKey(name));
  return text === null ? null : logFile(name, "picked", fromText(text));
}

/** Whether these bytes are the same log, perhaps longer. A torn line may have been written anew. */
export function continues(bytes: Uint8Array, before: LogFile): boolean {
  const isTorn = before.log.tornLine !== null || before.log.events.length === 0;
  const whole = before.bytes.subarray(0, isTorn ? lastLineStart(before.bytes) : undefined);
  return whole.every((byte, at) => byte === bytes[at]);
}

/** The events of the log that it continues stay the same objects, so work done on them is kept. */
export function servedLog(
  name: string,
  folder: string | null,
  bytes: LogFile["bytes"],
  before: LogFile | null,
): LogFile {
  const file = logFile(name, "server", bytes);
  const events = file.log.events.map((event, seq) => before?.log.events[seq] ?? event);
  const path = folder === null || folder === "." ? name : `${folder.replace(/\/$/, "")}/${name}`;
  return { ...file, path, log: { ...file.log, events } };
}

export function download({ name, bytes }: Pick<LogFile, "name" | "bytes">): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
