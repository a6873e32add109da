import fc from "fast-check";
import { chooseShot, createGame, ruleSets } from "../../engine/index.ts";
import { randomFleet } from "../../engine/rules/random-fleet.ts";
import { seededRandom } from "../../engine/rules/random.ts";
import { shipSquares } from "../../engine/rules/ship.ts";
import { squareAt, squareIndex } from "../../engine/rules/square.ts";
import { fleet, square } from "../support/notation.ts";

/** Player 0 shoots at `ships`, or at the seed's random fleet, and player 1 only ever misses. */
export function practice({ ships = undefined, seed = "practice", ...changes } = {}) {
  const open = { allowedFleets: "any", repeatedShot: "miss", maxRounds: 1000 };
  const game = createGame({ rules: { ...ruleSets.classic, ...changes, ...open }, seed });
  game.submit({ type: "place", player: 0, ships: fleet("A1-A2") });
  game.submit({ type: "place", player: 1, ships });
  const range = {
    game,
    view: () => game.viewFor(0),
    isOver: () => game.state.turn === null,
    shots: () => game.events.filter(({ type, player }) => type === "shot.fired" && player === 0),
    fire(...squares) {
      for (const target of squares) {
        if (range.isOver()) break;
        game.submit({ type: "fire", player: 0, square: target });
        while (game.state.awaiting?.player === 1) {
          game.submit({ type: "fire", player: 1, square: square("E5") });
        }
      }
      return range;
    },
    play(level, limit = 1000) {
      for (let shot = 0; shot < limit && !range.isOver(); shot++) {
        range.fire(chooseShot(level, range.view(), seed));
      }
      return range;
    },
  };
  return range;
}

export const nameOf = ({ row, col }) => `${String.fromCharCode(65 + row)}${col + 1}`;

/** Odd fleets on small boards, with some of the water and some of the ships shot in any order. */
export const anyPosition = fc
  .record({
    size: fc.integer({ min: 5, max: 6 }),
    lengths: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 5, size: "max" }),
    announceSinking: fc.boolean(),
    seed: fc.nat().map(String),
    waterShot: fc.nat(70),
    shipsShot: fc.nat(80),
  })
  .filter(({ lengths }) => lengths.reduce((sum, length) => sum + length) <= 18);

export function setUp({ size, lengths, announceSinking, seed, waterShot, shipsShot, ...house }) {
  const random = seededRandom(seed, "position");
  const ships = randomFleet({ size, fleet: lengths, ...house }, random);
  const onShip = new Set(ships.flatMap(shipSquares).map((part) => squareIndex(size, part)));
  const shots = Array.from({ length: size * size }, (_, index) => index)
    .filter((index) => random.below(100) < (onShip.has(index) ? shipsShot : waterShot))
    .map((index) => ({ place: random.below(1000), square: squareAt(size, index) }))
    .sort((a, b) => a.place - b.place);
  return practice({ size, announceSinking, ships, seed, ...house }).fire(
    ...shots.map((shot) => shot.square),
  );
}
