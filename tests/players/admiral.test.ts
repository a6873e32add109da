import { expect, test } from "vitest";
import { familyFleet } from "../../engine/analysis/families.ts";
import { chooseFleet, chooseShot, createGame, ruleSets } from "../../engine/index.ts";
import { findFleetFault } from "../../engine/rules/fleet.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { shipSquares } from "../../engine/rules/ship.ts";
import { squareAt } from "../../engine/rules/square.ts";
import { practice } from "../analysis/positions.ts";
import { battleship, enter, eventsIn, ofType } from "../support/in-process.ts";
import { fleet } from "../support/notation.ts";

const { classic } = ruleSets;
const SMALL = { ...classic, name: "small", size: 7, fleet: [4, 3, 2] };
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const shotsIn = (view) => ofType(view, "shot.fired").filter(({ player }) => player === 0);

/** The admiral's last views of a match against one fleet, whose owner fires in row order. */
function match(games, ships, rules = SMALL) {
  const earlier = [];
  for (let number = 0; number < games; number++) {
    const seed = `game ${number}`;
    const game = createGame({ rules, seed });
    game.submit({
      type: "place",
      player: 0,
      ships: chooseFleet("admiral", rules, seed, 0, earlier),
    });
    game.submit({ type: "place", player: 1, ships });
    for (let next = 0; game.state.awaiting;) {
      const { player } = game.state.awaiting;
      const square =
        player === 0
          ? chooseShot("admiral", game.viewFor(0), seed, earlier)
          : squareAt(rules.size, next++);
      game.submit({ type: "fire", player, square });
    }
    earlier.push(game.viewFor(0));
  }
  return earlier;
}

const FAVOURITE = fleet("B2-B5 D6-F6 E2-E3");
const MATCH = match(12, FAVOURITE);

test("it sinks a fleet on the edges far sooner than hard does", () => {
  const needed = (level) =>
    [..."abcdef"].map((seed) => {
      const ships = familyFleet("edges", classic, seededRandom(seed));
      return practice({ ships, seed }).play(level).shots().length;
    });
  expect(mean(needed("admiral"))).toBeLessThan(33);
  expect(mean(needed("hard"))).toBeGreaterThan(43);
});

test("it learns a fleet that is used again, until it never misses", () => {
  expect(shotsIn(MATCH[0]).length).toBeGreaterThan(12);
  expect(MATCH.slice(-5).map((view) => shotsIn(view).length)).toEqual([9, 9, 9, 9, 9]);
});

test("it learns to keep out of the rows that the enemy fires at first", () => {
  const inTopRows = (earlier) =>
    Array.from({ length: 60 }, (_, seed) =>
      chooseFleet("admiral", SMALL, `${seed}`, 0, earlier.slice(0, 7 + Math.floor(seed / 10))),
    )
      .flat()
      .filter(({ start }) => start.row === 0).length;
  expect(inTopRows(MATCH)).toBeLessThan(inTopRows([]) / 3);
});

test("with no memory, it puts its Destroyer on the border more often than not", () => {
  const onBorder = Array.from({ length: 100 }, (_, seed) =>
    chooseFleet("admiral", classic, `${seed}`, 0),
  )
    .map((ships) => shipSquares(ships.at(-1)))
    .filter((squares) => squares.some(({ row, col }) => row % 9 === 0 || col % 9 === 0));
  // A random fleet has it there 38 times in 100.
  expect(onBorder.length).toBeGreaterThan(60);
  expect(onBorder.length).toBeLessThan(90);
});

test("its memory is a function of the views, whatever it was asked before", () => {
  const earlier = MATCH.slice(0, 3);
  const asked = (views) => [
    chooseFleet("admiral", SMALL, "game 3", 0, views),
    chooseShot("admiral", MATCH[3].slice(0, 3), "game 3", views),
  ];
  const played = [ofType(MATCH[3], "fleet.placed")[0].ships, shotsIn(MATCH[3])[0].square];
  expect(asked(earlier)).toEqual(played);
  expect(asked([MATCH[0], ...match(2, fleet("A1-A4 G1-G3 G6-G7"))])).not.toEqual(played);
  expect(asked(earlier)).toEqual(played);
  expect(asked(structuredClone(earlier))).toEqual(played);
});

test("games with no shot, or on another board, teach it nothing", () => {
  const useless = [MATCH[0].slice(0, 1), MATCH[0].slice(0, 3), practice().play("medium").view()];
  expect(chooseFleet("admiral", SMALL, "s", 0, useless)).toEqual(
    chooseFleet("admiral", SMALL, "s", 0),
  );
});

test.each([
  ...Object.values(ruleSets),
  { ...ruleSets.russian, name: "dense", fleet: [5, 4, 4, 3, 3, 3, 2, 2, 2, 2] },
  { ...classic, name: "long", size: 5, fleet: [5, 5] },
])("under $name it places legal fleets and learns", (rules) => {
  const earlier = ["a", "b"].map((seed) =>
    practice({ ...rules, seed })
      .play("medium")
      .view(),
  );
  expect(findFleetFault(rules, chooseFleet("admiral", rules, "s", 1))).toBeNull();
  expect(findFleetFault(rules, chooseFleet("admiral", rules, "s", 1, earlier))).toBeNull();
  const [game] = match(1, undefined, { ...rules, maxRounds: 3 });
  expect(chooseShot("admiral", game.slice(0, 3), "s", earlier).row).toBeLessThan(rules.size);
});

test("the other levels choose the seed's random fleet", () => {
  const { ships } = practice({ seed: "s" }).game.state.boards[1];
  expect(chooseFleet("expert", classic, "s", 1)).toEqual(ships);
  expect(() => chooseFleet("captain", classic, "s", 1)).toThrow("no opponent called captain");
});

test("at the terminal it hides its own fleet, unless it is given one", async () => {
  enter();
  const fleetAfter = async (fleets, log) => {
    await battleship(
      `play ${fleets} --rules classic --opponent admiral --seed 5 --log ${log}`,
      "A1",
    );
    return ofType(eventsIn(log), "fleet.placed").find(({ player }) => player === 1).ships;
  };
  expect(await fleetAfter("random", "own")).toEqual(chooseFleet("admiral", classic, "5", 1));
  expect(await fleetAfter("random random", "given")).toEqual(chooseFleet("easy", classic, "5", 1));
});
