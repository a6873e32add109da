import { PLAYERS, type Player } from "../../machines/events.ts";
import {
  CLOSE,
  type Message,
  type Request,
  type RoomRefusal,
  type RoomStatus,
} from "../network/room-protocol.ts";
import { reportError } from "../store/report-error.ts";
import { isPassing } from "../store/system-error.ts";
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
  /** Tells the server's owner. Players are not told causes, which may give a ship away. */
  readonly warn: (message: string) => void;
}

export type RoomRequest = Exclude<Request, { type: "hello" }>;

/**
 * The connections to one room. Requests run one at a time, and their results are sent only after
 * they are saved, so no one sees anything that is not on disk.
 */
export class Room {
  /** Each member, and how many events it has been sent. */
  private readonly members = new Map<Member, number>();
  private readonly wantRematch = new Set<Player>();
  private readonly saved: SavedRoom;
  private idleTimer: NodeJS.Timeout | undefined;
  private jobs = Promise.resolve();
  private isThinking = false;

  constructor(
    name: string,
    private readonly services: RoomServices,
  ) {
    this.saved = new SavedRoom(services.folder, name, services.warn);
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

  /** A bad message comes as its refusal, and is queued too, so that replies keep their order. */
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
      if (this.members.size > 0) return;
      clearTimeout(this.idleTimer);
      await this.saved.unload();
    });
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
    // A shot names the step that it answers, so one that is sent twice counts once.
    const { step, awaiting } = game.live.state;
    if (request.type === "fire" && awaiting && request.step !== step) {
      const message = `the move answers step ${request.step}, but the game is at step ${step}`;
      return { reason: "stale-step", message };
    }
    return (await game.submit({ ...request, player })).refusal;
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
  private promptComputer(isRetry = false): void {
    const { game } = this.saved;
    const player = game?.live.state.awaiting?.player ?? null;
    const level = player === null ? undefined : game?.levelOf(player);
    if (!game || player === null || !level || this.isThinking) return;
    this.isThinking = true;
    const { chooseShot, limits, warn } = this.services;
    // A thread may fail to start for want of memory or file descriptors, so it is asked again.
    const shot = chooseShot(level, game.live.viewFor(player), game.live.created.seed).catch(
      (error: unknown) => {
        if (!isRetry) reportError(warn, error, "the computer cannot move yet");
        return new Promise<null>((waited) => setTimeout(waited, limits.retryMs, null).unref());
      },
    );
    void shot.then((square) =>
      this.enqueue(async () => {
        this.isThinking = false;
        if (this.members.size === 0) return;
        await this.saved.load();
        if (square) await this.saved.game?.submit({ type: "fire", player, square });
        this.sendEvents();
        this.promptComputer(square === null);
      }),
    );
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
    return this.enqueue(async () => {
      clearTimeout(this.idleTimer);
      const unload = (): void => void this.enqueue(() => this.saved.unload());
      this.idleTimer = setTimeout(unload, this.services.limits.idleMs).unref();
      await this.saved.load();
      await job();
      this.promptComputer();
    }, member);
  }

  /** If a job fails, everyone is disconnected, and the room is next read afresh from disk. */
  private enqueue(job: () => Promise<void>, sender?: Member): Promise<void> {
    const report = (error: unknown): void => reportError(this.services.warn, error);
    return (this.jobs = this.jobs.then(job).catch(async (error: unknown) => {
      report(error);
      const [code, reason] = isPassing(error)
        ? [CLOSE.tryLater, "the server is busy"]
        : [CLOSE.refused, "the server cannot read or save this game; its owner has the cause"];
      for (const member of [...this.members.keys(), sender]) member?.close(code, reason);
      this.members.clear();
      this.wantRematch.clear();
      await this.saved.unload().catch(report);
    }));
  }
}
