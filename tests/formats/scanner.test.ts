import fc from "fast-check";
import { expect, test } from "vitest";
import { gatherMove } from "../../engine/formats/move-words.ts";
import { Scanner } from "../../engine/formats/scanner.ts";
import { LIMITS } from "../../engine/rules/limits.ts";

async function wordsIn(chunks, gather = (_, word) => word) {
  const scanner = new Scanner("stdin", chunks);
  const words = [];
  try {
    for (let word; (word = await scanner.next());) words.push(await gather(scanner, word));
  } catch (error) {
    words.push(error.message);
  }
  return words;
}

function cutAt(bytes, places) {
  const cuts = [0, ...places.map((place) => place % (bytes.length + 1)).sort((a, b) => a - b)];
  return cuts.map((from, index) => bytes.subarray(from, cuts[index + 1]));
}

const PIECES = [..." \t\r\n\u00a0\u2028(),A1zé🚢", "\r\n", "10"];
const texts = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 40, size: "max" });
const cuts = fc.array(fc.nat(), { maxLength: 20 });
const ENCODINGS = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
];

test("text in any encoding and any chunks gives its words, each with its line", async () => {
  const property = fc.asyncProperty(
    texts,
    fc.constantFrom(...ENCODINGS),
    cuts,
    async (text, encode, places) => {
      const expected = text
        .split(/\r\n|\r|\n/)
        .flatMap((line, at) => (line.match(/\S+/g) ?? []).map((text) => ({ text, line: at + 1 })));
      expect(await wordsIn(cutAt(encode(text), places))).toMatchObject(expected);
    },
  );
  await fc.assert(property, { numRuns: 500 });
});

test("any bytes give the same words however they are cut", async () => {
  const awkward = fc.constantFrom(0, 10, 13, 32, 0xff, 0xfe, 0xef, 0xbb, 0xbf, 0xd8, 0xf0, 0x9f);
  const bytes = fc.array(fc.oneof(awkward, fc.nat(255)), { maxLength: 40 }).map(Buffer.from);
  const property = fc.asyncProperty(bytes, cuts, async (whole, places) => {
    const words = await wordsIn([whole]);
    expect(words.filter((word) => typeof word === "string")).toEqual([]);
    expect(await wordsIn(cutAt(whole, places))).toEqual(words);
  });
  await fc.assert(property, { numRuns: 1000 });
});

test("gathering moves loses no word, keeps their order and stays on one line", async () => {
  const property = fc.asyncProperty(texts, cuts, async (text, places) => {
    const bytes = Buffer.from(text);
    const moves = await wordsIn(cutAt(bytes, places), gatherMove);
    const parts = moves.flatMap(({ text, line }) =>
      text.split(" ").map((text) => ({ text, line })),
    );
    expect(await wordsIn([bytes])).toMatchObject(parts);
  });
  await fc.assert(property, { numRuns: 500 });
});

test("a whole word is given without waiting for more input", async () => {
  function* keyboard() {
    yield Buffer.from("A 1\r");
    throw new Error("read too far");
  }
  const scanner = new Scanner("stdin", keyboard());
  expect((await gatherMove(scanner, await scanner.next())).text).toBe("A 1");
  expect(scanner.unusedWords()).toBe(0);
});

test("the limit on a word is in bytes", async () => {
  const longest = "é".repeat(LIMITS.lineBytes / 2);
  expect(await wordsIn([Buffer.from(`${longest}\n${longest}x`)])).toMatchObject([
    { text: longest },
    "stdin:2: a word is longer than 64 KiB",
  ]);
});

test("a word just inside the limit on all input is given, though its chunk goes past", async () => {
  const blank = Buffer.alloc(LIMITS.stdinBytes - 3, " ");
  expect(await wordsIn([blank, Buffer.from("A1\n")])).toMatchObject([{ text: "A1" }]);
  expect(await wordsIn([blank, Buffer.from("A1\nA2\n")])).toMatchObject([
    { text: "A1" },
    "stdin:2: the input is longer than 16 MiB",
  ]);
});
