/** What the browser keeps, so that a reload or a second tab gets the same seat. */

import { SEAT_TOKEN } from "../../engine/network/names.ts";
import { randomHex } from "../../engine/rules/random.ts";

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`battleship.${key}`);
  } catch {
    return null;
  }
}

/** False where the browser keeps nothing. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(`battleship.${key}`, value);
    return true;
  } catch {
    return false;
  }
}

/** This browser's token for the room at the page's address. One given as `#seat=` comes first. */
export function seatToken(room: string): string {
  const given = new URLSearchParams(location.hash.slice(1)).get("seat") ?? "";
  const token = SEAT_TOKEN.test(given) ? given : (recall(`seat.${room}`) ?? randomHex());
  // The address gets passed on, so the token stays in it only if there is nowhere else to keep it.
  history.replaceState(null, "", remember(`seat.${room}`, token) ? `./${room}` : `#seat=${token}`);
  return token;
}
