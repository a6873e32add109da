import { expect, test } from "vitest";
import { readShot } from "../../engine/formats/move-words.ts";
import { Scanner } from "../../engine/formats/scanner.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { squareWord } from "../../engine/rules/square.ts";

/** Each shot's square, or what was typed for one that has none. */
async function shotsIn(chunks, { isPunctuated = true } = {}) {
  const scanner = new Scanner(
    "stdin",
    [chunks].flat().map((text) => Buffer.from(text)),
  );
  if (isPunctuated) scanner.allowPunctuation();
  const shots = [];
  for (let word; (word = await scanner.next());) {
    const { type, square, input, line } = await readShot(ruleSets.classic, scanner, word);
    expect([type, line]).toEqual(["fire", word.line]);
    shots.push(square ? squareWord(ruleSets.classic, square) : `?${input}`);
  }
  return shots.join("|");
}

test.each([
  ["B4,C5;D6", "B4|C5|D6"],
  ['"B4","C5"\n,,\n;"\nD6', "B4|C5|D6"],
  ["7C 2 h 10a 10, A", "C7|H2|A10|A10"],
  ["(B, 10)(C,3) ( D , 4 )", "B10|C3|D4"],
  ['B;4 "C","5"', "B4|C5"],
  ["B4 # not C5\nD6#E7\n# F8", "B4|D6"],
  [["B4 # not", " C5", " nor E7\nD", "6 "], "B4|D6"],
  [["B4 #\n", "C5 "], "B4|C5"],
  ["oops A 1", "?oops|A1"],
  ["what  is this B2", "?what is this|B2"],
  ["A\n1", "?A|?1"],
  ["AB 1", "?AB 1"],
  ["A (B2)", "?A|B2"],
  ["(oops A 1", "?(oops A 1"],
  ["A1B2 C3", "?A1B2|C3"],
  ["é1 B2", "?é1|B2"],
  ["x1y x2y x3y x4y x5y x6y x7y", "?x1y x2y x3y x4y x5y x6y|?x7y"],
  ["A 10 B 10", "A10|B10"],
  ["10 A 10 B", "A10|B10"],
  ["Z 99 K 11", "Z99|K11"],
  ["A10 oops", "A10|?oops"],
  ["10A oops", "A10|?oops"],
  ["(A 1 )", "A1"],
  ["A  \t 1 what \t now", "A1|?what now"],
  ["( - - - - - - B2", "?( - - - - - -|B2"],
])("%j is read as %s", async (text, shots) => {
  expect(await shotsIn(text)).toBe(shots);
});

test("without punctuation, a comma or a # is part of a word", async () => {
  expect(await shotsIn("B4,C5\n#\n(A1)(B2)", { isPunctuated: false })).toBe("?B4,C5|?#|?(A1)(B2)");
});
