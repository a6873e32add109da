import { expect, test } from "vitest";
import { lastLineStart, readLogBytes } from "../../engine/formats/log-bytes.ts";
import { writeLog } from "../../engine/formats/log.ts";
import { bothPlaced, fire, gameAfter } from "../support/stories.ts";

const NOT_UTF8 = { code: "invalid", message: "the line is not valid UTF-8" };

/** Line 4 holds the refused move `input`, and line 5 a hit. */
const logWith = (input) =>
  writeLog(gameAfter([...bothPlaced, fire(0, input), fire(0, "B2")]).events);

test("the last line begins after the last newline", () => {
  const starts = ["", "ab", "ab\n", "a\nb\nc"].map((text) => lastLineStart(Buffer.from(text)));
  expect(starts).toEqual([0, 0, 3, 4]);
});

test.each(["utf8", "utf16le"])("a log in %s may hold U+FFFD itself", (encoding) => {
  const { events, fault } = readLogBytes(Buffer.from(`\ufeff${logWith("é\ufffd")}`, encoding));
  expect([fault, events[3].input]).toEqual([null, "é\ufffd"]);
});

test("a log saved in another encoding is refused at the first line that it changed", () => {
  expect(readLogBytes(Buffer.from(logWith("é"), "latin1"))).toMatchObject({
    events: { length: 3 },
    states: { length: 3 },
    fault: { ...NOT_UTF8, line: 4 },
  });
});

test("a bad byte is found in a whole last event that lacks its newline", () => {
  const text = logWith("é").split("\n").slice(0, 4).join("\n");
  expect(readLogBytes(Buffer.from(text, "latin1")).fault).toEqual({ ...NOT_UTF8, line: 4 });
});

test("of a bad byte and another fault, the earlier is reported", () => {
  const faultAfter = (from, to) =>
    readLogBytes(Buffer.from(logWith("é").replace(from, to), "latin1")).fault;
  expect(faultAfter('"seq":2', '"seq":9').line).toBe(3);
  expect(faultAfter('"seq":3', '"seq":9').message).toMatch(/^seq is 9/);
  expect(faultAfter('"seq":4', '"seq":9')).toEqual({ ...NOT_UTF8, line: 4 });
});

test("a crash may cut a character in two", () => {
  const bytes = Buffer.from(logWith("🚢"));
  expect(readLogBytes(bytes.subarray(0, bytes.indexOf("🚢") + 2))).toMatchObject({
    events: { length: 3 },
    fault: null,
    tornLine: 4,
  });
});

test("the limit of 16 MiB counts bytes", () => {
  const limit = 16 * 1024 * 1024;
  const padded = (size, text) => {
    const bytes = Buffer.alloc(size, `${" ".repeat(16_000)}\n`);
    bytes.write(`\ufeff${text}`);
    return readLogBytes(bytes);
  };
  expect(padded(limit, logWith("x")).fault).toBeNull();
  expect(padded(limit + 1, logWith("x"))).toMatchObject({
    events: { length: 5 },
    fault: { code: "too-large", message: "the log is longer than 16 MiB" },
  });
  expect(padded(limit + 1, "").fault.code).toBe("too-large");
  expect(padded(limit + 1, "hello\n").fault.message).toBe('broken JSON: "hello"');
});

test("events parted by CR alone are refused, not taken for one torn line", () => {
  const text = logWith("oops");
  const bytes = Buffer.from(text.replace(/(?<=\n.*)\n/gs, "\r"));
  expect(readLogBytes(bytes)).toMatchObject({
    fault: { line: 2, message: "lines end in CR alone; a log needs LF or CRLF" },
    tornLine: null,
  });
});
