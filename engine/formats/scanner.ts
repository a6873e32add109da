import { LIMITS } from "../rules/limits.ts";
import { findRichText, LineDecoder, NOT_UTF8 } from "../text/encoding.ts";
import { Failure } from "../text/failure.ts";
import { formatBytes } from "../text/figures.ts";
import { exceedsBytes } from "../text/quoting.ts";

export interface Word {
  readonly text: string;
  readonly line: number;
  /** What stands between it and the word before it on its line. */
  readonly gap: string;
}

type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const PLAIN = { word: /^\S*/, gap: /^[^\S\n]*/, blankLines: /^\s*\n/, everyWord: /\S+/g };
/** Commas and semicolons count as white space, and so do the quotes that a spreadsheet adds. */
const PUNCTUATED = {
  word: /^[^\s,;"]*/,
  gap: /^[\s,;"]*?(?=[^\s,;"]|\n|$)/,
  blankLines: /^[\s,;"]*\n/,
  everyWord: /[^\s,;"]+/g,
};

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
  private readonly decoder = new LineDecoder();
  private syntax = PLAIN;
  private buffer = "";
  private isAtStart = true;
  private isInComment = false;
  private hasWarned = false;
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
    private readonly warn?: (message: string) => void,
  ) {
    this.texts = this.decode(chunks);
  }

  /** From here on, commas and semicolons separate words too, and `#` starts a comment. */
  allowPunctuation(): void {
    if (this.syntax === PUNCTUATED) return;
    this.syntax = PUNCTUATED;
    this.buffer = this.withoutComments(this.buffer);
  }

  /** Null at the end of input. */
  async next(): Promise<Word | null> {
    for (;;) {
      const word = await this.nextOnLine();
      if (word || this.buffer === "") return word;
      const blank = this.take(this.syntax.blankLines);
      for (let at = 0; at < blank.length; at++) if (blank[at] === "\n") this.line++;
    }
  }

  /** Null at the end of the line. */
  async nextOnLine(): Promise<Word | null> {
    const pushedBack = this.pushedBack.pop();
    if (pushedBack) return pushedBack;
    const gap = await this.takeAll(this.syntax.gap, (text) => text.slice(0, LIMITS.lineBytes));
    let text = await this.takeAll(this.syntax.word, (text) => {
      if (exceedsBytes(text, LIMITS.lineBytes)) throw this.tooLong("a word", LIMITS.lineBytes);
      return text;
    });
    this.checkEncoding(text);
    // `(2,B)(3,C)` needs nothing between its squares.
    const end = this.syntax === PUNCTUATED ? text.indexOf(")(") + 1 : 0;
    if (end > 0) [text, this.buffer] = [text.slice(0, end), text.slice(end) + this.buffer];
    return text === "" ? null : { text, gap, line: this.line };
  }

  /** Makes this the next word. */
  pushBack(word: Word): void {
    this.pushedBack.push(word);
  }

  /** Counts input that is no move, which could otherwise go on for ever. */
  countNonMove({ line }: Word): void {
    if (++this.nonMoves <= LIMITS.otherInputs) return;
    throw this.badInput(`more than ${LIMITS.otherInputs} inputs that are not moves`, line);
  }

  /** A message, after the input's name and a line's number. */
  placed(message: string, line = this.line): string {
    return `${this.name}:${line}: ${message}`;
  }

  badInput(cause: string, line = this.line): Failure {
    return new Failure("bad-input", this.placed(cause, line));
  }

  /** How many words have arrived and not been asked for. It never waits for more. */
  unusedWords(): number {
    return (this.buffer.match(this.syntax.everyWord)?.length ?? 0) + this.pushedBack.length;
  }

  /** The same words, as far as the end of the line that has been reached. */
  unusedOnLine(): string[] {
    const [rest = ""] = this.buffer.split("\n", 1);
    const pushedBack = this.pushedBack.map(({ text }) => text).reverse();
    return [...pushedBack, rest].join(" ").match(/\S+/g) ?? [];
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
    this.buffer += this.syntax === PLAIN ? next.value : this.withoutComments(next.value);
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

  /** Every byte within the limit is given before the refusal, wherever the chunks were cut. */
  private async *decode(chunks: Chunks): AsyncGenerator<string> {
    let room: number = LIMITS.stdinBytes;
    for await (const chunk of chunks) {
      yield this.decoder.decode(chunk.subarray(0, room));
      room -= chunk.length;
      if (room < 0) throw this.tooLong("the input", LIMITS.stdinBytes);
    }
    yield this.decoder.decode(new Uint8Array(), { isLast: true });
  }

  /** A comment may have begun in the text before, and may go on in the text after. */
  private withoutComments(text: string): string {
    const whole = this.isInComment ? `#${text}` : text;
    this.isInComment = whole.lastIndexOf("#") > whole.lastIndexOf("\n");
    return whole.replace(/#[^\n]*/g, " ");
  }

  /** Refuses rich text at its first word, and warns once of bytes that are not UTF-8. */
  private checkEncoding(word: string): void {
    const richText = this.isAtStart && findRichText(word);
    if (richText) throw this.badInput(richText);
    this.isAtStart = false;
    const { badLine } = this.decoder;
    if (this.hasWarned || badLine === null || badLine > this.line) return;
    this.hasWarned = true;
    this.warn?.(this.placed(NOT_UTF8, badLine));
  }

  private tooLong(what: string, limit: number): Failure {
    return this.badInput(`${what} is longer than ${formatBytes(limit)}`);
  }
}
