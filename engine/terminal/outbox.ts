import { setImmediate } from "node:timers/promises";
import type { GameEvent } from "../../machines/events.ts";
import type { LogWriter } from "../store/log-writer.ts";
import { Failure } from "../text/failure.ts";
import { print, warn } from "./streams.ts";

/** Up to this much output is held back, so that a script does not cost a sync for every move. */
const MAX_HELD_CHARACTERS = 64 * 1024;

/** Holds output back until the events that it tells of are on disk. */
export class Outbox {
  private writer: LogWriter | null = null;
  private events: GameEvent[] = [];
  private held: { stream: "stdout" | "stderr"; text: string }[] = [];
  private heldCharacters = 0;
  private closed = false;
  /** The latest write. Each waits for the one before it, and fails if that did. */
  private saved: Promise<void> = Promise.resolve();

  say(text: string): void {
    const last = this.held.at(-1);
    if (last?.stream === "stdout") last.text += text;
    else this.held.push({ stream: "stdout", text });
    this.heldCharacters += text.length;
  }

  /** One line for stderr, which keeps its place among the rest. */
  readonly note = (text: string): void => {
    this.held.push({ stream: "stderr", text });
    this.heldCharacters += text.length;
  };

  /** From now on events go to this log. If it cannot be opened, nothing held is shown. */
  async logTo(open: () => Promise<LogWriter>): Promise<void> {
    this.checkOpen();
    this.saved = open().then((writer) => void (this.writer = writer));
    await this.saved;
  }

  record(events: readonly GameEvent[]): void {
    this.checkOpen();
    if (this.writer) this.events.push(...events);
  }

  /** Write, then sync, then print. */
  async release(): Promise<void> {
    this.checkOpen();
    const { held } = this;
    this.held = [];
    this.heldCharacters = 0;
    await this.save();
    let failure: unknown;
    // Notes are shown even if stdout has failed, since one of them says where the log is.
    for (const { stream, text } of held) {
      if (stream === "stderr") warn(text);
      else if (text !== "" && !failure) await print(text).catch((error) => (failure = error));
    }
    if (failure) throw failure;
  }

  /** Between moves: lets Ctrl-C in, and shows a person their shot before the opponent thinks. */
  async pause(): Promise<void> {
    if (process.stdout.isTTY || this.heldCharacters > MAX_HELD_CHARACTERS) await this.release();
    await setImmediate();
  }

  /** Saves what is left, without waiting for stdout's reader, and gives the log up. */
  async close(): Promise<void> {
    this.closed = true;
    try {
      await this.save();
    } finally {
      await this.writer?.close();
    }
  }

  /** Ctrl-C leaves the dialogue running; this stops it before it can log or show any more. */
  private checkOpen(): void {
    if (this.closed) throw new Failure("interrupted", "");
  }

  private save(): Promise<void> {
    const { events, writer } = this;
    this.events = [];
    if (writer && events.length > 0) this.saved = this.saved.then(() => writer.append(events));
    return this.saved;
  }
}
