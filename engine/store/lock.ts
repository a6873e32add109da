/**
 * One writer for each log. Node has no `flock`, and locks that expire by age would hold up a resume
 * after a crash, so a lock is a folder in which a file, the ticket, names the process that holds it.
 * A ticket is ignored once its process is gone.
 */

import { mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { Failure } from "../text/failure.ts";
import { errorCode } from "../system/system-error.ts";

export interface Lock {
  /** The path of our ticket. It starts empty, and the holder may write in it. */
  readonly ticket: string;
  release(): void;
}

export interface Ticket {
  readonly path: string;
  /** Such as `process 7`. */
  readonly holder: string;
  /** A process on another host cannot be checked. */
  readonly status: "running" | "gone" | "other-host";
}

/** A ticket's name: process id, its start time, and host. */
const TICKET = /^\d+@\d*@/;
const HOST = encodeURIComponent(hostname());
const OWN_TICKET = `${process.pid}@${inspect(process.pid)?.started ?? ""}@${HOST}`;

/**
 * Each writer adds its ticket and then looks for others, so two can never both succeed. `isStale`
 * is for a caller that has its own way to tell that a process on another host is gone.
 */
export function lock(
  file: string,
  refusal: (holder: string) => string,
  isStale: (ticket: Ticket) => boolean = () => false,
): Lock {
  const folder = `${file}.lock`;
  const ticket = join(folder, OWN_TICKET);
  if (!addTicket(ticket)) throw lockedBy({ path: ticket, holder: "this process" }, refusal);
  try {
    for (const other of ticketsIn(folder)) {
      if (other.path === ticket) continue;
      const isLive = other.status === "other-host" ? !isStale(other) : other.status === "running";
      if (isLive) throw lockedBy(other, refusal);
      rmSync(other.path, { force: true });
    }
  } catch (error) {
    removeTicket(ticket);
    throw error;
  }
  return { ticket, release: () => removeTicket(ticket) };
}

export class Locked extends Failure {}

/** Any holder may be gone after all, since another process may have been given its id. */
export function lockedBy(
  { path, holder }: Pick<Ticket, "path" | "holder">,
  refusal: (holder: string) => string,
): Locked {
  const remedy = `Stop that process, or if it is gone, remove ${dirname(path)}`;
  return new Locked("failed", `${refusal(holder)}. ${remedy}`);
}

export function ticketsIn(folder: string): Ticket[] {
  return readdirSync(folder)
    .filter((name) => TICKET.test(name))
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

/** False if this process has the ticket already. */
function addTicket(ticket: string, triesLeft = 3): boolean {
  try {
    mkdirSync(dirname(ticket));
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
  try {
    writeFileSync(ticket, "", { flag: "wx" });
    return true;
  } catch (error) {
    if (errorCode(error) === "EEXIST") return false;
    // The last writer has just taken the folder away.
    if (errorCode(error) === "ENOENT" && triesLeft > 0) return addTicket(ticket, triesLeft - 1);
    removeTicket(ticket);
    throw error;
  }
}

function removeTicket(ticket: string): void {
  try {
    rmSync(ticket, { force: true });
    rmdirSync(dirname(ticket));
  } catch {
    // Another writer's ticket is in the folder, or the folder has been moved.
  }
}
