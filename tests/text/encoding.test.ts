import { expect, test } from "vitest";
import { decodeText, encodingOf } from "../../engine/text/encoding.ts";

test("UTF-8 and both kinds of UTF-16 give the same text, without the byte-order mark", () => {
  const marked = (encoding) => Buffer.from("\ufeffZoë 🚢", encoding);
  const files = [
    Buffer.from("Zoë 🚢"),
    marked("utf8"),
    marked("utf16le"),
    marked("utf16le").swap16(),
  ];
  expect(files.map(decodeText)).toEqual(Array(4).fill("Zoë 🚢"));
});

test("half a byte-order mark is none", () => {
  const starts = [[], [0xff], [0xff, 0xff], [0xfe, 0xfe], [0x41, 0xfe], [0x41, 0xff]];
  expect(starts.map((bytes) => encodingOf(Uint8Array.from(bytes)))).toEqual(Array(6).fill("utf-8"));
});
