/** The engine against a referee written plainly here, under every combination of rules. */

import fc from "fast-check";
import { expect, test } from "vitest";
import { NEEDS_SINKINGS } from "../../engine/game/event-schema.ts";
import { createGame, readLog, ruleSets, writeLog } from "../../engine/index.ts";
import { CONTACTS, REPEATED_SHOTS, TURNS } from "../../machines/events.ts";

const SIZE = 5;

function squaresOf({ start, end }) {
  const between = (value, a, b) => value >= Math.min(a, b) && value <= Math.max(a, b);
  return [...Array(SIZE * SIZE).keys()].filter(
    (at) =>
      between(Math.floor(at / SIZE), start.row, end.row) && between(at % SIZE, start.col, end.col),
  );
}

function isLegal(contact, ships) {
  const clash = (a, b) => {
    const rows = Math.abs(Math.floor(a / SIZE) - Math.floor(b / SIZE));
    const cols = Math.abs((a % SIZE) - (b % SIZE));
    if (rows === 1 && cols === 1) return contact === "none";
    return rows + cols === 0 || (rows + cols === 1 && contact !== "any");
  };
  return ships.every((ship, at) =>
    ships
      .slice(0, at)
      .flat()
      .every((a) => !ship.some((b) => clash(a, b))),
  );
}

/** Yields what it awaits, is given each shot, and returns the outcome. */
function* referee({ turn, repeatedShot, maxRounds }, fleets, first) {
  const fired = [new Set(), new Set()];
  const afloat = (owner) =>
    fleets[owner].filter((ship) => !ship.every((at) => fired[1 - owner].has(at)));
  for (let round = 1; round <= maxRounds; round++) {
    for (const player of [first, 1 - first]) {
      for (let shotsLeft = turn === "salvo" ? afloat(player).length : 1; shotsLeft > 0;) {
        const at = yield { player, round, shotsLeft };
        const isRepeat = fired[player].has(at);
        if (isRepeat && repeatedShot === "refused") continue;
        fired[player].add(at);
        if (afloat(1 - player).length === 0)
          return { winner: player, reason: "fleet-sunk", rounds: round };
        const isHit = !isRepeat && fleets[1 - player].flat().includes(at);
        if (!isHit || turn !== "until-miss") shotsLeft--;
      }
    }
  }
  return { winner: null, reason: "round-limit", rounds: maxRounds };
}

const COMBINATIONS = CONTACTS.flatMap((contact) =>
  TURNS.flatMap((turn) =>
    REPEATED_SHOTS.flatMap((repeatedShot) =>
      (turn in NEEDS_SINKINGS ? [true] : [true, false]).map((announceSinking) => ({
        contact,
        turn,
        repeatedShot,
        announceSinking,
      })),
    ),
  ),
);

const anyGame = fc.record({
  fleet: fc.constantFrom([3, 2, 1], [2, 2], [1, 1, 1]),
  maxRounds: fc.constantFrom(3, 1000),
  first: fc.nat(1),
  seed: fc.string(),
  shots: fc.array(fc.tuple(fc.boolean(), fc.nat(24)), { minLength: 50, maxLength: 50 }),
});

test.each(COMBINATIONS)("the machine agrees with the referee under %j", (house) => {
  const agrees = ({ fleet, maxRounds, first, seed, shots }) => {
    const rules = { ...ruleSets.classic, ...house, size: SIZE, fleet, maxRounds };
    const game = createGame({ rules, first, seed });
    for (const player of [0, 1]) game.submit({ type: "place", player });
    const fleets = game.state.boards.map(({ ships }) => ships.map(squaresOf));
    expect(fleets.map((ships) => isLegal(rules.contact, ships))).toEqual([true, true]);

    const judge = referee(rules, fleets, first);
    let told = judge.next();
    for (const [isAimed, number] of shots) {
      if (told.done) break;
      expect(game.state.awaiting).toEqual(told.value);
      const { player } = told.value;
      const targets = fleets[1 - player].flat();
      const at = isAimed ? targets[number % targets.length] : number;
      const square = { row: Math.floor(at / SIZE), col: at % SIZE };
      expect(game.submit({ type: "fire", player: 1 - player, square }).events).toEqual([]);
      game.submit({ type: "fire", player, square });
      told = judge.next(at);
      const water = game.state.boards[1 - player].water ?? [];
      expect(water.filter((index) => targets.includes(index))).toEqual([]);
    }
    expect(game.state.outcome).toEqual(told.done ? told.value : null);
    expect(readLog(writeLog(game.events)).states.at(-1)).toEqual(game.state);
  };
  fc.assert(fc.property(anyGame, agrees), { numRuns: 3 });
});

test.each(CONTACTS)(
  "under contact %s, a fleet is taken exactly if the referee takes it",
  (contact) => {
    const anyShip = fc.tuple(fc.nat(3), fc.nat(3), fc.nat(2)).map(([row, col, way]) => ({
      start: { row: row + (way & 1), col: col + (way >> 1) },
      end: { row, col },
    }));
    const rules = { ...ruleSets.umbc, size: SIZE, contact };
    fc.assert(
      fc.property(fc.array(anyShip, { minLength: 2, maxLength: 3 }), (ships) => {
        const { refusal } = createGame({ rules }).submit({ type: "place", player: 0, ships });
        return (refusal === null) === isLegal(contact, ships.map(squaresOf));
      }),
      { numRuns: 60 },
    );
  },
);
