/** What the browser keeps for every tab. A browser may keep nothing. */

import { withStorage } from "../shell/storage.ts";

const PREFIX = "battleship.";

export function recall(key: string): string | null {
  return withStorage("localStorage", (storage) => storage.getItem(PREFIX + key));
}

export function remember(key: string, value: string): void {
  withStorage("localStorage", (storage) => storage.setItem(PREFIX + key, value));
}

export function forget(key: string): void {
  withStorage("localStorage", (storage) => storage.removeItem(PREFIX + key));
}

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  return (withStorage("localStorage", Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}
