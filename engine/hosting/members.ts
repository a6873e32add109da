import { ruleSetTitle } from "../formats/describe.ts";
import { CLOSE, type Message, type RoomStatus } from "../network/room-protocol.ts";
import { fromRoomRules, isHouseRules } from "../network/room-rules.ts";
import type { SavedRoom } from "./saved-room.ts";

/** A connection that has said hello. */
export interface Member {
  readonly tokenHash: string;
  readonly knowsHouseRules: boolean;
  send(message: Message): void;
  close(code: number, reason: string): void;
}

/** Who is in a room, and what each has been told. */
export class Members {
  /** How many events each has been sent. */
  private readonly sent = new Map<Member, number>();

  constructor(
    private readonly saved: SavedRoom,
    private readonly mostWatchers: number,
  ) {}

  get isEmpty(): boolean {
    return this.sent.size === 0;
  }

  get hasBothPlayers(): boolean {
    return this.saved.record?.seats.every(({ tokenHash }) => this.isOnline(tokenHash)) ?? false;
  }

  has(member: Member): boolean {
    return this.sent.has(member);
  }

  /** Tells the newcomer of the room, or sends it away. */
  add(member: Member): void {
    const watchers = [...this.sent.keys()].filter((other) => this.isWatcher(other));
    if (this.isWatcher(member) && watchers.length >= this.mostWatchers) {
      return member.close(CLOSE.refused, "the room has all the watchers it can take");
    }
    this.sent.set(member, 0);
    this.sendStatus(this.isWatcher(member) ? [member] : this.sent.keys());
  }

  remove(member: Member): void {
    if (this.sent.delete(member) && !this.isWatcher(member)) this.sendStatus();
  }

  closeAll(code: number, reason: string, but?: Member): void {
    for (const member of this.sent.keys()) {
      if (member !== but && this.sent.delete(member)) member.close(code, reason);
    }
  }

  sendStatus(to: Iterable<Member> = this.sent.keys()): void {
    const { record } = this.saved;
    const players = (record?.seats ?? []).map(({ name, tokenHash, rematch }) => ({
      name,
      online: this.isOnline(tokenHash),
      wantsRematch: rematch === "wanted",
      declinesRematch: rematch === "declined" || undefined,
    }));
    const status: Omit<RoomStatus, "type" | "seat"> = {
      rules: record?.rules ?? null,
      clock: record?.clock,
      players,
      next: record?.next ?? null,
    };
    for (const member of to) {
      if (this.sendAwayIfTooOld(member)) continue;
      member.send({ type: "room", seat: this.saved.seatOf(member.tokenHash), ...status });
    }
  }

  sendTime(msLeft: number | undefined, to: Iterable<Member> = this.sent.keys()): void {
    if (msLeft !== undefined) for (const member of to) member.send({ type: "beat", msLeft });
  }

  /** Sends each member the events that it lacks. One that lacks none is told of a new clock. */
  sendEvents(msLeft: number | undefined, isNewClock: boolean): void {
    const { game } = this.saved;
    if (!game) return;
    for (const [member, sent] of this.sent) {
      if (isNewClock && sent === game.live.events.length) this.sendTime(msLeft, [member]);
      const viewer = this.saved.seatOf(member.tokenHash);
      for (const message of game.messagesFor(viewer, sent, msLeft)) member.send(message);
      this.sent.set(member, game.live.events.length);
    }
  }

  /** A client that takes turns to alternate would misjudge the game. One with a seat chose it. */
  private sendAwayIfTooOld(member: Member): boolean {
    const rules = this.saved.record?.rules;
    if (!rules || !isHouseRules(rules) || member.knowsHouseRules || !this.isWatcher(member)) {
      return false;
    }
    const title = ruleSetTitle(fromRoomRules(rules));
    member.close(
      CLOSE.refused,
      `this room needs a newer battleship or a browser: it plays ${title}`,
    );
    return this.sent.delete(member);
  }

  /** The computer, which has no token, always is. */
  private isOnline(tokenHash: string | null): boolean {
    return tokenHash === null || [...this.sent.keys()].some((one) => one.tokenHash === tokenHash);
  }

  private isWatcher({ tokenHash }: Member): boolean {
    return this.saved.seatOf(tokenHash) === null;
  }
}
