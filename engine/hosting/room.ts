import { PLAYERS, type Player } from "../../machines/events.ts";
import {
  CLOSE,
  type Message,
  type Request,
  type RequestOf,
  type RoomRefusal,
  type RoomStatus,
} from "../network/room-protocol.ts";
import { describeError } from "../store/system-error.ts";
import type { HostedGame } from "./hosted-game.ts";
import type { HostingLimits } from "./hosting-limits.ts";
import { SavedRoom } from "./saved-room.ts";
import type { ChooseShot } from "./shot-pool.ts";

/** A connection that has said hello. */
export interface Member {
  readonly tokenHash: string;
  send(message: Message): void;
  close(code: number, reason: string): void;
}

export interface RoomServices {
  readonly folder: string;
  readonly limits: HostingLimits;
  readonly chooseShot: ChooseShot;
  /** For the server's owner: a cause may tell where a ship lies. */
  readonly warn: (message: string) => void;
}

export type RoomRequest = Exclude<Request, { type: "hello" }>;

/**
 * The people in a room. It does one job at a time, and tells them of a change only when the job is
 * done, so no one hears of anything that is not on disk.
 */
export class Room {
  /** With how many events each has been sent. */
  private readonly members = new Map<Member, number>();
  private readonly wantRematch = new Set<Player>();
  private readonly saved: SavedRoom;
  private readonly idleTimer: NodeJS.Timeout;
  private jobs = Promise.resolve();
  private isThinking = false;

  constructor(
    name: string,
    private readonly services: RoomServices,
  ) {
    this.saved = new SavedRoom(services.folder, name, services.warn);
    this.idleTimer = setTimeout(() => void this.rest(), services.limits.idleMs).unref();
  }

  enter(member: Member): Promise<void> {
    return this.work(member, async () => {
      const watchers = [...this.members.keys()].filter((other) => this.seatOf(other) === null);
      if (this.seatOf(member) === null && watchers.length >= this.services.limits.watchersInARoom) {
        return member.close(CLOSE.refused, "the room has all the watchers it can take");
      }
      this.members.set(member, 0);
      this.sendStatus(this.seatOf(member) === null ? [member] : this.members.keys());
      this.sendEvents();
      member.send({ type: "reply", refusal: null });
    });
  }

  /** `request` may be a refusal already, which waits its turn so that replies keep their order. */
  handle(member: Member, request: RoomRequest | RoomRefusal): Promise<void> {
    return this.work(member, async () => {
      if (!this.members.has(member)) return;
      const refusal = "type" in request ? await this.carryOut(member, request) : request;
      this.sendEvents();
      member.send({ type: "reply", refusal });
    });
  }

  leave(member: Member): Promise<void> {
    return this.enqueue(async () => {
      if (this.members.delete(member) && this.seatOf(member) !== null) this.sendStatus();
      if (this.members.size === 0) await this.saved.rest();
    });
  }

  /** For a room that everyone has left. */
  dispose(): void {
    clearTimeout(this.idleTimer);
  }

  private async carryOut(member: Member, request: RoomRequest): Promise<RoomRefusal | null> {
    if (request.type === "sit") {
      const { record } = this.saved;
      const refusal = await this.saved.sit(member.tokenHash, request);
      if (this.saved.record !== record) this.sendStatus();
      return refusal;
    }
    const player = this.seatOf(member);
    if (player === null) return { reason: "not-your-seat", message: "a watcher cannot play" };
    if ("player" in request && request.player !== undefined && request.player !== player) {
      return { reason: "not-your-seat", message: `you are player ${player}` };
    }
    const { game } = this.saved;
    if (!game) return { reason: "not-started", message: "the other seat is still free" };
    if (request.type === "rematch") return this.askRematch(game, player);
    const stale = request.type === "fire" && findStale(game, request);
    return stale || (await game.submit({ ...request, player })).refusal;
  }

  private async askRematch(game: HostedGame, player: Player): Promise<RoomRefusal | null> {
    if (!game.live.state.outcome) return { reason: "not-over", message: "the game is not over" };
    if (this.wantRematch.has(player)) return null;
    this.wantRematch.add(player);
    if (PLAYERS.every((seat) => this.wantRematch.has(seat) || game.levelOf(seat))) {
      await this.saved.openRematch();
    }
    this.sendStatus();
    return null;
  }

  /** The computer thinks between jobs, so that its opponent can still resign or reconnect. */
  private promptComputer(): void {
    const { game } = this.saved;
    const player = game?.live.state.awaiting?.player ?? null;
    const level = player === null ? undefined : game?.levelOf(player);
    if (!game || player === null || !level || this.isThinking) return;
    this.isThinking = true;
    const shot = this.services.chooseShot(level, game.live.viewFor(player), game.live.created.seed);
    const fire = (): Promise<void> =>
      this.enqueue(async () => {
        this.isThinking = false;
        if (this.members.size === 0) return;
        await this.saved.wake();
        await this.saved.game?.submit({ type: "fire", player, square: await shot });
        this.sendEvents();
        this.promptComputer();
      });
    void shot.then(fire, fire);
  }

  private seatOf({ tokenHash }: Member): Player | null {
    return this.saved.seatOf(tokenHash);
  }

  private sendStatus(to: Iterable<Member> = this.members.keys()): void {
    const { record } = this.saved;
    const online = new Set([...this.members.keys()].map(({ tokenHash }) => tokenHash));
    const players = (record?.seats ?? []).map(({ name, tokenHash }, seat) => ({
      name,
      online: tokenHash === null || online.has(tokenHash),
      wantsRematch: this.wantRematch.has(seat as Player),
    }));
    const status: Omit<RoomStatus, "type" | "seat"> = {
      rules: record?.rules ?? null,
      players,
      next: record?.next ?? null,
    };
    for (const member of to) member.send({ type: "room", seat: this.seatOf(member), ...status });
  }

  private sendEvents(): void {
    const { game } = this.saved;
    if (!game) return;
    for (const [member, sent] of this.members) {
      for (const message of game.messagesFor(this.seatOf(member), sent)) member.send(message);
      this.members.set(member, game.live.events.length);
    }
  }

  private work(member: Member, job: () => Promise<void>): Promise<void> {
    this.idleTimer.refresh();
    return this.enqueue(async () => {
      await this.saved.wake();
      await job();
      this.promptComputer();
    }, member);
  }

  private rest(): Promise<void> {
    return this.enqueue(() => this.saved.rest());
  }

  /** A job that fails puts everyone out. The next to come finds the room as it is on disk. */
  private enqueue(job: () => Promise<void>, sender?: Member): Promise<void> {
    return (this.jobs = this.jobs.then(job).catch(async (error: unknown) => {
      this.services.warn(describeError(error));
      for (const member of [...this.members.keys(), sender]) {
        member?.close(
          CLOSE.refused,
          "the server cannot read or save this game; its owner has the cause",
        );
      }
      this.members.clear();
      this.wantRematch.clear();
      await this.saved.rest().catch(() => undefined);
    }));
  }
}

/** A move answers one step, so one that is sent twice counts once. */
function findStale(
  { live: { state } }: HostedGame,
  { step }: RequestOf<"fire">,
): RoomRefusal | null {
  if (step === state.step || !state.awaiting) return null;
  const message = `the move answers step ${step}, but the game is at step ${state.step}`;
  return { reason: "stale-step", message };
}
