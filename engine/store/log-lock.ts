import { readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { quietly } from "../system/system-error.ts";
import { ticketsIn, lock, lockedBy, type Ticket, type Lock } from "./lock.ts";

const refusalFor = (path: string) => (holder: string) =>
  `${path}: the log is locked; ${holder} is writing to it`;

const inodeOf = (path: string): string => String(statSync(path, { bigint: true }).ino);

/** For a log that is about to be made. Call `noteInode` once it is. */
export function lockNewLog(path: string): Lock {
  return lock(path, refusalFor(path));
}

/**
 * By its real path, so that a link to a log shares the log's lock. A server holds the whole folder,
 * so to it a ticket from another host is one that an earlier server left under another host name.
 */
export function lockLog(path: string, isServer: boolean): Lock {
  const real = realpathSync(path);
  const held = lock(real, refusalFor(path), () => isServer);
  const writer = isServer ? undefined : writerUnderOldName(real, held);
  if (writer) {
    held.release();
    throw lockedBy(writer, refusalFor(path));
  }
  noteInode(held, real);
  return held;
}

/** Whether a process that may be running holds the lock. It only looks, and changes nothing. */
export function isBeingWritten(path: string): boolean {
  const tickets = quietly(() => ticketsIn(`${realpathSync(path)}.lock`)) ?? [];
  return tickets.some(({ status }) => status !== "gone");
}

/** A lock stays behind when its log is renamed, so the ticket says which file it is for. */
export function noteInode({ ticket }: Lock, path: string): void {
  // Nothing is lost if this fails, since the writer of a renamed log stops at its next move.
  quietly(() => writeFileSync(ticket, inodeOf(path)));
}

/** What cannot be read is passed over, since that writer stops at its next move anyway. */
function writerUnderOldName(path: string, own: Lock): Ticket | undefined {
  const isForLog = (ticket: Ticket): boolean =>
    ticket.status === "running" &&
    ticket.path !== own.ticket &&
    quietly(() => readFileSync(ticket.path, "utf8") === inodeOf(path)) === true;
  return quietly(() => readdirSync(dirname(path)))
    ?.filter((name) => name.endsWith(".lock"))
    .flatMap((name) => quietly(() => ticketsIn(join(dirname(path), name))) ?? [])
    .find(isForLog);
}
