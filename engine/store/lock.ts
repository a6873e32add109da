/**
 * One writer for each log. Node has no `flock`, and locks that expire by age would hold up a resume
 * after a crash, so a lock here is a claim that names its process and lapses when that is gone.
 */

import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { errorCode } from "./system-error.ts";

export interface Lock {
  release(): void;
}

/** Who has the log instead. */
export interface Holder {
  readonly description: string;
}

/** A file's name in the lock's folder: process id, its start time, and host. */
const CLAIM = /^\d+@\d*@/;
const HOST = encodeURIComponent(hostname());
const OWN_CLAIM = `${process.pid}@${inspect(process.pid)?.started ?? ""}@${HOST}`;

/** Linux tells a process from a later one with its id, and from its unreaped remains. */
function inspect(pid: number): { started: string; dead: boolean } | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "latin1");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return { started: fields[19] ?? "", dead: fields[0] === "Z" || fields[0] === "X" };
  } catch {
    return null;
  }
}

function isRunning(pid: number, started: string): boolean {
  const found = inspect(pid);
  if (found) return !found.dead && found.started === started;
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

function holderOf(claim: string, folder: string): Holder | null {
  const [pid = "", started = "", host] = claim.split("@");
  if (host !== HOST)
    return { description: `a process on ${host} (if it is gone, remove ${folder})` };
  return isRunning(Number(pid), started) ? { description: `process ${pid}` } : null;
}

/** Each writer stakes its claim and then looks for others, so two can never both succeed. */
export function lock(file: string): Lock | Holder {
  const folder = `${file}.lock`;
  if (!stake(folder)) return { description: "this process" };
  const release = (): void => {
    rmSync(join(folder, OWN_CLAIM), { force: true });
    try {
      rmdirSync(folder);
    } catch {
      // Another writer's claim is in it.
    }
  };
  for (const claim of readdirSync(folder)) {
    if (claim === OWN_CLAIM || !CLAIM.test(claim)) continue;
    const holder = holderOf(claim, folder);
    if (holder) {
      release();
      return holder;
    }
    rmSync(join(folder, claim), { force: true });
  }
  return { release };
}

function stake(folder: string, triesLeft = 3): boolean {
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
  try {
    writeFileSync(join(folder, OWN_CLAIM), "", { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    // The last writer has just taken the folder away.
    if (errorCode(error) === "ENOENT" && triesLeft > 0) return stake(folder, triesLeft - 1);
    throw error;
  }
}
