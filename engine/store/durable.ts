/** Writes that survive a power cut once they have resolved. */

import { mkdir, open, type FileHandle } from "node:fs/promises";
import { dirname, resolve } from "node:path";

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

/** A new file is not safe until its folder's entry for it is. Windows cannot open a folder. */
export async function syncEntry(path: string): Promise<void> {
  if (process.platform !== "win32") await withFile(dirname(path), "r", (folder) => folder.sync());
}

export async function makeFolder(path: string): Promise<void> {
  const outermost = await mkdir(resolve(path), { recursive: true });
  if (outermost === undefined) return;
  for (let made = resolve(path); made.length >= outermost.length; made = dirname(made)) {
    await syncEntry(made);
  }
}
