/** What the browser keeps. It may be forbidden or full, and then it keeps nothing. */

type Kind = "localStorage" | "sessionStorage";

export function withStorage<Value>(kind: Kind, use: (storage: Storage) => Value): Value | null {
  try {
    return use(window[kind]);
  } catch {
    return null;
  }
}
