import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { chooseShot, ruleSets } from "../../engine/index.ts";
import { LEVELS } from "../../machines/events.ts";
import { enumerate } from "../analysis/enumerate.ts";
import { anyPosition, nameOf, practice, setUp } from "../analysis/positions.ts";
import { battleship, enter, eventsIn, ofType } from "../support/in-process.ts";
import { fleet, squares } from "../support/notation.ts";
import { asLines, everySquare } from "../support/scripts.ts";

const namesOf = (shots) => shots.map(({ square }) => nameOf(square));

describe.each(LEVELS)("%s", (level) => {
  test("finishes any position without a repeat", () => {
    fc.assert(
      fc.property(anyPosition, (position) => {
        const range = setUp(position).play(level, 36);
        expect(range.isOver()).toBe(true);
        expect(range.shots().filter(({ repeat }) => repeat)).toEqual([]);
      }),
      { numRuns: 12 },
    );
  });

  test("shoots alike at any two fleets that have given the same answers, even shown the log", () => {
    fc.assert(
      fc.property(anyPosition, fc.nat(), (position, choice) => {
        const one = setUp({ ...position, waterShot: 30 + position.waterShot / 2 });
        fc.pre(!one.isOver() && position.lengths.length < 5);
        const fleets = enumerate(one.view());
        const at = (index) => ({
          row: Math.floor(index / position.size),
          col: index % position.size,
        });
        const ships = fleets[choice % fleets.length].map((ship) => ({
          start: at(ship[0]),
          end: at(ship.at(-1)),
        }));
        const { size, announceSinking } = position;
        const other = practice({ size, announceSinking, ships });
        other.fire(...one.shots().map(({ square }) => square));
        const shot = chooseShot(level, one.view(), "seed");
        expect(chooseShot(level, other.view(), "seed")).toEqual(shot);
        expect(chooseShot(level, other.game.events, "seed")).toEqual(shot);
      }),
      { numRuns: 20 },
    );
  });

  test("has no shot on a board that is all shot", () => {
    const ships = fleet("A1-A5 B1-B5 C1-C5 D1-D5 E1-E5");
    const view = practice({ size: 5, ships }).play("medium").view();
    expect(() => chooseShot(level, view, "seed")).toThrow("there is nothing to pick from");
  });
});

test("an unknown level, or a view with no beginning, is refused", () => {
  const view = practice().view();
  expect(() => chooseShot("toString", view, "seed")).toThrow("no opponent called toString");
  expect(() => chooseShot("easy", view.slice(1), "seed")).toThrow("begins with game.created");
});

/** The course's rule with a real queue. Gives how many shots came off it. */
function checkQueueRule(shots, size) {
  const queue = [];
  const fired = new Set();
  let fromQueue = 0;
  for (const { square, result } of shots) {
    while (queue.length > 0 && fired.has(nameOf(queue[0]))) queue.shift();
    if (queue.length > 0) {
      expect(square).toEqual(queue.shift());
      fromQueue++;
    }
    fired.add(nameOf(square));
    if (result === "miss") continue;
    const { row, col } = square;
    if (row > 0) queue.push({ row: row - 1, col });
    if (col < size - 1) queue.push({ row, col: col + 1 });
    if (row < size - 1) queue.push({ row: row + 1, col });
    if (col > 0) queue.push({ row, col: col - 1 });
  }
  return fromQueue;
}

test("medium follows the queue rule in any game where ships may touch", () => {
  const sets = Object.values(ruleSets).filter(({ contact = "any" }) => contact === "any");
  fc.assert(
    fc.property(fc.constantFrom(...sets), fc.string(), (rules, seed) => {
      const shots = practice({ ...rules, seed })
        .play("medium")
        .shots();
      expect(checkQueueRule(shots, rules.size)).toBeGreaterThan(16);
    }),
    { numRuns: 10 },
  );
});

test("the computer follows the queue rule through a whole umbc game", async () => {
  enter();
  const moves = asLines(new Array(100).fill("A0"));
  const { stdout } = await battleship(
    "play random random --rules umbc --seed queue --log g",
    moves,
  );
  const shots = ofType(eventsIn("g"), "shot.fired").filter(({ player }) => player === 1);
  expect(stdout).toMatch(/The Computer has won the game!\n$/);
  expect(checkQueueRule(shots, 10)).toBeGreaterThan(16);
});

test("hard finishes a ship along its line", () => {
  const range = practice({ ships: fleet("E3-E7 A1-A2") }).fire(...squares("E4 E5"));
  expect(["E3", "E6"]).toContain(nameOf(chooseShot("hard", range.view(), "seed")));
});

test("hard hunts the Destroyer where the fewest shots are sure to find it", () => {
  // On 5×5 those are the 12 squares of one colour, though as many placements cross the centre.
  const view = practice({ size: 5, ships: fleet("A1-A2") }).view();
  for (const seed of "abcdefgh") {
    const { row, col } = chooseShot("hard", view, seed);
    expect((row + col) % 2).toBe(1);
  }
});

// These are promised to users. If one fails, mend the code, not the test.
describe("in every release, a seed gives the same", () => {
  test("random fleets", () => {
    const spell = (name) =>
      practice({ ...ruleSets[name], seed: "forever" })
        .game.state.boards[1].ships.map(({ start, end }) => `${nameOf(start)}-${nameOf(end)}`)
        .join(" ");
    expect(spell("eecs183")).toMatchInlineSnapshot(`"B4-F4 A1-A4 E6-E8 D2-F2 G5-H5"`);
    expect(spell("classic")).toMatchInlineSnapshot(`"A3-A7 G2-J2 D8-D10 A8-A10 H9-I9"`);
  });

  test("easy and medium shots", () => {
    const spell = (level, name) =>
      namesOf(
        practice({ ...ruleSets[name], seed: "forever" })
          .play(level, level === "easy" ? 20 : 40)
          .shots(),
      ).join(" ");
    expect(spell("easy", "eecs183")).toMatchInlineSnapshot(
      `"H3 A8 A1 G5 F6 F3 D4 D1 B8 G1 A7 C8 B6 F1 H2 A6 E1 C7 A5 H5"`,
    );
    expect(spell("easy", "umbc")).toMatchInlineSnapshot(
      `"C3 C7 H7 I5 D4 B3 J10 D6 F9 I1 G6 H10 C5 I7 B10 C1 B2 H4 E5 G2"`,
    );
    expect(spell("medium", "eecs183")).toMatchInlineSnapshot(
      `"H3 A8 A1 A2 B1 A3 B2 A4 B3 A5 B4 B5 C4 C5 D4 C3 D5 E4 D3 E5 F4 E3 F5 G4 F3 H5 G5 H6 H4 G6 G2 G3 A6 E1 F2 E2 F1 D2 C2 D1"`,
    );
    expect(spell("medium", "umbc")).toMatchInlineSnapshot(
      `"C3 C7 H7 I5 D4 B3 J10 D6 F9 I1 G6 H10 C5 I7 B10 C1 B2 H4 E5 G2 F2 G3 H2 G1 H3 I2 H1 I3 J2 J3 J1 J6 A9 A10 B9 A8 B8 A7 B7 A6"`,
    );
  });
});

test.each([
  ["eecs183", "Kim\ny\ny\n1\n"],
  ["umbc", ""],
  ["classic", ""],
])("the expert plays in the %s dialogue as it does in the library", async (rules, opening) => {
  enter();
  const moves = opening + asLines(everySquare(rules).slice(0, 4));
  await battleship(`play random random --rules ${rules} --opponent expert --seed 5 --log g`, moves);
  const events = eventsIn("g");
  const shots = ofType(events, "shot.fired").filter(({ player }) => player === 1);
  expect(events[0].players[1].kind).toBe("expert");
  expect(shots.length).toBeGreaterThanOrEqual(4);
  for (const { seq, square } of shots) {
    expect(chooseShot("expert", events.slice(0, seq), "5")).toEqual(square);
  }
});

test("a hint in classic is the only square left that can sink the ship", async () => {
  enter({ "fleet.txt": "A1 A5\nC1 C4\nE1 E3\nG1 G3\nI1 I2\n" });
  const play = "play random fleet.txt --rules classic --opponent easy --seed 5 --no-log";
  const { stdout } = await battleship(play, "A1 A2 A3 A4 B4 B3 B2 hint");
  expect(stdout).toContain("Hint: the expert would fire at A5.");
});
