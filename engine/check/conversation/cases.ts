/** The conversations that every program of a course is put through. A seed always gives the same. */

import {
  otherPlayer,
  PLAYERS,
  type Contact,
  type Player,
  type Ship,
  type Square,
} from "../../../machines/events.ts";
import { isNumber } from "../../formats/printed/phrases.ts";
import { fitsAmong } from "../../rules/contact.ts";
import { packFleet, randomFleet } from "../../rules/random-fleet.ts";
import { seededRandom, shuffled, type Random } from "../../rules/random.ts";
import { covers, forward, shipFrom, shipLength, shipSquares } from "../../rules/ship.ts";
import { allSquares, isOnBoard } from "../../rules/square.ts";
import type { Check } from "../checks.ts";
import { firstOfEach } from "../../system/groups.ts";
import { labelBlanks, placesShips, shotBlanks, type Blanks, type Wording } from "./wording.ts";

type Fleet = readonly Ship[];

export interface TalkCase {
  readonly topic: string;
  /** The rules that it is meant to test. */
  readonly tests: readonly Check[];
  /** What each player at the keyboard types in. None, if the program places the ships. */
  readonly fleets: readonly Fleet[];
  /** Typed in place of the very last ship, since programs go on from a refusal in different places. */
  readonly lastShip?: { readonly squares: readonly Square[]; readonly flaw: string | null };
  /** The only move of its conversation, for the same reason. */
  readonly badMove?: { readonly blanks: Blanks; readonly flaw: string };
  /** Who plays to win. */
  readonly winner: Player;
  /** Where the enemy's fleet is known: each player's shots, in order. */
  readonly aims?: readonly (readonly Square[])[];
  /** When player 0 fires at a hit square again: after the first hit, a sinking, or the last hit but one. */
  readonly repeatsAfter?: "hit" | "sinking" | "last";
  /** The shots of a conversation that is held again, whoever fires them. */
  readonly script?: readonly Square[];
  /** Whether the rules let the program refuse its fleets. */
  readonly mayBeRefused?: true;
}

const GAME_CHECKS: readonly Check[] = [
  "valid-move",
  "result",
  "result-twice",
  "square",
  "sinking",
  "ship-name",
  "turn-order",
  "computer-shot",
  "fleet",
  "early-end",
  "late-end",
  "round-limit",
  "winner",
];

/** Ships that any program should take: apart from each other and, with a margin, off the edge. */
function drawFleets(wording: Wording, margin: number, random: Random): Fleet[] {
  const { rules, file } = wording;
  const inner = { ...rules, size: rules.size - 2 * margin, contact: "none" } as const;
  const shifted = ({ row, col }: Square): Square => ({ row: row + margin, col: col + margin });
  const draw = (): Fleet => {
    const fits = Math.max(...rules.fleet) <= inner.size;
    const apart = fits
      ? randomFleet(inner, random)?.map(({ start, end }) => ({
          start: shifted(start),
          end: shifted(end),
        }))
      : null;
    return inFileOrder(
      wording,
      apart ??
        randomFleet({ ...rules, contact: "none" }, random) ??
        randomFleet(rules, random) ??
        [],
    );
  };
  return placesShips(wording) ? PLAYERS.slice(0, file.opponent === "human" ? 2 : 1).map(draw) : [];
}

/** Each from its top or left end, in the order in which the program asks for them. */
function inFileOrder({ rules }: Wording, ships: Fleet): Fleet {
  const left = [...ships];
  return rules.fleet.flatMap((length) => {
    const index = left.findIndex((ship) => shipLength(ship) === length);
    return left.splice(index, 1).map(forward);
  });
}

/** Shows whether the file is right, before anything is held against the program. */
export function openingCase(wording: Wording, seed: string): TalkCase {
  const middle = wording.rules.size >> 1;
  const script = [0, 1, 2].map((step) => ({ row: middle - 1 + step, col: middle + 1 - step }));
  return {
    topic: "The opening",
    tests: [],
    fleets: drawFleets(wording, 1, seededRandom(seed, "opening")),
    winner: 0,
    script,
  };
}

/** For a program that refuses the first fleet: one as near the top left as it goes, and some more. */
export function otherOpenings(wording: Wording, seed: string): TalkCase[] {
  const { size, fleet } = wording.rules;
  const ships: Ship[] = [];
  for (const [nth, length] of fleet.entries()) {
    const places = allSquares(size).map((start) => shipFrom(start, length, nth > 0));
    const ship = places.find(
      (one) => isOnBoard(size, one.end) && fitsAmong({ contact: "none", size }, one, ships),
    );
    if (ship) ships.push(ship);
  }
  const drawn = [1, 2, 3].map((nth) => openingCase(wording, `${seed} ${nth}`));
  const nearest = drawn
    .slice(0, 1)
    .map((test) => ({ ...test, fleets: test.fleets.map(() => ships) }));
  // Only a fleet with both directions shows that the file's words for them are right.
  const hasBoth = ({ fleets }: TalkCase): boolean =>
    new Set(fleets.flat().map(({ start, end }) => start.row === end.row)).size > 1;
  return [...(ships.length === fleet.length ? nearest : []), ...drawn].filter(hasBoth);
}

/** Each bad move, each bad ship and each ship at the edge, in a short conversation of its own. */
export function shortCases(wording: Wording, opening: TalkCase): TalkCase[] {
  const { size } = wording.rules;
  const base = { ...opening, script: [] };
  const offBoard = [
    { row: size, col: 1 },
    { row: 1, col: size },
    { row: -1, col: 1 },
    { row: 1, col: -1 },
  ];
  const { row = "", col = "" } = shotBlanks(wording, { row: 1, col: 1 });
  // Not x or q, which may mean "quit".
  const garbled = (label: string): string => (isNumber(label) ? "w" : "?");
  const malformed = [
    isNumber(col)
      ? labelBlanks(wording, row, garbled(col))
      : labelBlanks(wording, garbled(row), col),
    ...["??", ""].map((word) => ({ row: word, col: word, square: word })),
  ];
  const badMoves = [
    ...offBoard.map((square) => ({
      blanks: shotBlanks(wording, square),
      flaw: "is off the board",
    })),
    ...malformed.map((blanks) => ({ blanks, flaw: "is no square" })),
  ];
  return [
    ...badMoves.map((badMove): TalkCase => ({
      ...base,
      topic: "Bad moves",
      tests: ["invalid-move"],
      badMove,
    })),
    ...lastShips(wording, opening.fleets.at(-1) ?? []).map((lastShip): TalkCase =>
      lastShip.flaw
        ? { ...base, topic: "Bad ships", tests: ["invalid-ship"], lastShip }
        : { ...base, topic: "Ships at the edge", tests: ["valid-ship"], lastShip },
    ),
  ];
}

function lastShips(wording: Wording, fleet: Fleet): NonNullable<TalkCase["lastShip"]>[] {
  const { size, contact = "any", fleet: lengths } = wording.rules;
  const [others, last] = [fleet.slice(0, -1), fleet.at(-1)];
  if (!last) return [];
  const length = shipLength(last);
  const fits = (ship: Ship, contact: Contact): boolean =>
    fitsAmong({ size, contact }, ship, others);
  const isInside = ({ end }: Ship): boolean => isOnBoard(size, end);
  const everyShip = (length: number, across: boolean): Ship[] =>
    allSquares(size + 1).map((start) => shipFrom(start, length, across));

  const ships = [true, false].flatMap((across) => {
    const along = across ? "col" : "row";
    const all = everyShip(length, across);
    const [inside, clear] = [all.filter(isInside), all.filter((ship) => fits(ship, "none"))];
    const touching = (loose: Contact, strict: Contact) =>
      inside.find((ship) => fits(ship, loose) && !fits(ship, strict));
    const overlapping = inside.filter((ship) => !fits(ship, "any"));
    const chosen: [flaw: string | null, ship: Ship | false | undefined][] = [
      [null, clear.find((ship) => isInside(ship) && ship.start[along] === 0)],
      [null, clear.findLast((ship) => isInside(ship) && ship.end[along] === size - 1)],
      ["sticks out", clear.find(({ end }) => end[along] === size && end.row + end.col < 2 * size)],
      ["overlaps another", overlapping[0]],
      ["overlaps another", overlapping.at(-1)],
      ["touches another", contact !== "any" && touching("any", "corners")],
      ["touches another at a corner", contact === "none" && touching("corners", "none")],
    ];
    return chosen.flatMap(([flaw, ship]) => (ship ? { squares: shipSquares(ship), flaw } : []));
  });

  // These can be typed only where the reply names more than the ship's start.
  const replies = Object.values(wording.file.place ?? {}).join();
  const roomy = (length: number): Square[] => {
    const ship = [true, false]
      .flatMap((across) => everyShip(length, across))
      .find((one) => isInside(one) && fits(one, "none"));
    return ship ? shipSquares(ship) : [];
  };
  const misshapen = [
    ...(/\{squares\}/.test(replies) && length > 1
      ? [{ squares: roomy(length + 1).toSpliced(1, 1), flaw: "has a gap" }]
      : []),
    ...(/\{end/.test(replies)
      ? [{ squares: roomy(Math.max(...lengths) + 1), flaw: "is too long" }]
      : []),
  ];
  const all = [...ships, ...misshapen.filter(({ squares }) => squares.length > 0)];
  return firstOfEach(all, ({ squares }) => JSON.stringify(squares));
}

/** Whole games, to win and to lose. `takesEdges` is false if the program refused a ship there. */
export function gameCases(wording: Wording, seed: string, takesEdges: boolean): TalkCase[] {
  const { file, rules } = wording;
  function game(topic: string, winner: Player, nth: number, given?: Fleet[]): TalkCase {
    const random = seededRandom(seed, topic, nth);
    const fleets = given ?? drawFleets(wording, takesEdges ? 0 : 1, random);
    const aims =
      fleets.length === 2
        ? PLAYERS.map((one) =>
            drawAims(rules.size, fleets[otherPlayer(one)] ?? [], one === winner, random),
          )
        : undefined;
    return { topic, tests: GAME_CHECKS, fleets, winner, aims };
  }
  const canLose = file.opponent !== "none" || (file.shots ?? file.says?.lost) !== undefined;
  const moments = ["hit", ...(file.says?.sunk ? (["sinking"] as const) : []), "last"] as const;
  const wins = [0, 1, 2].map((nth) => game("Playing to win", 0, nth));
  const packed = wins[0]?.fleets.map(() => inFileOrder(wording, packFleet(rules) ?? []));
  return [
    ...wins,
    ...(canLose ? [0, 1].map((nth) => game("Playing to lose", 1, nth)) : []),
    ...(placesShips(wording) && takesEdges && file.contact
      ? [{ ...game("Playing to lose", 1, 2, packed), mayBeRefused: true as const }]
      : []),
    ...moments.map((repeatsAfter, nth): TalkCase => ({
      ...game("Repeated shots", 0, nth),
      tests: ["repeat"],
      repeatsAfter,
    })),
  ];
}

/** The shortest ships sink first, so that a fault shows early. A loser spares the last square. */
function drawAims(size: number, fleet: Fleet, wins: boolean, random: Random): Square[] {
  const water = shuffled(
    random,
    allSquares(size).filter((square) => !fleet.some((ship) => covers(ship, square))),
  );
  const ships = fleet.toSorted((a, b) => shipLength(a) - shipLength(b));
  const shots = ships.flatMap((ship) => [
    ...water.splice(0, 1),
    ...shuffled(random, shipSquares(ship)),
  ]);
  return wins ? shots : [...shots.slice(0, -1), ...water];
}
