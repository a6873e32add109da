/** Cases like a given one, with a plainer menu, plainer files, or fewer and plainer ships. */

import {
  otherPlayer,
  PLAYERS,
  type Pair,
  type Player,
  type Ship,
  type Square,
} from "../../../../machines/events.ts";
import { findShipFault, UP_TO_FIVE } from "../../../rules/fleet.ts";
import {
  covers,
  forward,
  isReversed,
  reversed,
  shipFrom,
  shipLength,
  shipSquares,
} from "../../../rules/ship.ts";
import { neighbours, squareIndex } from "../../../rules/square.ts";
import {
  hasEmptyFile,
  NAME,
  squaresOf,
  withOne,
  type Case,
  type FleetFile,
  type TypedMove,
} from "../case.ts";
import { plainMove } from "../cases/draw-case.ts";
import { isUpright, touchesAnother } from "../cases/features.ts";
import type { CaseResult } from "../run-case.ts";
import { freeWater, withMoves } from "./simpler-moves.ts";

const PLAIN = { isLowerCase: false, isCrlf: false, lastNewlines: 1 } as const;
const [EMULATION, QUIT] = ["3", "4"];

/** What the program chose at random is written into the case, so that it fails every time. */
export function withPlainerMenu({ test, comparison }: CaseResult): Case[] {
  const { course, menu, moves } = test;
  if (menu.length === 0) return [];
  const { events, states } = comparison.reference;
  const answers = menu.slice(0, 3);
  const replies = events.flatMap((event) =>
    event.type === "shot.fired" && event.player === 1 ? plainMove(course, event.square) : [],
  );
  const fromFiles = PLAYERS.map((player): Case => {
    const ships = states.at(-1)?.boards[player].ships ?? [];
    const files = withOne(test.files, player, { ...PLAIN, form: "brackets", ships });
    return { ...test, menu: menu.with(1 + player, "y"), files };
  });
  return [
    { ...test, menu: [...answers, QUIT], opponent: null, moves: [[], []] },
    { ...test, menu: [...answers, EMULATION], opponent: "emulation", moves: [moves[0], replies] },
    { ...test, menu: [NAME, ...answers.slice(1), ...menu.slice(-1)] },
    ...fromFiles,
    ...fromFiles.flatMap((other, at) =>
      test.files[at] ? [] : { ...other, menu: menu.with(1 + at, "n") },
    ),
  ];
}

function eachFile(test: Case, vary: (file: FleetFile, player: Player) => Case[]): Case[] {
  return PLAYERS.flatMap((player) => {
    const file = test.files[player];
    return file ? vary(file, player) : [];
  });
}

function withFile(test: Case, player: Player, change: Partial<FleetFile>): Case {
  const file = test.files[player];
  return { ...test, files: withOne(test.files, player, file && { ...file, ...change }) };
}

export function withPlainerFiles(test: Case): Case[] {
  const changes = Object.entries({ ...PLAIN, form: test.course.fileForm });
  return eachFile(test, ({ form }, player) => [
    ...changes.map((change) => withFile(test, player, Object.fromEntries([change]))),
    ...(form === "mixed" ? [withFile(test, player, { form: "bare" })] : []),
  ]);
}

export function withFewerShips(test: Case): Case[] {
  return eachFile(test, ({ ships }, player) =>
    [...ships.map((ship) => [ship]), ...ships.map((_, at) => ships.toSpliced(at, 1))]
      .filter((left) => left.length > 0)
      .map((left) => withFile(test, player, { ships: left })),
  );
}

export function withPlainerShips(test: Case): Case[] {
  return eachFile(test, ({ ships }, player) =>
    ships.flatMap((ship) => {
      const squares = shipSquares(ship);
      const [length, across] = [shipLength(ship), !isUpright(ship)];
      const moved = [...new Set([2, length])].flatMap((size) =>
        [...new Set([true, across])].flatMap((way) => freePlace(test, player, ship, size, way)),
      );
      const shortened = [squares[0], squares[1], squares.at(-2)].flatMap((start) =>
        start && length > 2 ? shipFrom(start, start === squares[1] ? length - 1 : 2, across) : [],
      );
      const others = [...moved, ...shortened, forward(ship)];
      const turned = isReversed(ship) ? others.map(reversed) : [];
      // The shots follow the ship, or else stay, in case it is their squares that matter.
      const alone = moved.map((other) =>
        withFile(test, player, { ships: ships.map((one) => (one === ship ? other : one)) }),
      );
      return [
        ...[...others, ...turned].map((other) => replacing(test, player, ship, other)),
        ...alone,
      ];
    }),
  );
}

/** Five ships in each file. The new ones are sunk first, so that the game then goes as it did. */
export function withFullFleets(start: Case): Case[] {
  const { course, rules, opponent } = start;
  let test = start;
  const hits: Pair<TypedMove[]> = [[], []];
  for (const player of PLAYERS) {
    for (let ships; (ships = test.files[player]?.ships) && ships.length < UP_TO_FIVE.ships;) {
      const [ship] = freePlace(test, player, null, UP_TO_FIVE.shortest, true);
      if (!ship) return [];
      test = withFile(test, player, { ships: [...ships, ship] });
      hits[otherPlayer(player)].push(...shipSquares(ship).map((one) => plainMove(course, one)));
    }
  }
  if (!opponent || hasEmptyFile(start)) return [test];
  const rounds = Math.max(hits[0].length, hits[1].length);
  const [own = [], other = []] = PLAYERS.map((player) => {
    const misses = freeWater(test, player).map((square) => plainMove(course, square));
    return [...[...hits[player], ...misses].slice(0, rounds), ...test.moves[player]];
  });
  const fits = opponent === "emulation" && squaresOf(own).length < rules.maxRounds;
  return fits ? [{ ...test, moves: [own, other] }] : [];
}

/** A place away from the edge, the other ships and every shot. */
function freePlace(
  test: Case,
  player: Player,
  old: Ship | null,
  length: number,
  across: boolean,
): Ship[] {
  const { size } = test.rules;
  const others = test.files[player]?.ships.filter((ship) => ship !== old) ?? [];
  const free = [
    ...freeWater(test, otherPlayer(player)).reverse(),
    ...(old ? shipSquares(old) : []),
  ].filter((square) => neighbours(size, square).length === 4);
  const indexes = new Set(free.map((square) => squareIndex(size, square)));
  const fits = (ship: Ship): boolean =>
    shipSquares(ship).every(
      (square) => square.col < size && indexes.has(squareIndex(size, square)),
    ) && !touchesAnother(size, ship, others);
  return free
    .map((start) => shipFrom(start, length, across))
    .filter(fits)
    .slice(0, 1);
}

/** The last hits on the old ship go to the new one, which sinks if and when the old one did. */
function replacing(test: Case, player: Player, old: Ship, ship: Ship): Case {
  const { rules } = test;
  const shooter = otherPlayer(player);
  const indexOf = (square: Square): number => squareIndex(rules.size, square);
  const hits = [
    ...new Set(
      squaresOf(test.moves[shooter])
        .filter((one) => covers(old, one))
        .map(indexOf),
    ),
  ];
  const room = shipLength(ship) - (hits.length < shipLength(old) ? 1 : 0);
  const isInPlace = shipSquares(ship).every((square) => covers(old, square));
  const kept = hits.slice(Math.max(0, hits.length - room));
  const ships = test.files[player]?.ships.map((one) => (one === old ? ship : one));
  const changed = withFile(test, player, { ships });
  const water = freeWater(changed, shooter);
  const moves = test.moves[shooter].map((move) => {
    if (!move.square || !covers(old, move.square) || isInPlace) return move;
    const square = shipSquares(ship)[kept.indexOf(indexOf(move.square))] ?? water.shift();
    return square ? plainMove(test.course, square) : move;
  });
  return withMoves(changed, shooter, moves);
}

/** For a computer that cannot be told where to fire, but may begin the same way again. */
export function withShipUnderFirstShot({ test, comparison }: CaseResult): Case[] {
  const { rules } = test;
  const shot = comparison.reference.events.find(
    (one) => one.type === "shot.fired" && one.player === 1,
  );
  if (test.opponent === "emulation" || shot?.type !== "shot.fired") return [];
  const { row, col } = shot.square;
  return [
    shipFrom({ row, col }, 2, true),
    shipFrom({ row, col: col - 1 }, 2, true),
    shipFrom({ row, col: col - 1 }, 3, true),
  ]
    .filter((ship) => !findShipFault(rules, ship, []))
    .map((ship) => withFile(test, 0, { ships: [ship] }));
}
