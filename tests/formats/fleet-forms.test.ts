import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFleet, readFleetBytes } from "../../engine/formats/fleet/read-fleet.ts";
import { ruleSets } from "../../engine/rules/presets.ts";
import { randomFleet } from "../../engine/rules/random-fleet.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { covers, shipLength, shipSquares } from "../../engine/rules/ship.ts";
import { colLabel, formatSquare, rowLabel } from "../../engine/rules/square.ts";
import { fleet } from "../support/notation.ts";

const { classic, eecs183, russian, umbc } = ruleSets;

const RULES = {
  classic,
  umbc,
  eecs183,
  russian,
  tiny: { ...classic, size: 5, fleet: [3, 2, 1] },
  huge: { ...classic, size: 26, labels: "1A", fleet: [9, 5, 4, 2, 1], contact: "corners" },
};

/** Each ship as its squares, whatever the order of the ships or of their ends. */
const shapeOf = (ships) =>
  ships
    ?.map((ship) =>
      shipSquares(ship)
        .map(({ row, col }) => row * 26 + col)
        .sort()
        .join(),
    )
    .sort();

function gridOf({ size }, ships, markOf, water) {
  return Array.from({ length: size }, (_, row) =>
    Array.from({ length: size }, (_, col) => {
      const index = ships.findIndex((ship) => covers(ship, { row, col }));
      return index < 0 ? water : markOf(index);
    }),
  );
}

const joined = (gap) => (rows) => rows.map((cells) => cells.join(gap)).join("\n");
const withLabels = (rules, rows) => [
  ["", ...rows.map((_, col) => colLabel(rules, col))],
  ...rows.map((cells, row) => [rowLabel(rules, row), ...cells]),
];
const wall = (rows) => [rows[0].map(() => "%"), ...rows, rows[0].map(() => "%")];
const letter = (index) => "CBRSDEFGHJ"[index];

/** A ship's mark, the water, and how the rows are written. */
const PICTURES = {
  "letters on underscores": [letter, "_", joined("")],
  "ones on zeros": [() => "1", "0", joined(" ")],
  "S on stars": [() => "S", "*", (rows, rules) => joined(" ")(withLabels(rules, rows))],
  "O on waves": [() => "O", "~", joined(" ")],
  words: [() => "ship", "sea", joined("\t")],
  emoji: [() => "🚢", "🌊", joined("")],
  "a spreadsheet": [letter, "", joined(";")],
  "a labelled spreadsheet": [() => "x", "", (rows, rules) => joined(",")(withLabels(rules, rows))],
  "labels at the right": [
    () => "1",
    "0",
    (rows, rules) => joined(" ")(rows.map((cells, row) => [...cells, rowLabel(rules, row)])),
  ],
  boxes: [
    () => "X",
    " ",
    (rows) => rows.map((row) => `+---+---+\n| ${row.join(" | ")} |`).join("\n"),
  ],
  "a wall": [() => "1", "0", (rows) => joined(" ")(wall(rows).map((row) => ["%", ...row, "%"]))],
  "a list of lists": [() => 1, 0, (rows) => JSON.stringify(rows)],
  "trimmed spaces": [() => "*", " ", (rows) => `${joined("")(rows).replace(/ +$/gm, "")}\n`],
};

const NAMES = { 5: "Aircraft Carrier", 4: "Battleship", 3: "Cruiser", 2: "Destroyer" };

const LINES = {
  "a name and two ends": ({ name, start, end }) => `${name}: ${start} to ${end}`,
  "two ends and a name": ({ name, start, end }) => `${start}-${end} ${name}`,
  "a name and every square": ({ name, all }) => `${name},${all.join(",")}`,
  "a start, a direction and a length": ({ start, isAcross, length }) =>
    `${start} ${isAcross ? "H" : "V"} ${length}`,
  "a length, an end and a direction": ({ end, isAcross, length }) =>
    `${length};${end};${isAcross ? "left" : "up"}`,
  "a name, a start and a direction": ({ name, start, isAcross, length }) =>
    `${name},${start},${isAcross ? "horizontal" : "vertical"}${NAMES[length] ? "" : `,${length}`}`,
};

function partsOf(rules, ship) {
  const all = shipSquares(ship).map((square) => formatSquare(rules, square));
  const length = shipLength(ship);
  const isAcross = ship.start.row === ship.end.row;
  return { all, start: all[0], end: all.at(-1), length, isAcross, name: NAMES[length] ?? "Boat" };
}

describe.each(Object.entries(RULES))("under %s rules", (_, rules) => {
  const expectReadBack = (write) =>
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const ships = randomFleet(
          { ...rules, contact: "none" },
          seededRandom(`${seed}`, "fleet", 0),
        );
        const read = readFleet(rules, write(ships));
        expect([shapeOf(read.ships), read.warnings ?? read]).toEqual([shapeOf(ships), []]);
      }),
      { numRuns: 4 },
    );

  test.each(Object.entries(PICTURES))("a picture may be %s", (_, [mark, water, write]) => {
    expectReadBack((ships) => write(gridOf(rules, ships, mark, water), rules));
  });

  test.each(Object.entries(LINES))("a line may give %s", (_, write) => {
    expectReadBack((ships) => ships.map((ship) => write(partsOf(rules, ship))).join("\n"));
  });
});

const pictureOf = (...rows) =>
  Array.from({ length: 10 }, (_, row) => (rows[row] ?? "").padEnd(10, "_")).join("\n");

test("different marks tell touching ships apart", () => {
  expect(readFleet(classic, pictureOf("CCCCCDD", "BBBB", "RRRSSS"))).toEqual({
    ships: fleet("A1-A5 A6-A7 B1-B4 C1-C3 C4-C6"),
    warnings: [],
  });
});

test("every square of a ship may be listed, and a ship of one is its square", () => {
  expect(readFleet(RULES.tiny, "A3 A1 A2\nC1 C2\nE5").ships).toEqual(fleet("A1-A3 C1-C2 E5-E5"));
});

test("beside a Patrol Boat, a Destroyer is 3 long", () => {
  const { ships } = readFleet(eecs183, "Destroyer 1A right\nPatrol Boat 3A down");
  expect(ships).toEqual(fleet("A1-A3 C1-D1"));
});

test.each([
  ["a list", "A1 A4\nB5\n", '"B5"'],
  ["a picture", pictureOf("****", "____*"), '"____*_____"'],
])("ships that may not touch are refused at their line of %s", (_, text, quoted) => {
  expect(readFleet(russian, text)).toMatchObject({
    line: 2,
    message: `the ship B5-B5 touches A1-A4 at A4; ships may not touch, even at a corner (in ${quoted})`,
  });
});

test.each([
  [
    "C1 C2 C3 C4",
    "C2-C3 C4-C5",
    '"C1 C2 C3 C4" is read as ships\' ends, but could be one ship of 4; for that, write (C, 1) (C, 4)',
  ],
  [
    "B3 H 3",
    "B4-H4",
    '"B3 H 3" is read as ships\' ends, but could be one ship of 3; for that, write (B, 3) (B, 5)',
  ],
  [pictureOf("11__7"), "A1-A2 A5-A5", '"7" is read as a ship\'s square'],
  [
    pictureOf("11").replace(/^/gm, (_, at) => `${at / 11 + 1} `),
    "A1-A2",
    "the rows are labelled from 1, but here the top row is A; the picture is read as it is drawn",
  ],
])("%j could be meant otherwise, so it gets a warning", (text, ships, message) => {
  expect(readFleet(umbc, text)).toEqual({ ships: fleet(ships), warnings: [{ line: 1, message }] });
});

test("a list whose letters name the columns is refused with the remedy", () => {
  expect(readFleet(umbc, "Carrier,A9,H").message).toMatch(
    /; the fleet would fit if letters named columns, but here they name rows, so swap horizontal and vertical$/,
  );
});

test("a spreadsheet that lost its empty rows is refused with the remedy", () => {
  expect(readFleet(umbc, "S,S,,,,,,,,\n,,,,,,,,,S\n,,,,,,,,,S\n")).toMatchObject({
    line: 3,
    message: expect.stringMatching(/^the picture has 3 rows; it needs 10; .* give water a mark$/),
  });
});

describe("a list or a picture", () => {
  test.each(["```", "```text", "```txt  "])("may stand in the code fence %j", (fence) => {
    const ships = fleet("A1-A2");
    expect(readFleet(umbc, `${fence}\nMy fleet\nA0 A1\n${fence}`)).toEqual({ ships, warnings: [] });
  });

  test.each(["``` C0 C1", "C0 C1 ```"])("does not lose a ship to the fence in %j", (line) => {
    expect(readFleet(umbc, `A0 A1\n${line}`)).toMatchObject({ code: "invalid", line: 2 });
  });

  test("may begin with a byte-order mark", () => {
    const picture = JSON.stringify(gridOf(umbc, fleet("A1-A2"), () => 1, 0));
    expect(readFleet(umbc, `\ufeff${picture}`).ships).toEqual(fleet("A1-A2"));
  });

  test("is a picture among any text, if it has just the fleet that the rules fix", () => {
    const notes = Array(6).fill("A1");
    const text = [...notes, pictureOf("CCCCCDD", "BBBB", "RRRSSS")].join("\n");
    expect(readFleet(classic, text).ships).toHaveLength(5);
    expect(readFleet(umbc, text).code).toBe("invalid");
  });
});

describe("a file that is not plain UTF-8", () => {
  const read = (text, encoding = "latin1") => readFleetBytes(eecs183, Buffer.from(text, encoding));
  const message = "the line is not UTF-8 text; save the file as UTF-8";

  test("plays with a warning if the ships can be read", () => {
    expect(read("1A 1B\n# café")).toEqual({
      ships: fleet("A1-A2"),
      warnings: [{ line: 2, message }],
    });
  });

  test("is refused for that cause if they cannot", () => {
    expect(read("1A 1B\n3A\x963C")).toMatchObject({ line: 2, message });
    expect(read("1A 1B\n", "utf16le")).toMatchObject({ line: 1, message });
  });

  test("keeps any other fault, and a UTF-8 file gets no such warning", () => {
    expect(read("# café\n1A 1B\n3A")).toMatchObject({ message: 'the ship "3A" has only one end' });
    expect(read("# café\n1A 1B", "utf8")).toEqual({ ships: fleet("A1-A2"), warnings: [] });
  });

  test("gets the warning even for its last byte", () => {
    expect(read("1A 1B # é").warnings).toEqual([{ line: 1, message }]);
  });

  test("is named as rich text", () => {
    expect(read("{\\rtf1\\ansi\n1A 1B}").message).toMatch(/rich text.*save it as plain text/);
  });
});

describe("squares given as numbers", () => {
  const ships = { carrier: [0, 0, "h"], cruiser: [0, 2, "h"], sub: [0, 4, "h"] };
  const rows = [{ row: 0, col: 0, length: 5, across: true }];

  test.each([ships, rows])("in %j are refused as JSON, however it is laid out", (json) => {
    for (const rules of [classic, umbc])
      for (const indent of [0, 2]) {
        const { message } = readFleet(rules, JSON.stringify(json, null, indent));
        expect(message).toMatch(/^this is JSON/);
      }
  });

  test.each(["0 0 0 4\n1 0 1 3", "(0, 0) (0, 4)", '[[0,0,5,"h"],[2,0,4,"v"]]'])(
    "in %j are refused for that",
    (text) => expect(readFleet(umbc, text).message).toMatch(/gives its start as two numbers/),
  );
});
