import type { ForfeitReason } from "../../machines/events.ts";
import { LIMITS } from "../rules/limits.ts";
import { describeError } from "../system/system-error.ts";
import { formatBytes } from "../text/figures.ts";
import { cut, exceedsBytes, quote } from "../text/quoting.ts";
import type { Question } from "./bot-protocol.ts";
import { explainMissingDll, findMissingProgram } from "./not-found.ts";
import { spawnGroup, type ProcessGroup } from "./process-group.ts";

const STDERR_KEPT = { characters: 8192, lines: 10, lineCharacters: 200 } as const;
/** Of a bot's stderr, the traffic shows this many lines between one question and the next. */
const STDERR_LINES_SHOWN = 200;
/** How long pipes are read after an exit. A process that has left the group may hold them open. */
const DRAIN_MS = 250;
/** How a POSIX shell exits for a missing program, even one such as `$BOT` that we cannot look for. */
const SHELL_NOT_FOUND = 127;

const shorten = (line: string): string => cut(line, STDERR_KEPT.lineCharacters);

/** What a bot did that loses it the game. The message is a sentence about "it". */
export class BotFault extends Error {
  constructor(
    readonly reason: ForfeitReason,
    message: string,
  ) {
    super(message);
  }
}

/** Hears each line: `>` to the bot, `<` from it, `!` on its stderr. */
export type Tap = (direction: ">" | "<" | "!", line: string) => void;

/** One run of a bot's command, as lines in and out. Nothing that it writes can fill our memory. */
export class BotProcess {
  private readonly group: ProcessGroup;
  private readonly gone: Promise<void>;
  /** How it ended, once all that it wrote has been read. */
  private ending: string | null = null;
  private unread = "";
  private flooded = false;
  private stderr = "";
  private stderrUnshown = "";
  private stderrLinesShown = 0;
  /** Ends the wait for an answer, so that it looks again. */
  private wake: (() => void) | null = null;

  constructor(
    private readonly command: string,
    private readonly tap?: Tap,
  ) {
    this.group = spawnGroup(command);
    const { leader } = this.group;
    // Writing to a bot that has gone fails, but its exit tells more.
    leader.stdin.on("error", () => undefined);
    leader.stdout.setEncoding("utf8").on("data", (text: string) => this.takeStdout(text));
    leader.stderr.setEncoding("utf8").on("data", (text: string) => this.takeStderr(text));
    this.gone = this.watch().then((ending) => {
      this.ending = ending;
      this.wake?.();
    });
  }

  get exitedCleanly(): boolean {
    return this.group.leader.exitCode === 0;
  }

  get lastStderr(): string[] {
    return this.stderrLines.slice(-STDERR_KEPT.lines).map(shorten);
  }

  /** If it has ended because its command was not found, the words that say so. */
  get notFound(): string | null {
    if (!this.ending) return null;
    const { exitCode } = this.group.leader;
    const byShell = exitCode === SHELL_NOT_FOUND ? (this.stderrLines.at(-1) ?? this.ending) : null;
    const words = findMissingProgram(this.command) ?? explainMissingDll(exitCode) ?? byShell;
    return words && shorten(words);
  }

  /** So that a forfeit is not explained by what was printed in an earlier game. */
  forgetStderr(): void {
    this.stderr = "";
  }

  private get stderrLines(): string[] {
    return this.stderr.split(/\r?\n/).filter((line) => line.trim() !== "");
  }

  tell(lines: readonly string[]): void {
    for (const line of lines) this.tap?.(">", line);
    if (lines.length > 0) this.group.leader.stdin.write(`${lines.join("\n")}\n`);
  }

  /** Tells the news, then asks. Throws a `BotFault` unless the next line is an answer, in time. */
  async ask<Answer>(
    news: readonly string[],
    question: Question<Answer>,
    timeout: number,
  ): Promise<Answer> {
    this.stderrLinesShown = 0;
    this.tell([...news, question.line]);
    const line = await this.nextLine(quote(question.line), timeout);
    this.tap?.("<", line);
    const answer = question.parse(line);
    if (answer !== null) return answer;
    const exchange = `it answered ${quote(question.line)} with ${quote(line)}`;
    throw new BotFault("bad-reply", `${exchange}, not ${question.expected}`);
  }

  /** Ends its input, and kills it if it has not exited within `grace` milliseconds. */
  async stop(grace = 0): Promise<void> {
    this.group.leader.stdin.end();
    const timer = setTimeout(this.group.kill, this.wake ? 0 : grace);
    await this.gone;
    clearTimeout(timer);
  }

  private async nextLine(asked: string, timeout: number): Promise<string> {
    let late = false;
    // If it was this process that stalled, an answer may be waiting: the pipe is read once more.
    const timer = setTimeout(() => {
      setImmediate(() => {
        late = true;
        this.wake?.();
      });
    }, timeout);
    try {
      for (;;) {
        if (this.flooded) {
          const limit = formatBytes(LIMITS.lineBytes);
          throw new BotFault("bad-reply", `it flooded its output with more than ${limit}`);
        }
        const end = this.unread.indexOf("\n");
        if (end >= 0) return this.takeLine(end);
        if (this.ending)
          throw new BotFault("crashed", `it ${this.ending} without answering ${asked}`);
        if (late) {
          const hint = this.unread ? "its line has no end" : "does it flush its output?";
          throw new BotFault("timed-out", `it did not answer ${asked} in ${timeout} ms (${hint})`);
        }
        await new Promise<void>((resolve) => (this.wake = resolve));
      }
    } finally {
      this.wake = null;
      clearTimeout(timer);
    }
  }

  private takeLine(end: number): string {
    const line = this.unread.slice(0, end).trim();
    this.unread = this.unread.slice(end + 1);
    return line;
  }

  private takeStdout(text: string): void {
    if (this.flooded) return;
    this.unread += text;
    this.flooded = exceedsBytes(this.unread, LIMITS.lineBytes);
    if (this.flooded) this.group.kill();
    this.wake?.();
  }

  private takeStderr(text: string): void {
    this.stderr = (this.stderr + text).slice(-STDERR_KEPT.characters);
    if (!this.tap) return;
    const lines = (this.stderrUnshown + text).split(/\r?\n/);
    this.stderrUnshown = (lines.pop() ?? "").slice(0, STDERR_KEPT.characters);
    for (const line of lines) {
      if (++this.stderrLinesShown <= STDERR_LINES_SHOWN) this.tap("!", line);
      else if (this.stderrLinesShown === STDERR_LINES_SHOWN + 1) this.tap("!", "(and more)");
    }
  }

  /** Resolves, once it has ended and been read, with how it ended. */
  private watch(): Promise<string> {
    const { leader } = this.group;
    return new Promise((resolve) => {
      let drain: NodeJS.Timeout | undefined;
      leader.on("error", (error) => resolve(`failed to start (${describeError(error)})`));
      leader.once("exit", () => {
        const hangUp = (): void => leader.stdio.forEach((pipe) => pipe?.destroy());
        drain = setTimeout(() => setImmediate(hangUp), DRAIN_MS);
      });
      leader.once("close", (code, signal) => {
        clearTimeout(drain);
        resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`);
      });
    });
  }
}
