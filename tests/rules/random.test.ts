import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { deriveSeed, pick, randomHex, seededRandom } from "../../engine/rules/random.ts";

function draws(...stream) {
  const random = seededRandom(...stream);
  return Array.from({ length: 8 }, () => random.below(100));
}

test("a seed gives the same numbers in every release", () => {
  expect(draws("7", "fleet", 0)).toEqual([84, 35, 99, 56, 43, 60, 73, 70]);
});

test("each seed and purpose has a stream of its own", () => {
  const streams = [
    draws("7", "shot", 0, 11),
    draws("7", "shot", 1, 1),
    draws("7", "shot", 0, 1, 1),
    draws("7s", "hot", 0, 11),
    draws("8", "shot", 0, 11),
  ];
  expect(new Set(streams.map(String)).size).toBe(5);
});

test("a draw reaches 0 and stops short of its bound", () => {
  const random = seededRandom("7");
  expect(new Set(Array.from({ length: 50 }, () => random.below(3)))).toEqual(new Set([0, 1, 2]));
});

test("a derived seed is 128 bits of a SHA-256 hash", () => {
  const hash = createHash("sha256").update('["7","bot",1]').digest("hex");
  expect(deriveSeed("7", "bot", 1)).toBe(hash.slice(0, 32));
});

test("unguessable text has 128 bits unless told otherwise", () => {
  expect(randomHex()).toMatch(/^[0-9a-f]{32}$/);
  expect(randomHex(4)).toMatch(/^[0-9a-f]{8}$/);
  expect(randomHex()).not.toBe(randomHex());
});

test("any item can be picked, but not from nothing", () => {
  expect(pick({ below: (bound) => bound - 1 }, ["a", "b", "c"])).toBe("c");
  expect(pick(seededRandom("7"), [0])).toBe(0);
  const unused = { below: () => expect.unreachable() };
  expect(() => pick(unused, [])).toThrow(new RangeError("there is nothing to pick from"));
});
