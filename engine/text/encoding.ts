import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";

export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  return getBOMEncoding(bytes) ?? "utf-8";
}

/** UTF-8, unless a byte-order mark says UTF-16, as Windows writes it. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/** What decoding leaves of a bad byte, and the zeros of UTF-16 that has no byte-order mark. */
export const UNREADABLE = /[\ufffd\0]/;
export const NOT_UTF8 = "the line is not UTF-8 text; save the file as UTF-8";

/** Why text that begins so cannot be read, if it is an editor's own format. */
export function findRichText(start: string): string | null {
  if (start.startsWith("{\\rtf")) return "this is rich text (RTF); save it as plain text";
  // Word, Excel, Pages and Numbers write a zip archive, and older Office a container of its own.
  const isDocument = ["PK\x03\x04", "\ufffd\ufffd\x11\ufffd", "%PDF-"].some((signature) =>
    start.startsWith(signature),
  );
  return isDocument ? "this is a rich text document or a workbook; save it as plain text" : null;
}

/** Decodes as `decodeText` does, however the bytes are cut, and makes every line end `\n`. */
export class LineDecoder {
  /** The first line that is not UTF-8, counted from 1. */
  badLine: number | null = null;
  private line = 1;
  private head: Uint8Array = new Uint8Array();
  private decoders: Record<"lenient" | "strict", TextDecoder> | undefined;
  private hadBadByte = false;
  private afterReturn = false;

  decode(chunk: Uint8Array, { isLast = false } = {}): string {
    if (!this.decoders) {
      chunk = this.head = this.head.length > 0 ? Uint8Array.from([...this.head, ...chunk]) : chunk;
      // A byte-order mark may arrive in halves, and one byte is never a whole word.
      if (chunk.length < 2 && !isLast) return "";
      const encoding = encodingOf(chunk);
      const strict = new TextDecoder(encoding, { fatal: true });
      this.decoders = { lenient: new TextDecoder(encoding), strict };
    }
    const options = { stream: !isLast };
    const raw = this.decoders.lenient.decode(chunk, options);
    // Only a strict decoder can tell a bad byte from a U+FFFD that was really written.
    try {
      this.decoders.strict.decode(chunk, options);
    } catch {
      this.hadBadByte = true;
    }
    if (raw === "") return "";
    const text = raw.slice(this.afterReturn && raw[0] === "\n" ? 1 : 0).replace(/\r\n?/g, "\n");
    this.afterReturn = raw.endsWith("\r");
    if (this.badLine === null) this.findBadLine(text);
    return text;
  }

  private findBadLine(text: string): void {
    const bad = text.search(this.hadBadByte ? UNREADABLE : /\0/);
    const end = bad < 0 ? text.length : bad;
    for (let at = 0; at < end; at++) if (text[at] === "\n") this.line++;
    if (bad >= 0) this.badLine = this.line;
  }
}
