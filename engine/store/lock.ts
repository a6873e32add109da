/**
 * One writer for each log. Node has no `flock`, and locks that expire by age would hold up a resume
 * after a crash, so a lock is a folder in which a file, the claim, names the process that holds it.
 * A claim is ignored once its process is gone.
 */

import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { Failure } from "../text/failure.ts";
import { errorCode } from "./system-error.ts";

export type Unlock = () => void;

/** A file's name in the lock's folder: process id, its start time, and host. */
const CLAIM = /^\d+@\d*@/;
const HOST = encodeURIComponent(hostname());
const OWN_CLAIM = `${process.pid}@${inspect(process.pid)?.started ?? ""}@${HOST}`;

/** On Linux, the start time shows whether an id has been reused, and a zombie counts as dead. */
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

/** Null if the claim's process is gone. */
function holderOf(claim: string, folder: string): string | null {
  const [pid = "", started = "", host] = claim.split("@");
  if (host !== HOST) return `a process on ${host} (if it is gone, remove ${folder})`;
  return isRunning(Number(pid), started) ? `process ${pid}` : null;
}

/** Each writer adds its claim and then looks for others, so two can never both succeed. */
export function lock(file: string, refusal: (holder: string) => string): Unlock {
  const folder = `${file}.lock`;
  if (!addClaim(folder)) throw new Failure("failed", refusal("this process"));
  const unlock = (): void => {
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
      unlock();
      throw new Failure("failed", refusal(holder));
    }
    rmSync(join(folder, claim), { force: true });
  }
  return unlock;
}

function addClaim(folder: string, triesLeft = 3): boolean {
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
    if (errorCode(error) === "ENOENT" && triesLeft > 0) return addClaim(folder, triesLeft - 1);
    throw error;
  }
}
