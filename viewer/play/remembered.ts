/** What the browser keeps for every tab. A browser may keep nothing. */

const PREFIX = "battleship.";

function withStorage<Value>(use: (storage: Storage) => Value): Value | null {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

export function recall(key: string): string | null {
  return withStorage((storage) => storage.getItem(PREFIX + key));
}

export function remember(key: string, value: string): void {
  withStorage((storage) => storage.setItem(PREFIX + key, value));
}

export function forget(key: string): void {
  withStorage((storage) => storage.removeItem(PREFIX + key));
}

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  return (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}
