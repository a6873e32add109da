/**
 * One writer for each log. Node has no `flock`, and locks that expire by age would hold up a resume
 * after a crash, so a lock is a folder in which a file, the claim, names the process that holds it.
 * A claim is ignored once its process is gone.
 */

import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { Failure } from "../text/failure.ts";
import { errorCode } from "../system/system-error.ts";

export interface Lock {
  /** The path of our claim. It starts empty, and the holder may write in it. */
  readonly claim: string;
  release(): void;
}

export interface Claim {
  readonly path: string;
  /** Such as `process 7`. */
  readonly holder: string;
  /** A process on another host cannot be checked. */
  readonly status: "running" | "gone" | "other-host";
}

/** A claim's name: process id, its start time, and host. */
const CLAIM = /^\d+@\d*@/;
const HOST = encodeURIComponent(hostname());
const OWN_CLAIM = `${process.pid}@${inspect(process.pid)?.started ?? ""}@${HOST}`;

/**
 * Each writer adds its claim and then looks for others, so two can never both succeed. `isStale`
 * is for a caller that has its own way to tell that a process on another host is gone.
 */
export function lock(
  file: string,
  refusal: (holder: string) => string,
  isStale: (claim: Claim) => boolean = () => false,
): Lock {
  const folder = `${file}.lock`;
  const claim = join(folder, OWN_CLAIM);
  if (!addClaim(claim)) throw lockedBy({ path: claim, holder: "this process" }, refusal);
  try {
    for (const other of claimsIn(folder)) {
      if (other.path === claim) continue;
      const isLive = other.status === "other-host" ? !isStale(other) : other.status === "running";
      if (isLive) throw lockedBy(other, refusal);
      rmSync(other.path, { force: true });
    }
  } catch (error) {
    removeClaim(claim);
    throw error;
  }
  return { claim, release: () => removeClaim(claim) };
}

export class Locked extends Failure {}

/** Any holder may be gone after all, since another process may have been given its id. */
export function lockedBy(
  { path, holder }: Pick<Claim, "path" | "holder">,
  refusal: (holder: string) => string,
): Locked {
  const remedy = `Stop that process, or if it is gone, remove ${dirname(path)}`;
  return new Locked("failed", `${refusal(holder)}. ${remedy}`);
}

export function claimsIn(folder: string): Claim[] {
  return readdirSync(folder)
    .filter((name) => CLAIM.test(name))
    .map((name) => {
      const [pid = "", started = "", host] = name.split("@");
      const path = join(folder, name);
      if (host !== HOST) return { path, holder: `a process on ${host}`, status: "other-host" };
      const status = isRunning(Number(pid), started) ? "running" : "gone";
      return { path, holder: `process ${pid}`, status };
    });
}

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

/** False if this process has the claim already. */
function addClaim(claim: string, triesLeft = 3): boolean {
  try {
    mkdirSync(dirname(claim));
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
  try {
    writeFileSync(claim, "", { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    // The last writer has just taken the folder away.
    if (errorCode(error) === "ENOENT" && triesLeft > 0) return addClaim(claim, triesLeft - 1);
    removeClaim(claim);
    throw error;
  }
}

function removeClaim(claim: string): void {
  try {
    rmSync(claim, { force: true });
    rmdirSync(dirname(claim));
  } catch {
    // Another writer's claim is in the folder, or the folder has been moved.
  }
}
