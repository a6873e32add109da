import { LIMITS } from "../rules/limits.ts";
import { decodeText, encodingOf } from "../text/encoding.ts";
import { invalid, tooLarge, type Fault } from "./fault.ts";
import { readLog, type ReadLog } from "./log.ts";

const NEWLINE = 0x0a;

/** Where the last line begins, whether or not it is empty. */
export function lastLineStart(bytes: Uint8Array): number {
  return bytes.lastIndexOf(NEWLINE) + 1;
}

/** `readLog` for a file's bytes. One byte past the size limit is enough to be told so. */
export function readLogBytes(bytes: Uint8Array, textRead?: ReadLog): ReadLog {
  const text = decodeText(bytes);
  const log = textRead ?? readLog(text);
  if (bytes.length > LIMITS.logBytes && (!log.fault || text.trim() === "")) {
    return { ...log, tornLine: null, fault: tooLarge(1, "the log", LIMITS.logBytes) };
  }
  // Decoding has put U+FFFD for any bad byte, which inside a name would pass unnoticed.
  if (!text.includes("\ufffd") || encodingOf(bytes) !== "utf-8") return log;
  // A torn line is left out: a crash may cut a character in two.
  const damage = findBadByte(log.tornLine ? bytes.subarray(0, lastLineStart(bytes)) : bytes);
  if (!damage || (log.fault && log.fault.line <= damage.fault.line)) return log;
  const sound = readLog(decodeText(bytes.subarray(0, damage.start)));
  return { ...sound, fault: damage.fault };
}

function findBadByte(bytes: Uint8Array): { start: number; fault: Fault } | null {
  const strict = new TextDecoder("utf-8", { fatal: true });
  for (let start = 0, line = 1; start < bytes.length; line++) {
    const end = bytes.indexOf(NEWLINE, start) + 1 || bytes.length;
    try {
      strict.decode(bytes.subarray(start, end));
    } catch {
      return { start, fault: invalid(line, "the line is not valid UTF-8") };
    }
    start = end;
  }
  return null;
}
