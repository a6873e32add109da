/** What the EECS 183 specification and headers ask of each function, as calls and their results. */

import type { Ship, Square } from "../../../machines/events.ts";
import { drawGrid } from "../../dialogues/eecs183-text.ts";
import { gridRows, SYMBOLS } from "../../game/grids.ts";
import {
  emptyBoard,
  markAt,
  resolveShot,
  shipAt,
  withoutShips,
  type Board,
} from "../../rules/board.ts";
import { ruleSets } from "../../rules/presets.ts";
import { covers, formatShip, shipLength, shipName, shipSquares } from "../../rules/ship.ts";
import {
  formatSquare,
  isOnBoard,
  parseSquare,
  squareAt,
  squareIndex,
  squareWord,
} from "../../rules/square.ts";
import type { Check } from "../checks.ts";
import type { Call, Fields } from "./calls.ts";

type Expected = Call["expected"];

const RULES = ruleSets.eecs183;
const LAST = RULES.size - 1;
const at = (row: number, col: number): Square => ({ row, col });
const SQUARES = Array.from({ length: RULES.size ** 2 }, (_, index) => squareAt(RULES.size, index));
/** One in each row and each column. */
const SAMPLE = SQUARES.filter(({ row, col }) => col === (3 * row + 1) % RULES.size);
/** Every length and direction, with ships that touch each other and the corners. */
const FLEET: readonly Ship[] = [
  { start: at(0, 0), end: at(0, 1) },
  { start: at(1, 1), end: at(3, 1) },
  { start: at(7, 7), end: at(7, 3) },
  { start: at(5, 7), end: at(2, 7) },
  { start: at(5, 2), end: at(5, 4) },
];
const SIXTH: Ship = { start: at(2, 3), end: at(2, 4) };

const SHOT: Check[] = ["result", "sinking", "turn-order"];
const PLACING: Check[] = ["fleet", "grid-marks", ...SHOT];
const PLACE: Check[] = ["square", "attack", "computer-shot", "ship-name", ...PLACING];
export const ENDING: Check[] = ["early-end", "late-end", "winner"];

const within = (owner: string, fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [`${owner}.${key}`, value]));
const position = (owner: string, { row, col }: Square): Fields => within(owner, { row, col });
const cppPosition = ({ row, col }: Square): string => `Position(${row}, ${col})`;
const cppShip = ({ start, end }: Ship): string =>
  `Ship(${cppPosition(start)}, ${cppPosition(end)})`;

/** Makes calls of an object's methods. A member that `result` does not name must stay as it was. */
function methodsOf(
  scene: Omit<Call, "name" | "rule" | "call" | "expected">,
  owner: string,
  type: string,
) {
  return (
    method: string,
    args: string,
    rule: string,
    result: Expected,
    more?: Partial<Call>,
  ): Call => ({
    ...scene,
    name: `${type}::${method}`,
    call: `${owner}.${method}(${args})`,
    rule,
    ...more,
    given: { ...scene.given, ...more?.given },
    uses: [...(scene.uses ?? []), ...(more?.uses ?? [])],
    expected: { ...result, ...without(scene.given ?? {}, Object.keys(result)) },
  });
}

function without(fields: Expected, keys: readonly string[]): Expected {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
}

// Position

const clamp = (value: number): number => Math.min(Math.max(value, 0), LAST);

/** A game checks its moves first, so it never shows what happens off the board. */
function landing({ row, col }: Square, rule: string): Pick<Call, "rule" | "explains" | "expected"> {
  const expected = position("pos", at(clamp(row), clamp(col)));
  const [line, value] = row === clamp(row) ? ["column", col] : ["row", row];
  if (value === clamp(value)) return { rule, expected, explains: PLACE };
  return { rule: `a ${line} past the edge must become ${clamp(value)}`, expected, explains: [] };
}

const checkRange = (value: number): Call => ({
  name: "Position::check_range",
  call: `check_range(${value})`,
  rule: `it must return the nearest number from 0 to ${LAST}`,
  given: { a: value },
  expected: { returns: clamp(value) },
  explains: value === clamp(value) ? PLACE : [],
});

const onPosition = (square: Square, uses: Call[] = []) =>
  methodsOf(
    {
      before: [`Position pos(${square.row}, ${square.col});`],
      where: `for ${cppPosition(square)}`,
      given: position("pos", square),
      uses: [checkRange(square.row), checkRange(square.col), ...uses],
      explains: PLACE,
    },
    "pos",
    "Position",
  );

const getters = (square: Square): Call[] => [
  onPosition(square)("get_row", "", "it must return the row", { returns: square.row }),
  onPosition(square)("get_col", "", "it must return the column", { returns: square.col }),
];

const setters = ({ row, col }: Square): Call[] =>
  (["row", "col"] as const).map((line) => {
    const [from, value] = [at(3, 4), { row, col }[line]];
    const { expected, ...rest } = landing(
      { ...from, [line]: value },
      `it must set ${line}, and nothing else`,
    );
    const more = { ...rest, given: { a: value }, uses: [checkRange(value)] };
    return onPosition(from)(`set_${line}`, `${value}`, rest.rule, expected, more);
  });

const fromNumbers = (square: Square): Call => ({
  name: "Position::Position(int, int)",
  call: cppPosition(square),
  given: { a: square.row, b: square.col },
  uses: [checkRange(square.row), checkRange(square.col), ...setters(square)],
  ...landing(square, "it must keep the row and the column that it is given"),
});

const wordOf = ({ row, col }: Square): string => `${row + 1}${String.fromCharCode(65 + col)}`;

function fromLetters(square: Square, spell: (text: string) => string = String): Call {
  const [a = "", b = ""] = spell(wordOf(square));
  const made = fromNumbers(square);
  return {
    name: "Position::Position(char, char)",
    call: `Position('${a}', '${b}')`,
    given: { a, b },
    uses: [...(made.uses ?? []), made],
    ...landing(square, "'1' is row 0, and 'A' or 'a' is column 0"),
  };
}

const lower = (text: string): string => text.toLowerCase();
const bracketed = (word: string): string => `(${word[0]},${word[1]})`;

function read(text: string, uses: Call[], result: ReturnType<typeof landing>): Call {
  return {
    name: "Position::read",
    before: ["Position pos;", `istringstream in(${JSON.stringify(text)});`],
    call: "pos.read(in)",
    where: `on reading ${JSON.stringify(text)}`,
    given: { in: text, ...position("pos", at(3, 4)) },
    uses,
    ...result,
  };
}

function reads(square: Square, spell: (text: string) => string = String): Call[] {
  const made = fromLetters(square, spell);
  const result = landing(square, "both 1A and (1,A), in either case, are row 0 and column 0");
  const word = spell(wordOf(square));
  return [word, bracketed(word)].map((text) => read(text, [...(made.uses ?? []), made], result));
}

const write = (square: Square): Call =>
  onPosition(square, getters(square))(
    "write",
    "out",
    "it must write (row,col) to its stream, from (1,A) to (8,H)",
    { writes: formatSquare(RULES, square) },
    {
      before: [`Position pos(${square.row}, ${square.col});`, "ostringstream out;"],
      explains: ["square", "attack", "computer-shot", "wording"],
    },
  );

const ORIGIN: Call = {
  name: "Position::Position()",
  call: "Position()",
  uses: [fromNumbers(at(0, 0)), ...setters(at(0, 0))],
  ...landing(at(0, 0), "it must be row 0 and column 0"),
  explains: [],
};
/** What any function may do with positions on the board. */
const POSITIONS = [
  ...SAMPLE.flatMap((square) => [...getters(square), ...setters(square), fromNumbers(square)]),
  ORIGIN,
];
const OFF_BOARD = [at(8, 0), at(0, 8), at(-1, 2), at(2, 25)];

// Ship

function shipFields(owner: string, ship: Ship, hits: number): Fields {
  const ends = { ...position("start", ship.start), ...position("end", ship.end) };
  return within(owner, { ...ends, size: shipLength(ship), num_hits: hits });
}

const onShip = (ship: Ship, uses: Call[], hits = 0) =>
  methodsOf(
    {
      before: [`Ship ship = ${cppShip(ship)};`, ...Array<string>(hits).fill("ship.hit();")],
      where: `for the ship ${formatShip(RULES, ship)}${hits > 0 ? ` after ${hits} of its ${shipLength(ship)} hits` : ""}`,
      given: shipFields("ship", ship, hits),
      uses: [...POSITIONS, ...uses],
      explains: PLACING,
    },
    "ship",
    "Ship",
  );

/** Every call of a Ship function for one ship. */
function shipCalls(ship: Ship) {
  const size = shipLength(ship);
  const ends = (["start", "end"] as const).map((end) =>
    onShip(ship, [])(`get_${end}`, "", `it must return the ${end}`, position("result", ship[end])),
  );
  const isHorizontal = onShip(ship, ends)(
    "is_horizontal",
    "",
    "a ship is horizontal if its ends share a row",
    {
      returns: ship.start.row === ship.end.row,
    },
  );
  const sizing: Check[] = ["ship-name", ...PLACING];
  const getSize = onShip(ship, [...ends, isHorizontal])(
    "get_size",
    "",
    "it must return the size",
    { returns: size },
    { explains: sizing },
  );
  const looks = [...ends, isHorizontal, getSize];
  const made: Call = {
    name: "Ship::Ship(Position, Position)",
    call: cppShip(ship),
    rule: "a new ship has the ends that it is given, no hits, and a size that counts both ends",
    given: { ...position("pos", ship.start), ...position("end", ship.end) },
    expected: shipFields("ship", ship, 0),
    uses: [...POSITIONS, ...looks],
    explains: sizing,
  };
  const has = SQUARES.map((square) => {
    const returns = covers(ship, square);
    const rule = returns
      ? "a ship has each position between its ends, whichever comes first"
      : "a ship has no position but those between its ends";
    return onShip(ship, looks)(
      "has_position",
      cppPosition(square),
      rule,
      { returns },
      { given: position("pos", square) },
    );
  });
  const damage = Array.from({ length: size + 1 }, (_, hits) => {
    const more = { explains: ["sinking" as const] };
    const sunk = onShip(ship, [getSize], hits)(
      "has_sunk",
      "",
      "a ship has sunk when its hits equal its size",
      { returns: hits === size },
      more,
    );
    const rule = hits < size ? "it must add one hit" : "a ship takes no more hits than its size";
    const result = { "ship.num_hits": Math.min(hits + 1, size) };
    return [sunk, onShip(ship, [getSize, sunk], hits)("hit", "", rule, result, more)];
  });
  return { ship, looks, made, has, damage };
}

const NO_SHIP: Call = {
  name: "Ship::Ship()",
  call: "Ship()",
  rule: "it must start and end at row 0 and column 0, with size 0 and no hits",
  expected: { ...shipFields("ship", { start: at(0, 0), end: at(0, 0) }, 0), "ship.size": 0 },
  uses: POSITIONS,
  explains: [],
};

// Player

/** A player's own waters, and its guesses at the other's. */
interface Side {
  readonly name: string;
  readonly own: Board;
  readonly guesses: Board;
}

const SEA = emptyBoard(RULES.size);
const waters = (ships: readonly Ship[], shots: readonly Square[] = []): Board =>
  shots.reduce(shoot, { ...SEA, ships });
const side = (name: string, own = SEA, other = SEA): Side => ({
  name,
  own,
  guesses: withoutShips(other),
});

function shoot(board: Board, square: Square): Board {
  const mark = markAt(board, square) ?? (shipAt(board, square) ? "hit" : "miss");
  return { ...board, marks: board.marks.with(squareIndex(board.size, square), mark) };
}

const hitsOn = (board: Board, ship: Ship): number =>
  shipSquares(ship).filter((square) => markAt(board, square)).length;
const afloat = (board: Board): number =>
  (board.ships ?? []).filter((ship) => hitsOn(board, ship) < shipLength(ship)).length;

function playerFields(owner: string, { name, own, guesses }: Side): Fields {
  const ships = (own.ships ?? []).map((ship, index) =>
    shipFields(`ships[${index}]`, ship, hitsOn(own, ship)),
  );
  return within(owner, {
    name,
    num_ships: ships.length,
    remaining_ships: afloat(own),
    grid: gridRows(own).join(""),
    guess_grid: gridRows(guesses).join(""),
    ...Object.assign({}, ...ships),
  });
}

/** The statements that make `player` and `opponent` with these waters. */
function cppPlayers(own: Board, other: Board | null): string[] {
  const make = (owner: string, name: string, { ships }: Board): string[] => [
    `Player ${owner}("${name}");`,
    ...(ships ?? []).map((ship) => `${owner}.add_ship(${cppShip(ship)});`),
  ];
  const fire = (owner: string, target: string, board: Board): string[] =>
    SQUARES.filter((square) => markAt(board, square)).map(
      (square) => `${owner}.attack(${target}, ${cppPosition(square)});`,
    );
  if (!other) return make("player", "Kim", own);
  const shots = [...fire("player", "opponent", other), ...fire("opponent", "player", own)];
  return [...make("player", "Kim", own), ...make("opponent", "CPU", other), ...shots];
}

function onPlayer(own: Board, other: Board | null, uses: readonly Call[] = []) {
  const given = {
    ...playerFields("player", side("Kim", own, other ?? SEA)),
    ...(other && playerFields("opponent", side("CPU", other, own))),
  };
  return methodsOf({ before: cppPlayers(own, other), given, uses }, "player", "Player");
}

/** The fleet file's forms, from the most ordinary. */
function fleetFiles(): { file: string; ships: readonly Ship[]; text: string; isNew?: true }[] {
  const [bare, brackets] = [squareWord, formatSquare];
  const list = (ships: readonly Ship[], first = brackets, second = first): string =>
    ships.map(({ start, end }) => `${first(RULES, start)} ${second(RULES, end)}\n`).join("");
  const [two, rest] = [FLEET.slice(0, 2), FLEET.slice(2)];
  return [
    { file: "five-ships.txt", ships: FLEET, text: list(FLEET) },
    { file: "no-brackets.txt", ships: FLEET, text: list(FLEET, bare) },
    { file: "both-formats.txt", ships: FLEET, text: list(two, bare) + list(rest) },
    { file: "two-ships.txt", ships: two, text: list(two) },
    { file: "six-ships.txt", ships: FLEET, text: list([...FLEET, SIXTH]) },
    { file: "no-last-newline.txt", ships: FLEET, text: list(FLEET, bare).trimEnd() },
    { file: "two-ships-no-last-newline.txt", ships: two, text: list(two).trimEnd() },
    { file: "blank-last-line.txt", ships: two, text: `${list(two)}\n` },
    { file: "both-formats-in-a-line.txt", ships: FLEET, text: list(FLEET, bare, brackets) },
    { file: "lower-case.txt", ships: FLEET, text: lower(list(FLEET)), isNew: true },
    { file: "empty.txt", ships: [], text: "", isNew: true },
  ];
}

/** How read must treat a file. No contract says so, so it is judged only to explain a wrong load. */
function fileReads(text: string): Call[] {
  const words = text.split(/\s+/).filter(Boolean);
  const rule = "it must read one position of a file, and leave the next";
  const each = words.flatMap((word) => {
    const square = parseSquare(RULES, word) ?? at(0, 0);
    const spell = word === lower(word) ? lower : String;
    const { expected } = landing(square, rule);
    const alone = reads(square, spell)[word.length > 2 ? 1 : 0] as Call;
    const result = { rule, expected: { ...expected, "next word": "2B" }, explains: PLACING };
    return [fromLetters(square, spell), alone, read(`\n${word} 2B`, [alone], result)];
  });
  const ending = { rule: "it must return at the end of a file", expected: {}, explains: PLACING };
  return [...each, read("\n", [], ending)];
}

/** Older headers promise less: what `isNew` or `ifNew` marks is then not judged. */
export function contracts(isOlder: boolean): Call[] {
  const ifNew = <T>(items: T[]): T[] => (isOlder ? [] : items);
  const ships = [...FLEET, SIXTH].map(shipCalls);
  const fleet = ships.slice(0, FLEET.length);

  const positions = [
    ...[0, 1, 6, 7, 8, 9, 100, -1, -10].map(checkRange),
    ...POSITIONS,
    ...[...OFF_BOARD, at(2, -1)].flatMap((square) => [...setters(square), fromNumbers(square)]),
    ...SAMPLE.flatMap((square) => [fromLetters(square), ...reads(square), write(square)]),
    ...ifNew(
      [...SAMPLE, ...OFF_BOARD].flatMap((square) =>
        [String, lower].flatMap((spell) => [fromLetters(square, spell), ...reads(square, spell)]),
      ),
    ),
  ];

  // Under way, with one ship sunk; lost; and not yet begun.
  const MIDGAME = waters(FLEET, [at(0, 0), at(0, 1), at(2, 1), at(4, 0)]);
  const GUESSED = waters(FLEET, [at(1, 1), at(6, 2)]);
  const LOST = waters(FLEET.slice(0, 1), [at(0, 0), at(0, 1)]);
  const states = [MIDGAME, LOST, SEA, waters(FLEET), waters(FLEET.slice(0, 1))];
  const counts = states.flatMap((own) => {
    const ask = onPlayer(own, GUESSED);
    const [count, left] = [own.ships?.length ?? 0, afloat(own)];
    const where = `with ${left} of ${count} ships afloat`;
    const remaining = ask(
      "get_remaining_ships",
      "",
      "it must return remaining_ships",
      { returns: left },
      { where, explains: ENDING },
    );
    return [
      ask(
        "get_name",
        "",
        "it must return the name",
        { returns: "Kim" },
        { explains: ["name", "winner", "wording"] },
      ),
      ask(
        "get_num_ships",
        "",
        "it must return num_ships",
        { returns: count },
        { where, explains: PLACING },
      ),
      remaining,
      ask(
        "destroyed",
        "",
        "a player is destroyed when no ship remains",
        { returns: left === 0 },
        { where, uses: [remaining], explains: ENDING },
      ),
    ];
  });
  const ask = onPlayer(MIDGAME, GUESSED);
  const grids = { grid: MIDGAME, guess_grid: withoutShips(GUESSED) };
  const peeks = Object.entries(grids).flatMap(([grid, board]) =>
    [at(0, 1), at(1, 0), at(1, 1), at(4, 0), at(6, 2), at(7, 7)].map(({ row, col }) =>
      ask(
        `get_${grid}_at`,
        `${row}, ${col}`,
        `it must return ${grid}[row][col]`,
        { returns: gridRows(board)[row]?.[col] ?? "" },
        { given: { a: row, b: col }, explains: ["repeat", "grid-marks", ...SHOT] },
      ),
    ),
  );
  const printing = Object.entries(grids).map(([grid, board]) =>
    ask(
      `print_${grid}`,
      "",
      `it must print ${grid}`,
      { prints: drawGrid(RULES, "", board) },
      { explains: ["grid-marks", "hidden-ships", "grids-due", "fleet"] },
    ),
  );
  const looks = [
    ...POSITIONS,
    ...counts.filter(({ name }) => name !== "Player::destroyed"),
    ...peeks,
  ];
  const untried = [at(0, 0), at(4, 0), at(1, 1), at(0, 4)].map((square) =>
    ask(
      "position_not_hit",
      cppPosition(square),
      "it must say whether no shot has fallen there on the player's own grid",
      { returns: !markAt(MIDGAME, square) },
      { given: position("pos", square), uses: looks, explains: ["repeat", "grid-marks", ...SHOT] },
    ),
  );

  const calm = SYMBOLS.water.repeat(SQUARES.length);
  const initGrid = ask("init_grid", "", "it must empty both grids", {
    "player.grid": calm,
    "player.guess_grid": calm,
  });
  const newPlayers = ["", "Kim"].map((name): Call => ({
    name: `Player::Player(${name && "string"})`,
    call: `Player(${name && `"${name}"`})`,
    rule: `a new player has ${name ? "its" : "an empty"} name, no ships and two empty grids`,
    given: { a: name },
    expected: playerFields("player", side(name)),
    uses: [initGrid, NO_SHIP],
    // A game plays only with named players.
    ...(name ? {} : { explains: [] }),
  }));

  const adds = ships.map(({ ship, looks: shipLooks, made, has }, count) => {
    const rule =
      count < FLEET.length
        ? "it must store the ship, count it and mark each of its squares"
        : "a sixth ship must change nothing";
    const after = playerFields("player", side("Kim", waters(FLEET.slice(0, count + 1))));
    const uses = [...looks, ...shipLooks, made, ...has];
    return onPlayer(waters(FLEET.slice(0, count)), null, uses)(
      "add_ship",
      cppShip(ship),
      rule,
      after,
      { given: shipFields("ship", ship, 0) },
    );
  });

  const congratulation = (size: number): string =>
    `Congratulations Kim! You sunk a ${shipName(size)}\n`;
  const announce = (size: number): Call =>
    onPlayer(SEA, null, looks)(
      "announce_ship_sunk",
      `${size}`,
      `it must print ${JSON.stringify(congratulation(size).trim())}`,
      { prints: congratulation(size) },
      { given: { a: size }, explains: ["ship-name", "sinking", "name", "wording"] },
    );

  function attack(before: Board, square: Square): Call {
    const { result, length, repeat } = resolveShot(before, square);
    const [after, own] = [shoot(before, square), GUESSED];
    const index = squareIndex(RULES.size, square);
    const rule = repeat
      ? "a second shot at a square is told as a miss, and does no damage"
      : {
          miss: "a miss is told, and marked on both grids",
          hit: "a hit is told, marked on both grids and counted once against its ship",
          sunk: "a ship's last hit is told, marked and announced, and one ship fewer remains",
        }[result];
    const uses = [
      ...looks,
      write(square),
      ...(isOlder ? untried : []),
      ...fleet
        .slice(0, before.ships?.length)
        .flatMap(({ ship, has, damage, looks: shipLooks }) => [
          ...has.slice(index, index + 1),
          ...(covers(ship, square)
            ? [...shipLooks, ...damage.flat()]
            : (damage[hitsOn(before, ship)] ?? [])),
        ]),
      ...(length ? [announce(length)] : []),
    ];
    const prints = `Kim ${formatSquare(RULES, square)} ${result === "miss" ? "miss" : "hit"}\n${length ? congratulation(length) : ""}`;
    const changes = {
      ...(isOlder ? {} : { prints }),
      ...playerFields("opponent", side("CPU", after, own)),
      ...playerFields("player", side("Kim", own, after)),
    };
    const call = onPlayer(own, before, uses)(
      "attack",
      `opponent, ${cppPosition(square)}`,
      rule,
      changes,
      {
        given: position("pos", square),
        where: before.ships?.length === FLEET.length ? "" : "against fewer than five ships",
        ...(repeat && { explains: ["repeat", ...SHOT] }),
      },
    );
    // The contract does not say whether a hit square that is shot again keeps its mark.
    const open = repeat && shipAt(before, square) ? ["opponent.grid", "player.guess_grid"] : [];
    return { ...call, expected: without(call.expected, open) };
  }
  const volley = [at(4, 0), at(0, 2), ...FLEET.flatMap(shipSquares), at(6, 6)];
  const attacks = [
    ...volley.map((square, index) => attack(waters(FLEET, volley.slice(0, index)), square)),
    ...[at(0, 0), at(0, 1), at(4, 0)].map((square) => attack(waters(FLEET.slice(0, 2)), square)),
    attack(waters([SIXTH]), at(0, 0)),
    ...ifNew([at(4, 0), at(2, 1), at(0, 1)].map((square) => attack(MIDGAME, square))),
  ];

  const load = (file: string, rule: string, result: Expected, more: Partial<Call>): Call =>
    onPlayer(SEA, null, looks)("load_grid_file", `"${file}"`, rule, result, {
      ...more,
      given: { a: file },
    });
  const loads = fleetFiles()
    .filter(({ isNew }) => !(isNew && isOlder))
    .map(({ file, ships: listed, text }) => {
      const after = { ...playerFields("player", side("Kim", waters(listed))), returns: true };
      const count = text.split("\n").filter(Boolean).length;
      const uses = [
        ...fileReads(text),
        ...ships.slice(0, count).map(({ made }) => made),
        ...adds.slice(0, count),
      ];
      return load(
        file,
        "it must add the file's ships, five at most, and return true if the file opens",
        after,
        { files: { [file]: text }, uses },
      );
    });
  const failedLoads = ["missing.txt", ""].map((file) =>
    load(
      file,
      "it must add nothing and return false if the file does not open",
      { returns: false },
      { explains: ["random-fleet", "fleet"], uses: fileReads("") },
    ),
  );

  // Game

  const [five, other] = [loads[0], loads[3]] as [Call, Call];
  function newGame(files: readonly [Call | string, Call | string]): Call {
    const seats = files.map((file, seat) => {
      const [name, owner] = [seat === 0 ? "Kim" : "CPU", `game.p${seat + 1}`];
      if (typeof file === "string") {
        const expected = { [`${owner}.name`]: name, [`${owner}.num_ships`]: /^[1-5]$/ };
        return {
          file,
          expected,
          prints: `Generating random grid for ${name}\n`,
          uses: [...failedLoads, ...adds],
        };
      }
      const expected = playerFields(
        owner,
        side(name, waters(file === five ? FLEET : FLEET.slice(0, 2))),
      );
      return { file: String(file.given?.a), expected, prints: "", uses: [file] };
    });
    const [a = "", b = ""] = seats.map(({ file }) => file);
    const prints = seats.map((seat) => seat.prints).join("");
    return {
      name: "Game::Game(Player, string, Player, string)",
      call: `Game(Player("Kim"), "${a}", Player("CPU"), "${b}")`,
      rule: "each fleet comes from its own file, and is random, and said to be, only if that is unnamed or does not open",
      given: {
        a,
        b,
        ...playerFields("player", side("Kim")),
        ...playerFields("opponent", side("CPU")),
      },
      files: Object.assign(
        {},
        ...files.map((file) => (typeof file === "string" ? {} : file.files)),
      ),
      expected: Object.assign(isOlder ? {} : { prints }, ...seats.map(({ expected }) => expected)),
      uses: [...newPlayers, ...looks, ...seats.flatMap(({ uses }) => uses)],
      explains: ["random-fleet", "fleet"],
    };
  }
  const unread = ["", ...ifNew(["missing.txt"])];
  const newGames = [
    newGame([five, other]),
    newGame([other, five]),
    ...unread.flatMap((file) => [
      newGame([five, file]),
      newGame([file, five]),
      newGame([file, file]),
    ]),
  ];
  const noGame: Call = {
    name: "Game::Game()",
    call: "Game()",
    rule: "both players must be as Player() makes them",
    expected: { ...playerFields("game.p1", side("")), ...playerFields("game.p2", side("")) },
    uses: newPlayers,
    explains: [],
  };

  const players = { p1: side("Kim", waters(FLEET)), p2: side("CPU", waters(FLEET.slice(0, 2))) };
  const onGame = methodsOf(
    {
      before: [`Game game = ${newGames[0]?.call};`],
      files: { ...five.files, ...other.files },
      given: { ...playerFields("game.p1", players.p1), ...playerFields("game.p2", players.p2) },
      uses: looks,
    },
    "game",
    "Game",
  );
  const gets = Object.entries(players).map(([member, player]) =>
    onGame(`get_${member}`, "", `it must return ${member}`, playerFields("result", player), {
      explains: [],
    }),
  );
  const prompts = ["3f", "12B"].map((move) =>
    onGame(
      "get_move",
      '"Kim"',
      'it must print "Kim enter your move:" and return the move unchecked',
      { returns: new RegExp(`^${move}$`, "i"), prints: "Kim enter your move: " },
      {
        given: { a: "Kim", cin: `${move}\n1A\n` },
        uses: gets,
        explains: ["invalid-move", "valid-move", "square", "name", "wording"],
      },
    ),
  );
  const moves = [
    ...SAMPLE.map(wordOf),
    ...ifNew(SAMPLE.map(wordOf).map(lower)),
    "9A",
    "0A",
    "1I",
    "1i",
    "1@",
    "1`",
    "A1",
    "11",
    "1",
    "10A",
    "1AA",
    "(1,A)",
    "",
  ];
  const checks = moves.map((move) => {
    const square = move.length === 2 ? parseSquare(RULES, move) : null;
    const isValid = square !== null && isOnBoard(RULES.size, square);
    const prints = isValid
      ? ""
      : `Kim you entered an invalid ${move.length === 2 ? "position" : "input"}`;
    const rule = isValid
      ? "a move from 1A to 8H, in either case, is valid and prints nothing"
      : `a move ${move.length === 2 ? "off the board" : "that is not two characters long"} is invalid, and prints "${prints}"`;
    return onGame(
      "check_valid_move",
      `"${move}"`,
      rule,
      { returns: isValid, prints },
      {
        given: { a: move },
        uses: [...gets, ...(isValid ? [fromLetters(square, () => move)] : [])],
        explains: move === "" ? [] : isValid ? ["valid-move"] : ["invalid-move", "name"],
      },
    );
  });

  return [
    ...positions,
    NO_SHIP,
    ...fleet.flatMap(({ looks, made, has, damage }) => [made, ...looks, ...has, ...damage.flat()]),
    ...[...newPlayers, initGrid, ...counts, ...peeks, ...adds, ...(isOlder ? untried : printing)],
    ...[...attacks, ...[2, 3, 4, 5].map(announce), ...loads, ...failedLoads],
    ...[noGame, ...newGames, ...gets, ...prompts, ...checks],
  ];
}
