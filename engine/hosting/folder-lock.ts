/**
 * Two servers on one folder would give one seat away twice. A container or a Mac may come back from
 * a crash under another host name, where its old process cannot be checked. So a server touches its
 * ticket every second, and the next one takes over a ticket that has stopped changing.
 */

import { existsSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeFolder } from "../store/durable.ts";
import { ticketsIn, lock, Locked, type Lock } from "../store/lock.ts";
import { errorCode, failureOf, quietly } from "../system/system-error.ts";

const TOUCH_MS = 1000;
const TOUCHES_MISSED = 5;
/** In a ticket that is kept fresh. An older server's is empty, and is never taken over. */
const KEPT_FRESH = "touched every second\n";

/** Gives the function that unlocks it. `onLost` hears if another server has taken the folder. */
export async function lockFolder(
  folder: string,
  onLost: (failure: Locked) => void,
): Promise<() => void> {
  const path = join(folder, "serve");
  const refusal = (holder: string): string =>
    `${folder}: ${holder} is hosting games there; choose another with --logs`;

  function take(stale: readonly string[]): Lock {
    const taken = lock(path, refusal, (ticket) => stale.includes(ticket.path));
    // On a full disk the lock still holds, as one that is never taken over.
    quietly(() => writeFileSync(taken.ticket, KEPT_FRESH));
    return taken;
  }

  let held: Lock;
  try {
    await makeFolder(folder);
    held = take(await findStaleTickets(`${path}.lock`));
  } catch (error) {
    throw failureOf(error, `${folder}: cannot keep games there`);
  }
  const timer = setInterval(() => {
    try {
      if (existsSync(held.ticket)) utimesSync(held.ticket, new Date(), new Date());
      else held = take([]);
    } catch (error) {
      // Any other error may pass, as when the folder has been moved away for a while.
      if (error instanceof Locked) onLost(error);
    }
  }, TOUCH_MS).unref();
  return () => {
    clearInterval(timer);
    held.release();
  };
}

/** It watches for a change and reads no age, since two hosts' clocks may differ. */
async function findStaleTickets(path: string): Promise<string[]> {
  const others = existsSync(path) ? ticketsIn(path) : [];
  const watched = others
    .filter(({ status }) => status === "other-host")
    .map(({ path }) => ({ path, touched: lastTouched(path) }));
  const isStill = ({ path, touched }: (typeof watched)[number]): boolean =>
    touched !== null && lastTouched(path) === touched;
  for (let missed = 0; missed < TOUCHES_MISSED && watched.some(isStill); missed++) {
    await new Promise((waited) => setTimeout(waited, TOUCH_MS));
  }
  return watched.filter(isStill).map(({ path }) => path);
}

/** Null for a ticket that is gone or is not kept fresh. Reading it first refreshes NFS's cache. */
function lastTouched(ticket: string): number | null {
  try {
    return readFileSync(ticket, "utf8") === KEPT_FRESH ? statSync(ticket).mtimeMs : null;
  } catch (error) {
    if (errorCode(error) === "ENOENT") return null;
    throw error;
  }
}
