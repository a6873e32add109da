/** What the browser keeps, so that a reload or a second tab gets the same seat. */

import { randomHex, SEAT_TOKEN } from "../../engine/browser.ts";

const STORES = { browser: () => localStorage, tab: () => sessionStorage };
type Scope = keyof typeof STORES;

export function recall(key: string, scope: Scope = "browser"): string | null {
  try {
    return STORES[scope]().getItem(`battleship.${key}`);
  } catch {
    return null;
  }
}

/** False where the browser keeps nothing. */
export function remember(key: string, value: string, scope: Scope = "browser"): boolean {
  try {
    STORES[scope]().setItem(`battleship.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** This browser's token for the room at the page's address. One given as `#seat=` comes first. */
export function seatToken(room: string): string {
  const given = new URLSearchParams(location.hash.slice(1)).get("seat") ?? "";
  const key = `seat.${room}`;
  const held = recall(key);
  const token = SEAT_TOKEN.test(given) ? given : (recall(key, "tab") ?? held ?? randomHex());
  // Another seat is this tab's alone, or the browser's own would be lost for good.
  const isKept = remember(key, token, held && held !== token ? "tab" : "browser");
  // The address gets passed on, so the token stays in it only if there is nowhere else to keep it.
  history.replaceState(null, "", isKept ? `./${room}` : `#seat=${token}`);
  return token;
}
