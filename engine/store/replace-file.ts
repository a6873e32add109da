import { constants, lstatSync, statSync } from "node:fs";
import { access, realpath, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { randomHex } from "../rules/random.ts";
import { appendDurably, syncEntry, withFile } from "./durable.ts";
import { errorCode, failureOf } from "../system/system-error.ts";

/** These lead to whatever the shell has opened, which must be written to and not replaced. */
const OPEN_STREAM = /^\/dev\/(stdout|stderr|fd\/\d+)$/;

/**
 * Writes a file whole or not at all: after a failure or a crash, the old one is untouched. A link
 * is followed, permissions are kept, and a pipe or a device is simply written to.
 */
export async function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })) return await swapIn(path, data);
    const old = statSync(path, { throwIfNoEntry: false });
    if (!old?.isFile() || OPEN_STREAM.test(path)) return await writeFile(path, data);
    await access(path, constants.W_OK);
    await swapIn(await realpath(path), data, old.mode);
  } catch (error) {
    throw failureOf(error, `${path}: cannot write it`);
  }
}

/** Without a byte-order mark Excel garbles `Zoë`. Stdout has none, since a parser would trip on it. */
export function saveSpreadsheet(file: string, lines: readonly string[]): Promise<void> {
  return replaceFile(file, `\ufeff${lines.join("")}`);
}

async function swapIn(path: string, data: string | Uint8Array, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.battleship-${randomHex(8)}.tmp`);
  try {
    await withFile(draft, "wx", async (file) => {
      // Some file systems have no permissions to set.
      if (mode !== undefined) await file.chmod(mode).catch(() => undefined);
      await appendDurably(file, data);
    });
    await renameOver(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncEntry(path);
}

/** Windows refuses while either file is open elsewhere, as it briefly is in a virus scanner. */
async function renameOver(from: string, to: string, triesLeft = 20): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    const isBusy = ["EPERM", "EACCES", "EBUSY"].includes(errorCode(error) ?? "");
    if (process.platform !== "win32" || !isBusy || triesLeft === 0) throw error;
    await sleep(100);
    await renameOver(from, to, triesLeft - 1);
  }
}
