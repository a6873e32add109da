import type { GameEvent, RuleSet } from "../../machines/events.ts";
import { openOpponent } from "../bots/open-opponent.ts";
import type { DialogueIo } from "../dialogues/dialogue.ts";
import { Scanner } from "../formats/scanner.ts";
import { traceLines } from "../formats/trace-lines.ts";
import { LiveGame } from "../game/live-game.ts";
import type { Tracer } from "../game/trace.ts";
import type { Inspection } from "../inspect/run-inspected.ts";
import type { Opponent } from "../players/opponent.ts";
import type { PlayerSpec } from "../players/player-spec.ts";
import { LIMITS } from "../rules/limits.ts";
import { readCapped } from "../store/read-file.ts";
import { LogChanged } from "../store/rescue.ts";
import { Outbox } from "../terminal/outbox.ts";
import { onStop, stoppedBy } from "../terminal/signals.ts";
import { noteOpenLine, stdinChunks, stdoutColors } from "../terminal/streams.ts";
import { Failure } from "../text/failure.ts";
import { plural } from "../text/figures.ts";
import { shellPath } from "../text/shell.ts";

export interface SessionOptions {
  /** A file to read in place of stdin. */
  readonly input?: string;
  readonly trace?: boolean;
  readonly inspect?: boolean;
  /** For a bot. */
  readonly timeout?: number;
  readonly traffic?: boolean;
}

/** One run of a dialogue: stdin, the output that waits for the log, and the trace. */
export class Session {
  readonly outbox = new Outbox();
  readonly io: DialogueIo;
  tracer: Tracer | undefined;
  /** Set under `--inspect`. */
  inspection: Inspection | undefined;
  /** The command that continues the game, while there is an unfinished one. */
  resumeCommand: string | null = null;
  private opponent: Opponent | null = null;
  private isReplaying = false;

  constructor(private readonly options: SessionOptions) {
    const { outbox } = this;
    const { input: file } = options;
    const chunks = file === undefined ? stdinChunks() : [readCapped(file, LIMITS.stdinBytes)];
    const isKeyboard = file === undefined && process.stdin.isTTY;
    const note = (text: string): void => {
      outbox.note(text);
      this.inspection?.note(text);
    };
    this.io = {
      input: new Scanner(file ?? "stdin", chunks, () => outbox.release(), note),
      say: (text) => outbox.say(text),
      note,
      colors: stdoutColors(),
      get columns() {
        return process.stdout.columns;
      },
      isKeyboard,
      echoesInput: isKeyboard && process.stdout.isTTY,
    };
    const inputName = (): string => (this.isReplaying ? "stdin" : this.io.input.name);
    this.tracer = options.trace ? traceLines(outbox.note, inputName) : undefined;
  }

  /** A saved game's moves are traced as `replay` does it, since they are not of this run's input. */
  takeUp(events: readonly GameEvent[]): LiveGame {
    this.isReplaying = true;
    const game = LiveGame.from(events, this.tracer);
    this.isReplaying = false;
    return game;
  }

  /** Null for a person at stdin. A session has one opponent, opened once, and closes it. */
  async openOpponent(rules: RuleSet, spec: PlayerSpec): Promise<Opponent | null> {
    if (spec.kind === "human") return null;
    const { timeout, traffic } = this.options;
    const { note } = this.io;
    return (this.opponent ??= await openOpponent(rules, spec, { timeout, traffic, note }));
  }

  async run(dialogue: () => Promise<void>): Promise<void> {
    if (!this.options.inspect) return this.guard(dialogue);
    const { runInspected } = await import("../inspect/run-inspected.ts");
    return runInspected(this.io.input, (inspection) => {
      const tracers = [this.tracer, inspection.tracer];
      this.tracer = (transition) => tracers.forEach((trace) => trace?.(transition));
      this.inspection = inspection;
      return this.guard(dialogue);
    });
  }

  /** However the dialogue ends, every move so far is in the log and the log is free. */
  private async guard(dialogue: () => Promise<void>): Promise<void> {
    let stopListening = (): void => undefined;
    const interrupted = new Promise<never>((_, reject) => {
      stopListening = onStop((signal) => {
        noteOpenLine();
        reject(stoppedBy(signal, "Interrupted."));
      });
    });
    try {
      await Promise.race([dialogue().finally(() => this.outbox.release()), interrupted]);
      const { input } = this.io;
      const unused = input.unusedWords();
      if (unused > 0) this.io.note(`${input.name}: ${plural(unused, "word")} left unused`);
      await this.outbox.release();
    } catch (error) {
      throw this.withResumeCommand(error);
    } finally {
      await this.close().finally(stopListening);
    }
  }

  private async close(): Promise<void> {
    process.stdin.destroy();
    try {
      // The log goes first, or an opponent that is being ended could be logged as having crashed.
      await this.outbox.close();
    } catch (error) {
      throw error instanceof LogChanged ? this.withResumeCommand(error) : error;
    } finally {
      await this.opponent?.close?.();
    }
  }

  private withResumeCommand(error: unknown): unknown {
    let command = this.resumeCommand;
    if (!(error instanceof Failure) || !command) return error;
    if (error instanceof LogChanged) {
      const { log, copy } = error;
      if (copy === null) return error;
      command = command.replace(`resume ${shellPath(log)}`, () => `resume ${shellPath(copy)}`);
    }
    const sentence = error.message.replace(/\.?$/, ".");
    return new Failure(error.code, `${sentence} To go on: ${command}`);
  }
}
