import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readFleet } from "../../engine/formats/fleet/read-fleet.ts";
import { writeList } from "../../engine/formats/fleet/list.ts";
import { readLogBytes } from "../../engine/formats/log-bytes.ts";
import { writeLog } from "../../engine/formats/log.ts";
import { gridRows } from "../../engine/game/grids.ts";
import { emptyBoard } from "../../engine/rules/board.ts";
import { findFleetFault } from "../../engine/rules/fleet.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { randomFleet } from "../../engine/rules/random-fleet.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { decodeText } from "../../engine/text/encoding.ts";
import { anyRules } from "../support/any-game.ts";
import { bothPlaced, fire, gameAfter, won } from "../support/stories.ts";

const fleetOf = (rules, seed) => randomFleet(rules, seededRandom(String(seed)));
const pictureOf = ({ size }, ships) => gridRows({ ...emptyBoard(size), ships }).join("\n");
const savedGame = () => gameAfter([...bothPlaced, fire(0, "é🚢"), ...won.slice(2)]).events;

/** Random bytes alone never get past a parser's first check, so sound files are damaged too. */
const anyDamage = fc.array(
  fc.record({
    at: fc.nat({ max: 1_000_000 }),
    removed: fc.nat(2),
    added: fc.oneof(
      fc.uint8Array({ maxLength: 3 }),
      fc.constantFrom(...'019-\n",(S*o#A ').map((text) => Buffer.from(text)),
    ),
  }),
  { minLength: 1, maxLength: 3 },
);

function damaged(text, damage) {
  return damage.reduce((bytes, { at, removed, added }) => {
    const place = at % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, place), added, bytes.subarray(place + removed)]);
  }, Buffer.from(text));
}

function expectPlaced({ line, message }, bytes) {
  expect(line).toBeGreaterThanOrEqual(1);
  expect(line).toBeLessThanOrEqual(decodeText(bytes).split(/\r\n?|\n/).length);
  expect(message).toMatch(/^\P{Cc}{10,400}$/u);
}

test("a list that we write reads back as the same ships", () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const ships = fleetOf(rules, seed);
      deepStrictEqual(readFleet(rules, writeList(rules, ships)), { ships, warnings: [] });
    }),
    { numRuns: 50 },
  );
});

test("a picture gives the same squares, or says that ships touch", () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), (rules, seed) => {
      const picture = pictureOf(rules, fleetOf(rules, seed));
      const { ships, message } = readFleet(rules, picture);
      if (ships) expect(pictureOf(rules, ships)).toBe(picture);
      else expect([rules.announceSinking, message]).toEqual([true, expect.stringMatching(/touch/)]);
    }),
    { numRuns: 50 },
  );
});

test("under umbc, every picture with a ship square plays", () => {
  const { umbc } = ruleSets;
  const anySquares = fc.uniqueArray(fc.nat(99), { minLength: 1, maxLength: 100, size: "max" });
  fc.assert(
    fc.property(anySquares, (squares) => {
      const marks = Array.from({ length: 100 }, (_, index) =>
        squares.includes(index) ? "*" : "-",
      );
      const picture = marks.join("").match(/.{10}/g).join("\n");
      expect(pictureOf(umbc, readFleet(umbc, picture).ships)).toBe(picture);
    }),
    { numRuns: 15 },
  );
});

test("any bytes give a legal fleet or a placed error", () => {
  const anyForm = fc.constantFrom(writeList, pictureOf);
  fc.assert(
    fc.property(anyRules, anyForm, anyDamage, fc.uint8Array(), (rules, write, damage, noise) => {
      for (const bytes of [noise, damaged(write(rules, fleetOf(rules, 1)), damage)]) {
        const read = readFleet(rules, decodeText(bytes));
        if (read.ships) expect(findFleetFault(rules, read.ships)).toBeNull();
        else expectPlaced(read, bytes);
      }
    }),
  );
});

test("any bytes give a log's sound part, and a placed error for the rest", () => {
  const text = writeLog(savedGame());
  fc.assert(
    fc.property(anyDamage, fc.uint8Array(), (damage, noise) => {
      for (const bytes of [noise, damaged(text, damage)]) {
        const { events, states, fault } = readLogBytes(bytes);
        expect(states.map(({ step }) => step)).toEqual(events.map((_, step) => step));
        if (fault) expectPlaced(fault, bytes);
      }
    }),
  );
});

test("any JSON in any field of a log is accepted or refused at its line, never thrown at", () => {
  const events = savedGame();
  const pathsIn = (value) =>
    Object.entries(typeof value === "object" ? value : {}).flatMap(([key, child]) => [
      [key],
      ...pathsIn(child).map((path) => [key, ...path]),
    ]);
  const anyValue = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.maxSafeInteger(), fc.nat(6));
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(events)), anyValue, (path, value) => {
      const edited = structuredClone(events);
      path.slice(0, -1).reduce((parent, key) => parent[key], edited)[path.at(-1)] = value;
      const bytes = Buffer.from(writeLog(edited));
      const { events: sound, fault } = readLogBytes(bytes);
      expect(sound).toHaveLength(fault ? fault.line - 1 : events.length);
      if (fault) expectPlaced(fault, bytes);
    }),
  );
});

test("a log cut anywhere keeps every whole event, and reports a torn line", () => {
  const events = savedGame();
  const bytes = Buffer.from(writeLog(events));
  const anyLength = fc.integer({ min: bytes.indexOf("\n"), max: bytes.length });
  fc.assert(
    fc.property(anyLength, (length) => {
      const wholeLines = bytes.subarray(0, length + 1).filter((byte) => byte === 0x0a).length;
      const isTorn = bytes[length] !== 0x0a && bytes[length - 1] !== 0x0a;
      const log = readLogBytes(bytes.subarray(0, length));
      deepStrictEqual(log.events, events.slice(0, wholeLines));
      deepStrictEqual([log.fault, log.tornLine], [null, isTorn ? wholeLines + 1 : null]);
    }),
    { numRuns: 50 },
  );
});
