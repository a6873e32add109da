import { CLOSE, type Request, type RoomRefusal } from "../network/room-protocol.ts";
import { reportError } from "../system/report-error.ts";
import { isPassing } from "../system/system-error.ts";
import { personOnTheClock, type Deadlines } from "./deadlines.ts";
import { Members, type Member } from "./members.ts";
import { SavedRoom } from "./saved-room.ts";
import type { HostServices } from "./services.ts";

export interface RoomServices extends HostServices {
  readonly deadlines: Deadlines;
  /** Keeps a room among the host's, though no one is in it, until the function given is called. */
  readonly hold: (room: string) => () => void;
}

type RoomRequest = Exclude<Request, { type: "hello" }>;

/**
 * What happens in one room. Requests run one at a time, and their results are sent only after they
 * are saved, so no one sees anything that is not on disk.
 */
export class Room {
  private readonly saved: SavedRoom;
  private readonly members: Members;
  private idleTimer: NodeJS.Timeout | undefined;
  private jobs = Promise.resolve();
  private isThinking = false;
  private isClosed = false;

  constructor(
    private readonly name: string,
    private readonly services: RoomServices,
  ) {
    this.saved = new SavedRoom(name, services);
    this.members = new Members(this.saved, services.limits.watchersInARoom);
  }

  enter(member: Member): Promise<void> {
    return this.work(async () => {
      this.members.add(member);
      if (this.members.has(member)) await this.reply(member, null);
    }, member);
  }

  /** A bad message comes as its refusal, and is queued too, so that replies keep their order. */
  handle(member: Member, request: RoomRequest | RoomRefusal): Promise<void> {
    return this.work(async () => {
      if (!this.members.has(member)) return;
      const { record } = this.saved;
      const refusal = "type" in request ? await this.carryOut(member, request) : request;
      if (this.saved.record !== record) this.members.sendStatus();
      await this.reply(member, refusal);
    }, member);
  }

  leave(member: Member): Promise<void> {
    return this.enqueue(async () => {
      this.members.remove(member);
      if (this.members.isEmpty) await this.unload();
    });
  }

  /** Starts the clock, or ends the game if its time is up, even with no one in the room. */
  keepTime(): Promise<void> {
    return this.work(async () => {
      await this.saved.noteMeeting(this.members.hasBothPlayers);
      const { game } = this.saved;
      // A move that was queued before the alarm has stopped that deadline by now.
      const isDue = game && this.services.deadlines.msLeft(this.name) === 0;
      const player = isDue ? personOnTheClock(game) : undefined;
      if (player !== undefined)
        await game?.submit({ type: "forfeit", player, reason: "timed-out" });
      this.sendEvents();
      this.promptComputer();
    });
  }

  /** The members' own clocks ran on while the server's stood still. */
  tellTime(): void {
    this.members.sendTime(this.services.deadlines.msLeft(this.name));
  }

  /** Resolves once the job under way is saved. No other is begun. */
  close(): Promise<void> {
    this.isClosed = true;
    return this.enqueue(() => this.unload());
  }

  private async carryOut(member: Member, request: RoomRequest): Promise<RoomRefusal | null> {
    if (request.type === "sit") return this.saved.sit(member.tokenHash, request);
    const player = this.saved.seatOf(member.tokenHash);
    if (player === null) return { reason: "not-your-seat", message: "a watcher cannot play" };
    if ("player" in request && request.player !== undefined && request.player !== player) {
      return { reason: "not-your-seat", message: `you are player ${player}` };
    }
    if (request.type === "decline") return this.saved.declineRematch(player).then(() => null);
    if (request.type === "cancel") return this.cancel(member);
    const { game } = this.saved;
    if (!game) return { reason: "not-started", message: "the other seat is still free" };
    if (request.type === "rematch") return this.saved.offerRematch(player);
    if (request.type === "place") {
      const ships = request.ships ?? (await this.saved.fleetFor(game, player));
      return (await game.submit({ type: "place", player, ships })).refusal;
    }
    // A shot names the step that it answers, so one that is sent twice counts once.
    const { step, awaiting } = game.live.state;
    if (request.type === "fire" && awaiting && request.step !== step) {
      const message = `the move answers step ${request.step}, but the game is at step ${step}`;
      return { reason: "stale-step", message };
    }
    return (await game.submit({ ...request, player })).refusal;
  }

  /** Frees the room's name, and sends away whoever else had come for this game. */
  private async cancel(opener: Member): Promise<RoomRefusal | null> {
    if (this.saved.game) return { reason: "already-started", message: "the game has begun" };
    await this.saved.remove();
    this.members.closeAll(CLOSE.refused, "the game was cancelled", opener);
    return null;
  }

  /** The computer thinks between jobs, so that its opponent can still resign or reconnect. */
  private promptComputer(isRetry = false): void {
    const { game } = this.saved;
    const player = game?.live.state.awaiting?.player ?? null;
    const level = player === null ? undefined : game?.levelOf(player);
    if (!game || player === null || !level || this.isThinking) return;
    if (isRetry && this.members.isEmpty) return;
    this.isThinking = true;
    const { chooseShot, limits, warn, hold } = this.services;
    // It finishes its turn even if its opponent leaves, whose clock must then start.
    const release = hold(this.name);
    // A thread may fail to start for want of memory or file descriptors, so it is asked again.
    const view = game.live.viewFor(player);
    const shot = chooseShot(level, view, game.live.created.seed, this.saved.earlierLogs).catch(
      (error: unknown) => {
        if (!isRetry && !this.isClosed) reportError(warn, error, "the computer cannot move yet");
        return new Promise<null>((waited) => setTimeout(waited, limits.retryMs, null).unref());
      },
    );
    void shot
      .then((square) => {
        // In a job of its own, since the next may fail before it begins.
        void this.enqueue(async () => void (this.isThinking = false));
        return this.work(async () => {
          if (square) await this.saved.game?.submit({ type: "fire", player, square });
          this.sendEvents();
          this.promptComputer(square === null);
        });
      })
      .then(release);
  }

  private async reply(member: Member, refusal: RoomRefusal | null): Promise<void> {
    await this.saved.noteMeeting(this.members.hasBothPlayers);
    this.sendEvents();
    member.send({ type: "reply", refusal });
    this.promptComputer();
  }

  /** A move's time starts as the players are told of the move before. */
  private sendEvents(): void {
    const { deadlines } = this.services;
    const { game, record } = this.saved;
    const wasRunning = deadlines.msLeft(this.name) !== undefined;
    if (game && record?.clock && record.met) deadlines.follow(this.name, game, record.clock);
    this.members.sendEvents(deadlines.msLeft(this.name), !wasRunning);
  }

  private unload(): Promise<void> {
    clearTimeout(this.idleTimer);
    return this.saved.unload();
  }

  /** A job that needs the game. */
  private work(job: () => Promise<void>, sender?: Member): Promise<void> {
    return this.enqueue(async () => {
      if (this.isClosed) return;
      clearTimeout(this.idleTimer);
      const unload = (): void => void this.enqueue(() => this.unload());
      this.idleTimer = setTimeout(unload, this.services.limits.idleMs).unref();
      await this.saved.load();
      await job();
      if (this.members.isEmpty) await this.unload();
    }, sender);
  }

  /** If a job fails, everyone is disconnected, and the room is next read afresh from disk. */
  private enqueue(job: () => Promise<void>, sender?: Member): Promise<void> {
    const report = (error: unknown): void => reportError(this.services.warn, error);
    return (this.jobs = this.jobs.then(job).catch(async (error: unknown) => {
      report(error);
      const [code, reason] = isPassing(error)
        ? [CLOSE.tryLater, "the server is busy"]
        : [CLOSE.refused, "the server cannot read or save this game; its owner has the cause"];
      sender?.close(code, reason);
      this.members.closeAll(code, reason);
      // No one can move until they are back, so the move then gets its whole time again.
      this.services.deadlines.stop(this.name);
      await this.unload().catch(report);
      // Whatever would stop this has just been reported.
      await this.saved.keepEventsSeen().catch(() => undefined);
    }));
  }
}
