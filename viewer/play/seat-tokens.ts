/** The tokens that hold this browser's seats. None is ever in an address, since those get sent. */

import { randomHex, ROOM_NAME, SEAT_TOKEN, type HeldSeat } from "../../engine/browser.ts";
import { forget, keysAfter, recall, remember } from "./remembered.ts";

const KEY = "seat.";
const UNFINISHED = "unfinished.";

const isToken = (token: unknown): token is string =>
  typeof token === "string" && SEAT_TOKEN.test(token);

/** The browser keeps the first token that it has for a room, so that its seat is never lost. */
export function keepSeat({ room, token }: HeldSeat): void {
  if (!isToken(recall(KEY + room))) remember(KEY + room, token);
}

export function isKept({ room, token }: HeldSeat): boolean {
  return recall(KEY + room) === token;
}

/** Whether the player has yet to see the end of a room's game. */
export function noteUnfinished(room: string, isUnfinished: boolean): void {
  if (isUnfinished) remember(UNFINISHED + room, "1");
  else forget(UNFINISHED + room);
}

export function keptSeats(): HeldSeat[] {
  return keysAfter(KEY).flatMap((room) => {
    const token = recall(KEY + room);
    const tellEnd = recall(UNFINISHED + room) !== null;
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
  const token = [given, history.state, recall(KEY + room)].find(isToken) ?? randomHex();
  history.replaceState(token, "", `./${room}`);
  keepSeat({ room, token });
  return { room, token };
}

/** Makes a seat's room the page's address, without loading the page again. */
export function moveToSeat(seat: HeldSeat): HeldSeat {
  history.pushState(seat.token, "", `./${seat.room}`);
  return seat;
}
