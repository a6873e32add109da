import { statSync } from "node:fs";
import { basename } from "node:path";
import { LEVELS, type GameEvent, type Level, type Player } from "../../machines/events.ts";
import { readLogBytes } from "../formats/log-bytes.ts";
import type { ReadLog } from "../formats/log.ts";
import type { Command } from "../game/decide.ts";
import { LiveGame, type Submission } from "../game/live-game.ts";
import { viewEvent, type Viewer } from "../game/view.ts";
import type { Message } from "../network/room-protocol.ts";
import { LIMITS } from "../rules/limits.ts";
import { LogWriter } from "../store/log-writer.ts";
import { logUpTo, readCapped } from "../store/read-file.ts";
import { Failure } from "../text/failure.ts";
import { inSlices, readLogInSlices } from "./in-slices.ts";

/** Keeps a message well under its size limit, even with both fleets in it. */
const EVENTS_IN_A_MESSAGE = 200;

export class LogLost extends Failure {
  constructor(path: string, state: string) {
    super("failed", `${path}: the log ${state}`);
  }
}

/** A game and its log. After a failed write the game is ahead of its log, and must be dropped. */
export class HostedGame {
  /** How many events are on disk, and so may have been told. */
  savedEvents: number;

  private constructor(
    readonly live: LiveGame,
    private readonly writer: LogWriter,
  ) {
    this.savedEvents = live.events.length;
  }

  static async create(path: string, live: LiveGame): Promise<HostedGame> {
    return new HostedGame(live, await LogWriter.create(path, live.events));
  }

  /** `least` is how many events the log is known to have held. */
  static async open(
    path: string,
    least: number,
    warn: (message: string) => void,
  ): Promise<HostedGame> {
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (!size) throw new LogLost(path, size === 0 ? "is empty" : "is missing");
    const bytes = readCapped(path, LIMITS.logBytes);
    const early = await readLogInSlices(bytes);
    // The log was not yet locked, and so may have changed since.
    const read = (now: Uint8Array): ReadLog => (bytes.equals(now) ? early : readLogBytes(now));
    const { writer, log } = LogWriter.open(path, { isServer: true, read });
    try {
      const { events } = logUpTo(path, log, undefined, warn);
      if (events.length < least) throw new LogLost(path, "has been cut short");
      const game = new HostedGame(await inSlices(takeUp(events)), writer);
      // A crash may have come between the last shot and the ending.
      await game.save(game.live.conclude());
      return game;
    } catch (error) {
      await writer.close();
      throw error;
    }
  }

  /** Resolves once the command's events are on disk. */
  async submit(command: Command): Promise<Submission> {
    const submission = this.live.submit(command);
    await this.save(submission.events);
    return submission;
  }

  /** The level of the computer in this seat, if there is one. */
  levelOf(player: Player): Level | undefined {
    return LEVELS.find((level) => level === this.live.state.players[player].kind);
  }

  /** The one gate through which a hosted game leaves the server: a viewer's events from `seq` on. */
  *messagesFor(viewer: Viewer, seq: number, msLeft?: number): Generator<Message> {
    const { events, state } = this.live;
    for (; seq < events.length; seq += EVENTS_IN_A_MESSAGE) {
      const part = events.slice(seq, seq + EVENTS_IN_A_MESSAGE);
      const revealed =
        part.at(-1)?.type === "game.ended"
          ? { log: basename(this.writer.path), fleets: state.boards.map(({ ships }) => ships) }
          : undefined;
      yield {
        type: "events",
        events: part.map((event) => viewEvent(event, viewer, state.rules)),
        msLeft,
        revealed,
      };
    }
  }

  /** Fails if something else has changed the log. */
  check(): Promise<void> {
    return this.writer.check();
  }

  close(): Promise<void> {
    return this.writer.close();
  }

  private async save(events: readonly GameEvent[]): Promise<void> {
    try {
      if (events.length > 0) await this.writer.append(events);
      this.savedEvents += events.length;
    } catch (error) {
      await this.close();
      throw error;
    }
  }
}

function* takeUp(events: readonly GameEvent[]): Generator<void, LiveGame> {
  const live = LiveGame.from(events.slice(0, 1));
  for (const event of events.slice(1)) yield void live.append(event);
  return live;
}
