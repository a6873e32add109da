/** What may stand in a room's address, `/play/ROOM#seat=TOKEN`. */

export const ROOM_NAME = /^[\w.~-]{1,100}$/;
export const SEAT_TOKEN = /^[\w-]{32,128}$/;
