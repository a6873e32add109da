/** The tokens that hold this browser's seats. None is ever in an address, since those get sent. */

import { randomHex, ROOM_NAME, SEAT_TOKEN, type HeldSeat } from "../../engine/browser.ts";
import { browserStorage } from "../shell/storage.ts";

const KEY = "battleship.seat.";
const UNFINISHED = "battleship.unfinished.";

const isToken = (token: unknown): token is string =>
  typeof token === "string" && SEAT_TOKEN.test(token);

/** The browser keeps the first token that it has for a room, so that its seat is never lost. */
export function keepSeat({ room, token }: HeldSeat): void {
  if (!isToken(browserStorage.get(KEY + room))) browserStorage.set(KEY + room, token);
}

export function isKept({ room, token }: HeldSeat): boolean {
  return browserStorage.get(KEY + room) === token;
}

/** Whether the player has yet to see the end of a room's game. */
export function noteUnfinished(room: string, isUnfinished: boolean): void {
  if (isUnfinished) browserStorage.set(UNFINISHED + room, "1");
  else browserStorage.remove(UNFINISHED + room);
}

export function keptSeats(): HeldSeat[] {
  const keys = browserStorage.keys().filter((key) => key.startsWith(KEY));
  return keys.flatMap((key) => {
    const [room, token] = [key.slice(KEY.length), browserStorage.get(key)];
    const tellEnd = browserStorage.get(UNFINISHED + room) !== null;
    return ROOM_NAME.test(room) && isToken(token) ? [{ room, token, tellEnd }] : [];
  });
}

/**
 * The seat for the page's address. A token given as `#seat=` moves to the tab's history, where it
 * outlasts a reload even if the browser keeps another for the room, or keeps nothing.
 */
export function seatInAddress(): HeldSeat | null {
  const room = location.pathname.slice(location.pathname.lastIndexOf("/") + 1);
  if (!room) return null;
  const given = new URLSearchParams(location.hash.slice(1)).get("seat");
  const token = [given, history.state, browserStorage.get(KEY + room)].find(isToken) ?? randomHex();
  history.replaceState(token, "", `./${room}`);
  keepSeat({ room, token });
  return { room, token };
}

/** Makes a seat's room the page's address, without loading the page again. */
export function moveToSeat(seat: HeldSeat): HeldSeat {
  history.pushState(seat.token, "", `./${seat.room}`);
  return seat;
}
