/** The contracts of EECS 183's Ship. */

import type { Ship } from "../../../../machines/events.ts";
import { covers, formatShip, shipLength } from "../../../rules/ship.ts";
import type { Call, Fields } from "../calls.ts";
import { cppPosition, position, POSITION_BASICS } from "./position.ts";
import {
  at,
  FLEET,
  methodsOf,
  PLACING,
  RULES,
  SIXTH,
  SQUARES,
  within,
  type Ask,
} from "./common.ts";

/** Every call of a Ship function for one ship. */
interface ShipCalls {
  readonly ship: Ship;
  /** The constructor and the getters. */
  readonly basics: readonly Call[];
  /** For each square. */
  readonly has: readonly Call[];
  /** has_sunk and hit, after each number of hits. */
  readonly damage: readonly Call[][];
}

export const cppShip = ({ start, end }: Ship): string =>
  `Ship(${cppPosition(start)}, ${cppPosition(end)})`;

export function shipFields(owner: string, ship: Ship, hits: number): Fields {
  const ends = { ...position("start", ship.start), ...position("end", ship.end) };
  return within(owner, { ...ends, size: shipLength(ship), num_hits: hits });
}

function shipCalls(ship: Ship): ShipCalls {
  const size = shipLength(ship);
  const ask = (uses: Call[], hits = 0): Ask =>
    methodsOf("Ship", "ship", {
      before: [`Ship ship = ${cppShip(ship)};`, ...Array<string>(hits).fill("ship.hit();")],
      where: `for the ship ${formatShip(RULES, ship)}${hits ? ` after ${hits} of ${size} hits` : ""}`,
      given: shipFields("ship", ship, hits),
      uses: [...POSITION_BASICS, ...uses],
      explains: PLACING,
    });
  const ends = (["start", "end"] as const).map((end) =>
    ask([])(`get_${end}()`, {
      rule: `it must return ${end}`,
      expected: position("result", ship[end]),
    }),
  );
  const isHorizontal = ask(ends)("is_horizontal()", {
    rule: "a ship is horizontal if its ends share a row",
    expected: { returns: ship.start.row === ship.end.row },
  });
  const getSize = ask([...ends, isHorizontal])("get_size()", {
    rule: "it must return size",
    expected: { returns: size },
    explains: ["ship-name", ...PLACING],
  });
  const getters = [...ends, isHorizontal, getSize];
  const made: Call = {
    name: "Ship::Ship(Position, Position)",
    call: cppShip(ship),
    rule: "a new ship has the ends that it is given, no hits, and a size that counts both ends",
    given: { ...position("pos", ship.start), ...position("end", ship.end) },
    expected: shipFields("ship", ship, 0),
    uses: [...POSITION_BASICS, ...getters],
    explains: getSize.explains,
  };
  const fresh = ask(getters);
  const has = SQUARES.map((square) =>
    fresh(`has_position(${cppPosition(square)})`, {
      rule: covers(ship, square)
        ? "a ship has each position between its ends, whichever comes first"
        : "a ship has no position but those between its ends",
      given: position("pos", square),
      expected: { returns: covers(ship, square) },
    }),
  );
  const damage = Array.from({ length: size + 1 }, (_, hits) => {
    const sunk = ask([getSize], hits)("has_sunk()", {
      rule: "a ship has sunk when its hits equal its size",
      expected: { returns: hits === size },
      explains: ["sinking"],
    });
    const hit = ask([getSize, sunk], hits)("hit()", {
      rule: hits < size ? "it must add one hit" : "a ship takes no more hits than its size",
      expected: { "ship.num_hits": Math.min(hits + 1, size) },
      explains: hits < size ? ["sinking"] : [],
    });
    return [sunk, hit];
  });
  return { ship, basics: [made, ...getters], has, damage };
}

export const SHIPS = [...FLEET, SIXTH].map(shipCalls);

export const SHIP: readonly Call[] = [
  {
    name: "Ship::Ship()",
    call: "Ship()",
    rule: "it must start and end at row 0 and column 0, with size 0 and no hits",
    expected: { ...shipFields("ship", { start: at(0, 0), end: at(0, 0) }, 0), "ship.size": 0 },
    uses: POSITION_BASICS,
    explains: [],
  },
  ...SHIPS.flatMap(({ basics, has, damage }) => [...basics, ...has, ...damage.flat()]),
];
