import type { RuleSet } from "../../machines/events.ts";
import { Failure } from "../failure.ts";
import { plural } from "../formats/text.ts";
import type { Tracer } from "../game/trace.ts";
import type { Inspection } from "../inspect/session.ts";
import { LIMITS } from "../limits.ts";
import { openOpponent, type Opponent } from "./opponent.ts";
import { Outbox } from "./outbox.ts";
import type { PlayerSpec } from "./player-spec.ts";
import { Scanner, type Word } from "./scanner.ts";
import { noteOpenLine } from "./streams.ts";
import { traceLines } from "./trace-lines.ts";

export interface SessionOptions {
  readonly trace?: boolean;
  readonly inspect?: boolean;
  /** For a bot. */
  readonly timeout?: number;
  readonly traffic?: boolean;
}

/** One run of a dialogue: stdin, the output that waits for the log, and the trace. */
export class Session {
  readonly outbox = new Outbox();
  readonly input = new Scanner("stdin", process.stdin, () => this.outbox.release());
  tracer: Tracer | undefined;
  /** Under `--inspect`, serves the viewer on the log. */
  showLog: Inspection["showLog"] | undefined;
  /** The command that goes on with the game, once there is one that can be gone on with. */
  resumeCommand: string | null = null;
  private otherInputs = 0;
  private opponent: Opponent | null = null;

  constructor(private readonly options: SessionOptions) {
    this.tracer = options.trace ? traceLines(this.outbox.note) : undefined;
  }

  /** Null for a person at stdin. A session has one opponent, opened once, and closes it. */
  async openOpponent(rules: RuleSet, spec: PlayerSpec): Promise<Opponent | null> {
    if (spec.kind === "human") return null;
    const { timeout, traffic } = this.options;
    const { note } = this.outbox;
    return (this.opponent ??= await openOpponent(rules, spec, { timeout, traffic, note }));
  }

  /** Counts input that is no move, which could otherwise go on for ever. */
  countOtherInput({ line }: Word): void {
    if (++this.otherInputs <= LIMITS.otherInputs) return;
    const message = `stdin:${line}: more than ${LIMITS.otherInputs} inputs that are not moves`;
    throw new Failure("bad-input", message);
  }

  async run(dialogue: () => Promise<void>): Promise<void> {
    if (!this.options.inspect) return this.converse(dialogue);
    const { runInspected } = await import("../inspect/run-inspected.ts");
    return runInspected(({ tracer, showLog }) => {
      const tracers = [this.tracer, tracer];
      this.tracer = (transition) => tracers.forEach((trace) => trace?.(transition));
      this.showLog = showLog;
      return this.converse(dialogue);
    });
  }

  /** However the dialogue ends, every move so far is in the log and the log is free. */
  private async converse(dialogue: () => Promise<void>): Promise<void> {
    let interrupt = (): void => undefined;
    const interrupted = new Promise<never>((_, reject) => {
      interrupt = () => {
        noteOpenLine();
        reject(new Failure("interrupted", "Interrupted."));
      };
    });
    process.once("SIGINT", interrupt);
    try {
      await Promise.race([dialogue().finally(() => this.outbox.release()), interrupted]);
      const unused = this.input.unusedWords();
      if (unused > 0) this.outbox.note(`stdin: ${plural(unused, "word")} left unused`);
      await this.outbox.release();
    } catch (error) {
      throw this.withWayOn(error);
    } finally {
      process.off("SIGINT", interrupt);
      process.stdin.destroy();
      // The log goes first, or an opponent that is being ended could be logged as having crashed.
      await this.outbox.close().finally(() => this.opponent?.close?.());
    }
  }

  private withWayOn(error: unknown): unknown {
    if (!(error instanceof Failure) || !this.resumeCommand) return error;
    const sentence = error.message.replace(/\.?$/, ".");
    return new Failure(error.code, `${sentence} To go on: ${this.resumeCommand}`);
  }
}
