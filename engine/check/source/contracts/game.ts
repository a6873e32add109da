/** The contracts of EECS 183's Game. Whole games judge Game::start. */

import { isOnBoard, parseSquare, squareWord } from "../../../rules/square.ts";
import type { Call } from "../calls.ts";
import {
  ADDS,
  FAILED_LOADS,
  LOAD_FIVE,
  LOAD_TWO,
  NEW_PLAYERS,
  PLAYER_BASICS,
  playerFields,
  TWO,
  waters,
} from "./player.ts";
import { fromLetters } from "./position.ts";
import { FLEET, lower, methodsOf, onlyCurrent, RULES, SAMPLE } from "./common.ts";

const FILES = new Map([
  ["five-ships.txt", { ships: FLEET, load: LOAD_FIVE }],
  ["two-ships.txt", { ships: TWO, load: LOAD_TWO }],
]);

type Start = Pick<Call, "files" | "expected"> & { prints: string; uses: Call[] };

function seat(owner: string, name: string, fileName: string): Start {
  const file = FILES.get(fileName);
  if (file)
    return {
      files: file.load.files,
      prints: "",
      expected: playerFields(owner, name, waters(file.ships)),
      uses: [file.load],
    };
  const expected = { [`${owner}.name`]: name, [`${owner}.num_ships`]: /^[1-5]$/ };
  return {
    prints: `Generating random grid for ${name}\n`,
    expected,
    uses: [...FAILED_LOADS, ...ADDS],
  };
}

function newGame(a: string, b: string): Call {
  const [p1, p2] = [seat("game.p1", "Kim", a), seat("game.p2", "CPU", b)];
  return {
    name: "Game::Game(Player, string, Player, string)",
    call: `Game(Player("Kim"), "${a}", Player("CPU"), "${b}")`,
    rule: "a fleet is random, and said to be, only if its own file is unnamed or does not open",
    given: { a, b, ...playerFields("player", "Kim"), ...playerFields("opponent", "CPU") },
    files: { ...p1.files, ...p2.files },
    expected: { prints: p1.prints + p2.prints, ...p1.expected, ...p2.expected },
    uses: [...NEW_PLAYERS, ...PLAYER_BASICS, ...p1.uses, ...p2.uses],
    explains: ["random-fleet", "fleet"],
    olderLeaveWordsOpen: true,
  };
}

const withUnread = (file: string): Call[] => [
  newGame("five-ships.txt", file),
  newGame(file, "five-ships.txt"),
  newGame(file, file),
];

const loaded = newGame("five-ships.txt", "two-ships.txt");
const PLAYERS = [
  ["p1", "Kim", waters(FLEET)],
  ["p2", "CPU", waters(TWO)],
] as const;
const ask = methodsOf("Game", "game", {
  before: [`Game game = ${loaded.call};`],
  files: loaded.files,
  given: Object.assign(
    {},
    ...PLAYERS.map(([p, name, own]) => playerFields(`game.${p}`, name, own)),
  ),
  uses: PLAYER_BASICS,
});

const getters = PLAYERS.map(([p, name, own]) =>
  ask(`get_${p}()`, {
    rule: `it must return ${p}`,
    expected: playerFields("result", name, own),
    explains: [],
  }),
);

const getMove = (move: string): Call =>
  ask('get_move("Kim")', {
    rule: 'it must print "Kim enter your move:" and return the move unchecked',
    given: { a: "Kim", cin: `${move}\n1A\n` },
    expected: { returns: new RegExp(`^${move}$`, "i"), prints: "Kim enter your move: " },
    uses: getters,
    explains: ["invalid-move", "valid-move", "square", "name", "wording"],
  });

function checkMove(move: string): Call {
  const square = move.length === 2 ? parseSquare(RULES, move) : null;
  const isValid = square !== null && isOnBoard(RULES.size, square);
  const [kind, fault] =
    move.length === 2 ? ["position", "off the board"] : ["input", "not two characters long"];
  const prints = isValid ? "" : `Kim you entered an invalid ${kind}`;
  return ask(`check_valid_move("${move}")`, {
    rule: isValid
      ? "a move from 1A to 8H, in either case, is valid and prints nothing"
      : `a move that is ${fault} is invalid, and prints "${prints}"`,
    given: { a: move },
    expected: { returns: isValid, prints },
    uses: [...getters, ...(isValid ? [fromLetters(move)] : [])],
    explains: isValid ? ["valid-move"] : move === "" ? [] : ["invalid-move", "name"],
  });
}

const MOVES = SAMPLE.map((square) => squareWord(RULES, square));
const NO_MOVES = ["9A", "0A", "1I", "1i", "1@", "1`", "A1", "11", "1", "10A", "1AA", "(1,A)", ""];

export const GAME: readonly Call[] = [
  {
    name: "Game::Game()",
    call: "Game()",
    rule: "both players must be as Player() makes them",
    expected: { ...playerFields("game.p1", ""), ...playerFields("game.p2", "") },
    uses: NEW_PLAYERS,
    explains: [],
  },
  loaded,
  newGame("two-ships.txt", "five-ships.txt"),
  ...withUnread(""),
  ...withUnread("missing.txt").map(onlyCurrent),
  ...getters,
  ...["3f", "12B"].map(getMove),
  ...[...MOVES, ...NO_MOVES].map(checkMove),
  ...MOVES.map(lower).map(checkMove).map(onlyCurrent),
];
