import { LIMITS } from "../rules/limits.ts";
import { encodingOf } from "../text/encoding.ts";
import { Failure } from "../text/failure.ts";
import { formatBytes } from "../text/figures.ts";
import { exceedsBytes } from "../text/quoting.ts";

export interface Word {
  readonly text: string;
  readonly line: number;
  /** The white space between it and the word before it on its line. */
  readonly gap: string;
}

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/**
 * Input as a stream of words. What it gives never depends on how the bytes were cut into chunks,
 * and it waits for no more than it needs, so a pipe, a file and a keyboard behave alike.
 */
export class Scanner {
  /** The line that has been reached, counted from 1. */
  line = 1;
  /** Hears the text as it arrives. */
  onText: ((text: string) => void) | undefined;
  private readonly texts: AsyncIterator<string>;
  private buffer = "";
  private ended = false;
  private nonMoves = 0;
  private chunksRead = 0;
  private filling: Promise<void> | undefined;
  private readonly pushedBack: Word[] = [];

  constructor(
    /** What messages call the input. */
    readonly name: string,
    chunks: Chunks,
    private readonly beforeWaiting?: () => Promise<void>,
  ) {
    this.texts = this.decode(chunks);
  }

  /** Null at the end of input. */
  async next(): Promise<Word | null> {
    for (;;) {
      const word = await this.nextOnLine();
      if (word || this.buffer === "") return word;
      const blank = this.take(/^\s*\n/);
      for (let at = 0; at < blank.length; at++) if (blank[at] === "\n") this.line++;
    }
  }

  /** Null at the end of the line. */
  async nextOnLine(): Promise<Word | null> {
    const pushedBack = this.pushedBack.pop();
    if (pushedBack) return pushedBack;
    const gap = await this.takeAll(/^[^\S\n]*/, (text) => text.slice(0, LIMITS.lineBytes));
    const text = await this.takeAll(/^\S*/, (text) => {
      if (exceedsBytes(text, LIMITS.lineBytes)) throw this.tooLong("a word", LIMITS.lineBytes);
      return text;
    });
    return text === "" ? null : { text, gap, line: this.line };
  }

  /** Makes this the next word. */
  pushBack(word: Word): void {
    this.pushedBack.push(word);
  }

  /** Counts input that is no move, which could otherwise go on for ever. */
  countNonMove({ line }: Word): void {
    if (++this.nonMoves <= LIMITS.otherInputs) return;
    const cause = `more than ${LIMITS.otherInputs} inputs that are not moves`;
    throw new Failure("bad-input", `${this.name}:${line}: ${cause}`);
  }

  /** How many words have arrived and not been asked for. It never waits for more. */
  unusedWords(): number {
    return (this.buffer.match(/\S+/g)?.length ?? 0) + this.pushedBack.length;
  }

  /** Waits for a word or the end of input, and takes nothing, so the wait may be abandoned. */
  async arrival(): Promise<void> {
    while (this.unusedWords() === 0 && !this.ended) await this.fill();
  }

  /** Everyone who waits at the same time gets the same chunk. */
  private async fill(): Promise<void> {
    const known = this.chunksRead;
    await this.beforeWaiting?.();
    if (this.chunksRead !== known) return;
    this.filling ??= this.readChunk().finally(() => (this.filling = undefined));
    await this.filling;
  }

  private async readChunk(): Promise<void> {
    const next = await this.texts.next();
    this.chunksRead++;
    if (next.done) return void (this.ended = true);
    this.buffer += next.value;
    this.onText?.(next.value);
  }

  private take(pattern: RegExp): string {
    const taken = pattern.exec(this.buffer)?.[0] ?? "";
    this.buffer = this.buffer.slice(taken.length);
    return taken;
  }

  /** A run of characters that may go on in the next chunk, kept short by `bound`. */
  private async takeAll(pattern: RegExp, bound: (text: string) => string): Promise<string> {
    let taken = bound(this.take(pattern));
    while (this.buffer === "" && !this.ended) {
      await this.fill();
      taken = bound(taken + this.take(pattern));
    }
    return taken;
  }

  /** Text with every line end made `\n`. */
  private async *decode(chunks: Chunks): AsyncGenerator<string> {
    let decoder: TextDecoder | undefined;
    let head: Uint8Array = new Uint8Array();
    let afterReturn = false;
    for await (let chunk of this.upToLimit(chunks)) {
      if (!decoder) {
        chunk = head = head.length > 0 ? Uint8Array.from([...head, ...chunk]) : chunk;
        // A byte-order mark may arrive in halves, and one byte is never a whole word.
        if (head.length < 2) continue;
        decoder = new TextDecoder(encodingOf(head));
      }
      const text = decoder.decode(chunk, { stream: true });
      if (text === "") continue;
      yield text.slice(afterReturn && text[0] === "\n" ? 1 : 0).replace(/\r\n?/g, "\n");
      afterReturn = text.endsWith("\r");
    }
    yield decoder ? decoder.decode() : new TextDecoder().decode(head);
  }

  /** Every byte within the limit is given before the refusal, wherever the chunks were cut. */
  private async *upToLimit(chunks: Chunks): AsyncGenerator<Uint8Array> {
    let room: number = LIMITS.stdinBytes;
    for await (const chunk of chunks) {
      yield chunk.subarray(0, room);
      room -= chunk.length;
      if (room < 0) throw this.tooLong("the input", LIMITS.stdinBytes);
    }
  }

  private tooLong(what: string, limit: number): Failure {
    const message = `${this.name}:${this.line}: ${what} is longer than ${formatBytes(limit)}`;
    return new Failure("bad-input", message);
  }
}
