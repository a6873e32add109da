import type { Player } from "../../machines/events.ts";
import { RETRY_MS } from "../network/room-client.ts";
import { playersOnTheClock, secondsAllowed } from "../network/time-limit.ts";
import type { HostedGame } from "./hosted-game.ts";
import type { UptimeClock } from "./uptime-clock.ts";

interface Deadline {
  /** The step at which the wait began. */
  readonly since: number;
  readonly time: number;
  readonly cancelAlarm: () => void;
}

/**
 * When the time for a move ends, in each room that has a clock. A deadline outlasts the room's
 * connections but not the server, so after a restart the move gets its whole time again.
 */
export class Deadlines {
  private readonly byRoom = new Map<string, Deadline | "computer's move">();

  constructor(
    private readonly clock: UptimeClock,
    private readonly onDue: (room: string) => void,
    private readonly onPutOff: (room: string) => void,
  ) {}

  /** Starts the time if the game has come to a new move. A refused move gains no time. */
  follow(room: string, game: HostedGame, seconds: number): void {
    const { state, events } = game.live;
    const known = this.byRoom.get(room);
    const isSetup = state.phase === "setup";
    const since = isSetup ? 0 : events.findLastIndex(({ type }) => type !== "move.refused");
    if (typeof known === "object" && known.since === since) return;
    this.stop(room);
    if (state.outcome) return;
    if (personOnTheClock(game) === undefined) return void this.byRoom.set(room, "computer's move");
    // A game that is first seen in play comes from before a restart: its players must reconnect.
    const grace = known || isSetup ? 0 : RETRY_MS.longest;
    const time = this.clock.now() + 1000 * secondsAllowed(state, seconds) + grace;
    const cancelAlarm = this.clock.setAlarm(
      time,
      () => this.onDue(room),
      () => this.onPutOff(room),
    );
    this.byRoom.set(room, { since, time, cancelAlarm });
  }

  /** Undefined while no clock runs in the room. */
  msLeft(room: string): number | undefined {
    const deadline = this.byRoom.get(room);
    if (typeof deadline !== "object") return undefined;
    return Math.max(0, Math.ceil(deadline.time - this.clock.now()));
  }

  stop(room: string): void {
    const deadline = this.byRoom.get(room);
    if (typeof deadline === "object") deadline.cancelAlarm();
    this.byRoom.delete(room);
  }
}

/** Who loses if the time runs out. The computer is not timed, since its time is the server's. */
export function personOnTheClock(game: HostedGame): Player | undefined {
  return playersOnTheClock(game.live.state).find((player) => !game.levelOf(player));
}
