import { LIMITS } from "../limits.ts";
import { decodeText, encodingOf } from "./encoding.ts";
import { invalid, tooLarge, type Fault } from "./fault.ts";
import { readLog, type ReadLog } from "./log.ts";

const NEWLINE = 0x0a;

/** Where the last line begins, whether or not it is empty. */
export function lastLineStart(bytes: Uint8Array): number {
  return bytes.lastIndexOf(NEWLINE) + 1;
}

/** `readLog` for a file's bytes. One byte past the size limit is enough to be told so. */
export function readLogBytes(bytes: Uint8Array): ReadLog {
  const text = decodeText(bytes);
  const log = readLog(text);
  if (bytes.length > LIMITS.logBytes && (!log.fault || text.trim() === "")) {
    return { ...log, tornLine: null, fault: tooLarge(1, "the log", LIMITS.logBytes) };
  }
  // Decoding has put U+FFFD for any bad byte, which inside a name would pass unnoticed.
  const damage = text.includes("\ufffd") && encodingOf(bytes) === "utf-8" && findBadByte(bytes);
  if (!damage || (log.fault && log.fault.line <= damage.fault.line)) return log;
  const sound = readLog(decodeText(bytes.subarray(0, damage.start)));
  return { ...sound, fault: damage.fault };
}

/** The last line is left out unless it has its newline: a crash may cut a character in two. */
function findBadByte(bytes: Uint8Array): { start: number; fault: Fault } | null {
  const strict = new TextDecoder("utf-8", { fatal: true });
  for (let start = 0, line = 1, end; (end = bytes.indexOf(NEWLINE, start)) >= 0; line++) {
    try {
      strict.decode(bytes.subarray(start, end));
    } catch {
      return { start, fault: invalid(line, "the line is not valid UTF-8") };
    }
    start = end + 1;
  }
  return null;
}
