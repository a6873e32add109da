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

const scannerOf = (text, warn) => new Scanner("in", [Buffer.from(text, "latin1")], undefined, warn);

test("the words that have arrived and not been asked for can be counted and listed", async () => {
  const scanner = scannerOf("one two three,3  four\nfive # six\n");
  const [one, two] = [await scanner.next(), await scanner.next()];
  for (const word of [two, one]) scanner.pushBack(word);
  expect(scanner.unusedOnLine()).toEqual(["one", "two", "three,3", "four"]);
  expect(scanner.unusedWords()).toBe(7);
  scanner.allowPunctuation();
  expect(scanner.unusedWords()).toBe(6);
});

test("at the end of a line, nothing is unused on it", async () => {
  const scanner = scannerOf("one\n");
  await scanner.next();
  expect([scanner.unusedOnLine(), scanner.unusedWords()]).toEqual([[], 0]);
});

test("waiting for a word takes none, and those who wait together share one read", async () => {
  const chunks = ["  ", " one two ", "three"].map((text) => Buffer.from(text));
  const heard = [];
  const scanner = new Scanner("in", chunks, async () => undefined);
  scanner.onText = (text) => heard.push(text);
  await Promise.all([scanner.arrival(), scanner.arrival()]);
  expect(heard).toEqual(["  ", " one two "]);
  expect((await scanner.next()).text).toBe("one");
  await scannerOf("  ").arrival();
});

test("input that is no move is allowed up to its limit", () => {
  const scanner = scannerOf("");
  for (let count = 0; count < LIMITS.otherInputs; count++) scanner.countNonMove({ line: 1 });
  expect(() => scanner.countNonMove({ line: 7 })).toThrow(
    expect.objectContaining({
      code: "bad-input",
      message: "in:7: more than 1000 inputs that are not moves",
    }),
  );
});

test("bytes that are not UTF-8 get one warning, once their line is reached", async () => {
  const warnings = [];
  const scanner = scannerOf("one\ncaf\xe9 two\n\xe9\n", (line) => warnings.push(line));
  await scanner.next();
  expect(warnings).toEqual([]);
  await scanner.next();
  expect(warnings).toEqual(["in:2: the line is not UTF-8 text; save the file as UTF-8"]);
  while (await scanner.next());
  expect(warnings).toHaveLength(1);
});

test("rich text is refused by its first word, and by no other", async () => {
  await expect(scannerOf("{\\rtf1 B4").next()).rejects.toMatchObject({
    code: "bad-input",
    message: "in:1: this is rich text (RTF); save it as plain text",
  });
  expect(await wordsIn([Buffer.from("B4 {\\rtf1")])).toMatchObject([{}, { text: "{\\rtf1" }]);
});

test("a word knows what stands before it on its line", async () => {
  const scanner = scannerOf('a \tb,; "c\n ,d');
  scanner.allowPunctuation();
  const gaps = [];
  for (let word; (word = await scanner.next());) gaps.push(word.gap);
  expect(gaps).toEqual(["", " \t", ',; "', " ,"]);
});

test("rows of separators are counted as lines, and as no words", async () => {
  const scanner = scannerOf('a\n,;\n"\n,b # c\nd,e');
  scanner.allowPunctuation();
  await scanner.next();
  expect(await scanner.next()).toMatchObject({ text: "b", line: 4 });
  expect(scanner.unusedWords()).toBe(2);
});

test("the first byte of a character, at the very end, is warned of and not lost", async () => {
  const warnings = [];
  const scanner = scannerOf("a\xc3", (line) => warnings.push(line));
  expect([(await scanner.next()).text, warnings.length]).toEqual(["a\ufffd", 1]);
});

test("text in UTF-8 gets no warning", async () => {
  const warnings = [];
  const scanner = scannerOf("one\ntwo", (line) => warnings.push(line));
  while (await scanner.next());
  expect(warnings).toEqual([]);
});

test("a wait that was held up reads nothing if a chunk has arrived meanwhile", async () => {
  let release;
  const holds = [new Promise((resolve) => (release = resolve))];
  const chunks = ["one ", "two "].map((text) => Buffer.from(text));
  const scanner = new Scanner("in", chunks, async () => holds.pop());
  const held = scanner.arrival();
  await scanner.arrival();
  release();
  await held;
  expect(scanner.unusedOnLine()).toEqual(["one"]);
});
