/** The contracts of EECS 183's Player. */

import type { Ship, Square } from "../../../../machines/events.ts";
import { drawGrid } from "../../../dialogues/eecs183-text.ts";
import { gridRows } from "../../../game/grids.ts";
import {
  emptyBoard,
  markAt,
  resolveShot,
  shipAt,
  withoutShips,
  type Board,
} from "../../../rules/board.ts";
import { covers, shipLength, shipName, shipSquares } from "../../../rules/ship.ts";
import { formatSquare, squareIndex, squareWord } from "../../../rules/square.ts";
import type { Call, Fields } from "../calls.ts";
import { cppPosition, fileReads, position, POSITION_BASICS, write } from "./position.ts";
import {
  at,
  ENDING,
  FLEET,
  lower,
  methodsOf,
  onlyCurrent,
  PLACING,
  RULES,
  SHOT,
  SIXTH,
  SQUARES,
  within,
  type Ask,
} from "./common.ts";
import { cppShip, shipFields, SHIPS } from "./ship.ts";

function shoot(board: Board, square: Square): Board {
  const mark = markAt(board, square) ?? (shipAt(board, square) ? "hit" : "miss");
  return { ...board, marks: board.marks.with(squareIndex(board.size, square), mark) };
}

export const waters = (ships: readonly Ship[], shots: readonly Square[] = []): Board =>
  shots.reduce(shoot, { ...emptyBoard(RULES.size), ships });
const shipsOf = (board: Board): readonly Ship[] => board.ships ?? [];
const hitsOn = (board: Board, ship: Ship): number =>
  shipSquares(ship).filter((square) => markAt(board, square)).length;
const afloat = (board: Board): number =>
  shipsOf(board).filter((ship) => hitsOn(board, ship) < shipLength(ship)).length;

export const TWO = FLEET.slice(0, 2);
const SEA = waters([]);
const MIDGAME = waters(FLEET, [at(0, 0), at(0, 1), at(2, 1), at(4, 0)]);
const OTHERS = waters(FLEET, [at(1, 1), at(6, 2)]);

/** A player with its own waters, and its guesses at the other's. */
export function playerFields(owner: string, name: string, own = SEA, other = SEA): Fields {
  const ships = shipsOf(own).map((ship, n) => shipFields(`ships[${n}]`, ship, hitsOn(own, ship)));
  return within(owner, {
    name,
    num_ships: ships.length,
    remaining_ships: afloat(own),
    grid: gridRows(own).join(""),
    guess_grid: gridRows(withoutShips(other)).join(""),
    ...Object.assign({}, ...ships),
  });
}

function onPlayer(own: Board, other = SEA, uses: readonly Call[] = []): Ask {
  const make = (owner: string, name: string, board: Board): string[] => [
    `Player ${owner}("${name}");`,
    ...shipsOf(board).map((ship) => `${owner}.add_ship(${cppShip(ship)});`),
  ];
  const fire = (owner: string, target: string, board: Board): string[] =>
    SQUARES.filter((square) => markAt(board, square)).map(
      (square) => `${owner}.attack(${target}, ${cppPosition(square)});`,
    );
  const before = make("player", "Kim", own);
  const given = playerFields("player", "Kim", own, other);
  if (other === SEA) return methodsOf("Player", "player", { before, given, uses });
  before.push(...make("opponent", "CPU", other));
  before.push(...fire("player", "opponent", other), ...fire("opponent", "player", own));
  const both = { ...given, ...playerFields("opponent", "CPU", other, own) };
  return methodsOf("Player", "player", { before, given: both, uses });
}

const midgame = onPlayer(MIDGAME, OTHERS);
const GRIDS = Object.entries({ grid: MIDGAME, guess_grid: withoutShips(OTHERS) });
const LOST = waters(FLEET.slice(0, 1), [at(0, 0), at(0, 1)]);

const counts = [MIDGAME, LOST, SEA, waters(FLEET), waters(FLEET.slice(0, 1))].flatMap((own) => {
  const [ask, count, left] = [onPlayer(own, OTHERS), shipsOf(own).length, afloat(own)];
  const where = `with ${left} of ${count} ships afloat`;
  const getter = (member: string, returns: number, explains: Call["explains"]): Call =>
    ask(`get_${member}()`, {
      rule: `it must return ${member}`,
      expected: { returns },
      where,
      explains,
    });
  const getters = [getter("num_ships", count, PLACING), getter("remaining_ships", left, ENDING)];
  const rule = "a player is destroyed when no ship remains";
  const expected = { returns: left === 0 };
  return [
    ...getters,
    ask("destroyed()", { rule, expected, where, uses: getters, explains: ENDING }),
  ];
});

const getters = [
  midgame("get_name()", {
    rule: "it must return name",
    expected: { returns: "Kim" },
    explains: ["name", "winner", "wording"],
  }),
  ...counts,
  ...GRIDS.flatMap(([grid, board]) =>
    [at(0, 1), at(1, 0), at(1, 1), at(4, 0), at(6, 2), at(7, 7)].map(({ row, col }) =>
      midgame(`get_${grid}_at(${row}, ${col})`, {
        rule: `it must return ${grid}[row][col]`,
        given: { a: row, b: col },
        expected: { returns: gridRows(board)[row]?.[col] ?? "" },
        explains: ["repeat", "grid-marks", ...SHOT],
      }),
    ),
  ),
];
/** What any function above them may do with a player. */
export const PLAYER_BASICS = [...POSITION_BASICS, ...getters];

const newPlayer = onPlayer(SEA, SEA, PLAYER_BASICS);

const printers = GRIDS.map(([grid, board]) =>
  midgame(`print_${grid}()`, {
    rule: `it must print ${grid}`,
    expected: { prints: drawGrid(RULES, "", board) },
    explains: ["grid-marks", "hidden-ships", "grids-due", "fleet"],
    headers: "current",
  }),
);

const notHit = [at(0, 0), at(4, 0), at(1, 1), at(0, 4)].map((square) =>
  midgame(`position_not_hit(${cppPosition(square)})`, {
    rule: "it must say whether no shot has fallen there on the player's own grid",
    given: position("pos", square),
    expected: { returns: !markAt(MIDGAME, square) },
    uses: PLAYER_BASICS,
    explains: ["repeat", "grid-marks", ...SHOT],
    headers: "older",
  }),
);

const EMPTY = gridRows(SEA).join("");
const initGrid = midgame("init_grid()", {
  rule: "it must empty both grids",
  expected: { "player.grid": EMPTY, "player.guess_grid": EMPTY },
});

export const NEW_PLAYERS = ["", "Kim"].map((name): Call => ({
  name: `Player::Player(${name && "string"})`,
  call: `Player(${name && `"${name}"`})`,
  rule: `a new player has ${name ? "its" : "an empty"} name, no ships and two empty grids`,
  given: { a: name },
  expected: playerFields("player", name),
  uses: [initGrid],
  // A game plays only with named players.
  explains: name ? undefined : [],
}));

export const ADDS = SHIPS.map(({ ship, basics, has }, count) =>
  onPlayer(waters(FLEET.slice(0, count)))(`add_ship(${cppShip(ship)})`, {
    rule: FLEET.includes(ship)
      ? "it must store the ship, count it and mark each of its squares"
      : "a sixth ship must change nothing",
    given: shipFields("ship", ship, 0),
    expected: playerFields("player", "Kim", waters(FLEET.slice(0, count + 1))),
    uses: [...PLAYER_BASICS, ...basics, ...has],
  }),
);

const congratulation = (size: number): string =>
  `Congratulations Kim! You sunk a ${shipName(size)}`;
const announce = (size: number): Call =>
  newPlayer(`announce_ship_sunk(${size})`, {
    rule: `it must print "${congratulation(size)}"`,
    given: { a: size },
    expected: { prints: congratulation(size) },
    explains: ["ship-name", "sinking", "name", "wording"],
  });

const ATTACK_RULES = {
  repeat: "a second shot at a square is told as a miss, and does no damage",
  miss: "a miss is told, and marked on both grids",
  hit: "a hit is told, marked on both grids and counted once against its ship",
  sunk: "a ship's last hit is told, marked and announced, and one ship fewer remains",
};

function attack(target: Board, square: Square): Call {
  const { result, length, repeat } = resolveShot(target, square);
  const [after, index] = [shoot(target, square), squareIndex(RULES.size, square)];
  const ships = SHIPS.filter(({ ship }) => shipsOf(target).includes(ship));
  const shipCalls = ships.flatMap(({ ship, basics, has, damage }) => [
    ...has.slice(index, index + 1),
    ...(covers(ship, square)
      ? [...basics, ...damage.flat()]
      : (damage[hitsOn(target, ship)] ?? [])),
  ]);
  const told = `Kim ${formatSquare(RULES, square)} ${result === "miss" ? "miss" : "hit"}\n`;
  const ask = onPlayer(OTHERS, target, PLAYER_BASICS);
  return ask(`attack(opponent, ${cppPosition(square)})`, {
    rule: ATTACK_RULES[repeat ? "repeat" : result],
    where: ships.length < FLEET.length ? "against fewer than five ships" : "",
    given: position("pos", square),
    expected: {
      prints: told + (length ? congratulation(length) : ""),
      ...playerFields("opponent", "CPU", after, OTHERS),
      ...playerFields("player", "Kim", OTHERS, after),
      // The contract does not say whether a hit square that is shot again keeps its mark.
      ...(repeat && shipAt(target, square) && { "opponent.grid": /^/, "player.guess_grid": /^/ }),
    },
    uses: [write(square), ...notHit, ...shipCalls, ...(length ? [announce(length)] : [])],
    olderLeaveWordsOpen: true,
    ...(repeat && { explains: ["repeat", ...SHOT], headers: "current" }),
  });
}

const VOLLEY = [at(4, 0), at(0, 2), ...FLEET.flatMap(shipSquares), at(6, 6)];
const attacks = [
  ...VOLLEY.map((square, index) => attack(waters(FLEET, VOLLEY.slice(0, index)), square)),
  // The unused ships of a small fleet all lie at row 0 and column 0.
  ...[FLEET.slice(0, 2), FLEET.slice(1, 3)].map((ships) => attack(waters(ships), at(0, 0))),
  ...[at(4, 0), at(2, 1), at(0, 1)].map((square) => attack(MIDGAME, square)),
];

const list = (ships: readonly Ship[], first = formatSquare, second = first): string =>
  ships.map(({ start, end }) => `${first(RULES, start)} ${second(RULES, end)}\n`).join("");

function load(file: string, ships: readonly Ship[], text: string): Call {
  const count = text.split("\n").filter(Boolean).length;
  const made = SHIPS.slice(0, count).flatMap(({ basics }) => basics);
  return newPlayer(`load_grid_file("${file}")`, {
    rule: "it must add the file's ships, five at most, and return true if the file opens",
    given: { a: file },
    files: { [file]: text },
    expected: { ...playerFields("player", "Kim", waters(ships)), returns: true },
    uses: [...fileReads(text), ...made, ...ADDS.slice(0, count)],
  });
}

export const LOAD_FIVE = load("five-ships.txt", FLEET, list(FLEET));
export const LOAD_TWO = load("two-ships.txt", TWO, list(TWO));
export const FAILED_LOADS = ["missing.txt", ""].map((file) =>
  newPlayer(`load_grid_file("${file}")`, {
    rule: "it must add nothing and return false if the file does not open",
    given: { a: file },
    expected: { returns: false },
    uses: fileReads(""),
    explains: ["random-fleet", "fleet"],
  }),
);
const loads = [
  LOAD_FIVE,
  load("no-brackets.txt", FLEET, list(FLEET, squareWord)),
  load("both-formats.txt", FLEET, list(TWO, squareWord) + list(FLEET.slice(2))),
  LOAD_TWO,
  load("six-ships.txt", FLEET, list([...FLEET, SIXTH])),
  load("no-last-newline.txt", FLEET, list(FLEET, squareWord).trimEnd()),
  load("two-ships-no-last-newline.txt", TWO, list(TWO).trimEnd()),
  load("blank-last-line.txt", TWO, `${list(TWO)}\n`),
  load("both-formats-in-a-line.txt", FLEET, list(FLEET, squareWord, formatSquare)),
  onlyCurrent(load("lower-case.txt", FLEET, lower(list(FLEET)))),
  onlyCurrent(load("empty.txt", [], "")),
  ...FAILED_LOADS,
];

const announcements = [2, 3, 4, 5].map(announce);
export const PLAYER = [
  NEW_PLAYERS,
  initGrid,
  getters,
  ADDS,
  notHit,
  attacks,
  announcements,
  loads,
  printers,
].flat();
