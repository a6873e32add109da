/** Writes that survive a power cut once they have resolved. */

import { existsSync, statSync } from "node:fs";
import { mkdir, open, type FileHandle } from "node:fs/promises";
import { dirname } from "node:path";
import { errorCode } from "../system/system-error.ts";

export async function appendDurably(file: FileHandle, data: string | Uint8Array): Promise<void> {
  await file.appendFile(data);
  await file.datasync();
}

export async function withFile(
  path: string,
  flags: string,
  use: (file: FileHandle) => Promise<void>,
): Promise<void> {
  const file = await open(path, flags);
  try {
    await use(file);
  } finally {
    await file.close();
  }
}

/** The errors of a file system that cannot sync a folder, such as some network ones. */
const UNSUPPORTED = ["EINVAL", "ENOTSUP"];

/** Syncs a file's folder, without which a new file may be lost. Windows cannot open a folder. */
export async function syncEntry(path: string): Promise<void> {
  if (process.platform === "win32") return;
  try {
    await withFile(dirname(path), "r", (folder) => folder.sync());
  } catch (error) {
    if (!UNSUPPORTED.includes(errorCode(error) ?? "")) throw error;
  }
}

/** Fails if the file exists. */
export async function createDurably(path: string, text: string): Promise<void> {
  await withFile(path, "wx", (file) => appendDurably(file, text));
  await syncEntry(path);
}

/** One level at a time: each needs a sync, and Node's recursive `mkdir` can loop for ever. */
export async function makeFolder(path: string): Promise<void> {
  // Looking inside it throws if it is a file.
  if (existsSync(path)) return void statSync(`${path}/.`);
  if (dirname(path) === path) return;
  await makeFolder(dirname(path));
  try {
    await mkdir(path);
  } catch (error) {
    // Another game may have made it just now.
    if (errorCode(error) !== "EEXIST") throw error;
  }
  await syncEntry(path);
}
