import type { Player } from "../../../machines/events.ts";
import type { RoomPicture } from "../../network/room-client.ts";
import { formatTimeLeft, playersOnTheClock } from "../../network/time-limit.ts";

const TICK_MS = 200;
const WIDTH = "Their time 24:00:00".length;
/** In a narrower terminal the clock would cover the prompt. */
const NARROWEST = 50;
const [SAVE_CURSOR, RESTORE_CURSOR] = ["\x1b7", "\x1b8"];

/**
 * On a terminal, shows the running clock at the right end of the cursor's line, clear of what is
 * being typed. Returns a function that stops it.
 */
export function showClock(room: { readonly picture: RoomPicture }, me: Player | null): () => void {
  const { stdout, env } = process;
  if (!stdout.isTTY || env.TERM === "dumb" || stdout.columns < NARROWEST) return () => undefined;
  const timer = setInterval(() => {
    const { deadline, states } = room.picture;
    const state = states.at(-1);
    if (deadline === null || !state) return;
    const whose =
      me === null ? "Time" : playersOnTheClock(state).includes(me) ? "Your time" : "Their time";
    const text = `${whose} ${formatTimeLeft(deadline - performance.now())}`.padStart(WIDTH);
    const column = Math.min(stdout.columns, 80) - WIDTH;
    stdout.write(`${SAVE_CURSOR}\x1b[${column}G${text}${RESTORE_CURSOR}`);
  }, TICK_MS).unref();
  return () => clearInterval(timer);
}
