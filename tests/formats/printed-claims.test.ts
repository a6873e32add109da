import { describe, expect, test } from "vitest";
import { asSeen, lineAt, lineNumberAt } from "../../engine/formats/printed/claims.ts";
import {
  findName,
  findTestMenu,
  readEecs183,
} from "../../engine/formats/printed/eecs183-claims.ts";
import { findMovers, readUmbc } from "../../engine/formats/printed/umbc-claims.ts";
import { ruleSets } from "../../engine/index.ts";

const facts = (claims) =>
  claims
    .slice(0, -1)
    .map((claim) => ({ ...claim, lead: undefined, start: undefined, end: undefined }));
const eecs = (text, name = "Kim") => facts(readEecs183(ruleSets.eecs183, text, name));
const umbc = (text, names) => facts(readUmbc(ruleSets.umbc, text, { names }));
const shot = (player, row, col, isHit) => ({ kind: "shot", player, square: { row, col }, isHit });
const drawn = (labels, rows, gap = " ") =>
  rows.map((row, at) => [labels[at], ...row].join(gap)).join("\n");

describe("eecs183", () => {
  const lines = [
    ["Kim enter your move: ", { kind: "prompt", player: 0 }],
    ["Enter CPU emulation move: ", { kind: "prompt", player: 1 }],
    ["Kim (3,F) hit", shot(0, 2, 5, true)],
    ["Kim(3,f)HIT!", shot(0, 2, 5, true)],
    ["CPU ( 8 , A )  miss .", shot(1, 7, 0, false)],
    ["Kim 3F miss", shot(0, 2, 5, false)],
    ["(3,F) hit", shot(1, 2, 5, true)],
    ["CPU (-10,70) miss", shot(1, -11, -1, false)],
    ["CPU (1,@) miss", shot(1, 0, -1, false)],
    ["Kim you entered an invalid input", { kind: "refusal", player: 0, isForLength: true }],
    ["CPU you entered invalid Position.", { kind: "refusal", player: 1, isForLength: false }],
    ["Congratulations Kim! You sunk a Destroyer", { kind: "sinking", player: 0, length: 2 }],
    ["Congrats CPU, you sank the carrier!", { kind: "sinking", player: 1, length: 5 }],
    ["You sunk a Cruiser", { kind: "sinking", player: null, length: null }],
    ["You received an attack at (2, D)", { kind: "attack", square: { row: 1, col: 3 } }],
    ["You recieved an attack at 2D", { kind: "attack", square: { row: 1, col: 3 } }],
    ["Game over, winner is Kim in 17 rounds", { kind: "ending", winner: 0, rounds: 17 }],
    ["Game over! The winner is CPU in 1 round.", { kind: "ending", winner: 1, rounds: 1 }],
    ["Game over, winner is No One in 20 rounds", { kind: "ending", winner: null, rounds: 20 }],
    ["Game over, winner is nobody in 20 rounds", { kind: "ending", winner: null, rounds: 20 }],
    [
      "Game over, winner is no one else in -1 rounds",
      { kind: "ending", winner: "other", rounds: -1 },
    ],
    ["Game over, the winner is CPU.", { kind: "ending", winner: 1 }],
    ["Game over! Kim wins!", { kind: "ending", winner: 0 }],
    ["Game over, winner is kim", { kind: "ending", winner: "other" }],
    ["Game over", { kind: "ending" }],
    ["Generating random grid for CPU", { kind: "random-fleet", player: 1 }],
    ["Generating a random grid for", { kind: "random-fleet", player: null }],
    ["Choice -->", { kind: "menu" }],
    ["Under Construction!", { kind: "not-offered" }],
    ["Starting game with EASY AI", { kind: "start", opponent: "easy" }],
    ["Starting game with CPU EMULATION.", { kind: "start", opponent: "cpu" }],
    ["Thanks for playing!", { kind: "farewell" }],
  ];

  test.each(lines)("%s", (line, fact) => {
    expect(eecs(line)).toEqual([fact]);
    const [claim] = readEecs183(ruleSets.eecs183, `> ${line}`, "Kim");
    expect(claim).toMatchObject({ lead: 0, start: 2, end: 2 + line.trimEnd().length });
  });

  test("each claim knows the text before it, and the last is the end", () => {
    expect(readEecs183(ruleSets.eecs183, "Game over a Choice --> b", "Kim", 4)).toEqual([
      { kind: "menu", lead: 4, start: 12, end: 22 },
      { kind: "end", lead: 22, start: 24, end: 24 },
    ]);
  });

  test("lines may run together", () => {
    const text =
      "CPU (1,B) hitCongratulations CPU! You sunk a DestroyerYou received an attack at (1,B)";
    expect(eecs(text).map(({ kind }) => kind)).toEqual(["shot", "sinking", "attack"]);
  });

  test("an unnamed shot, or any of a human called CPU, is by whoever was asked", () => {
    expect(eecs("enter your move: (3,F) hit")[1].player).toBe(0);
    expect(eecs("Kim enter your move: CPU (3,F) hit")[1].player).toBe(1);
    const text = "CPU enter your move: CPU (3,F) hit CPU (1,A) miss";
    expect(eecs(text, "CPU").map(({ player }) => player)).toEqual([0, 0, 1]);
  });

  test.each(["C", "CPU2", "a.*(b", "(1,A) hit", "Game over"])(
    "the name %s is only a name",
    (name) => {
      expect(eecs(`${name} (3,F) miss\nCPU (3,F) hit`, name)).toEqual([
        shot(0, 2, 5, false),
        shot(1, 2, 5, true),
      ]);
    },
  );

  test("a forfeit ends the reading", () => {
    expect(readEecs183(ruleSets.eecs183, "\nCPU forfeits on time\nGame over", "Kim")).toEqual([
      { kind: "end", lead: 0, start: 1, end: 1 },
    ]);
  });

  const rows = ["**------", "O-------", "-X------", ...Array(5).fill("--------")];
  test.each([
    ["Your grid\n A B C D E F G H\n", " ", 0],
    ["CPU's grid:\n\n  A   B   C   D   E   F   G   H  \r\n\r\n\r\n", "   ", 1],
    ["Your grid is\nABCDEFGH\n", "", null],
    ["|A|B|C|D|E|F|G|H|\n+-+-+\n|", "|", null],
    ["cpu grid\n", " ", 1],
  ])("a grid under %j", (head, gap, owner) => {
    expect(eecs(head + drawn("12345678", rows, gap))).toEqual([{ kind: "grid", owner, rows }]);
  });

  test("a grid under a header may be short, or hold anything", () => {
    expect(eecs("A B C D E F G H\n1 ? !\n2:\n4 - -")[0].rows).toEqual(["?!", ""]);
    expect(eecs("1) Play against easy AI\n1 - - -")).toEqual([]);
  });

  test.each([
    ["yourgrid", 0],
    ["Here it is, Your   grid:  ", 0],
    [`Your grid${"\n".repeat(30)}`, 0],
    ["CPUs   grid --", 1],
    ["CPU''sgrid", 1],
    ["CPU's grid is", null],
    ["CPU or my grid", null],
  ])("the title %j names the owner", (title, owner) => {
    expect(eecs(`${title}\nABCDEFGH\n${drawn("12345678", rows)}`)[0].owner).toBe(owner);
  });

  test("of two names that begin alike, the longer is tried first", () => {
    expect(eecs("Generating random grid for CPU2", "CPU2")[0].player).toBe(0);
    expect(eecs("Generating random grid for CPU", "C")[0].player).toBe(1);
  });

  test("a shot that follows no prompt is the computer's, whoever fired last", () => {
    expect(eecs("Kim (3,F) hit (1,A) miss")[1].player).toBe(1);
  });

  test("only the whole words for no one are a draw", () => {
    expect(eecs("Game over, winner is Bruno one in 3 rounds")[0].winner).toBe("other");
  });

  test("the name is what stands before the first prompt", () => {
    expect(findName("hello\n  Mary Ann enter your move: Bob enter your move")).toBe("Mary Ann");
    expect(findName("Starting game with EASY AIKim ENTER your move")).toBe("Kim");
    expect(findName("Starting game with CPU EMULATION Kim enter your move")).toBe("Kim");
    expect([findName("Kim\n enter your move"), findName("Kim")]).toEqual([null, null]);
  });

  test("the test menu says which answer plays", () => {
    const menu = "1) Execute testing functions\n2) Execute battleship() function\nChoice --> ";
    expect(findTestMenu(`${menu}and Choice --> `)).toEqual({ choice: "2", end: menu.length });
    expect(findTestMenu("3)execute Battleship -->")).toEqual({ choice: "3", end: 24 });
    expect(findTestMenu("2) Play against medium AI\nChoice --> ")).toBeNull();
  });
});

describe("umbc", () => {
  test.each([
    ["You have hit a ship at (A, 2)!", shot(0, 0, 2, true)],
    ["The Computer has missed at (G, 4)!", shot(1, 6, 4, false)],
    ["computer HIT your ship at j9", shot(1, 9, 9, true)],
    ["The player missed at (K,-1)", shot(0, 10, -1, false)],
    ["You attacked (B, 2): it's a hit!", shot(0, 1, 2, true)],
    ["The computer fires at square G 4\nMiss.", shot(1, 6, 4, false)],
    ["CPU has guessed G4, but did not hit anything", shot(1, 6, 4, false)],
    ["Where would you like to attack? (row column) (ex: A 1)", { kind: "prompt", player: 0 }],
  ])("%s", (line, fact) => expect(umbc(line)).toEqual([fact]));

  test.each([
    "You attacked B2. That didn't hit anything - miss!",
    "You attacked B2. No hit.",
    "You attacked B2. Hit? No, a miss.",
    "You attacked B2\nHits so far: 3",
    "You have hit a ship at B2, or so you thought: a miss",
    "You hit water at B2",
  ])("%j is not understood", (line) => expect(umbc(line)).toEqual([]));

  test("a mark that is not o, M, H or S is not guessed at", () => {
    expect(umbc(` 0 1 2 3 4 5 6 7 8 9\nA o M H S X O . * ~ #`)[0].rows).toEqual(["-XO*??????"]);
  });

  test("a board needs no labels, and a line of dashes is no row of it", () => {
    const board = `${"H M o o o o o o o o\n".repeat(10)}`;
    const grid = { kind: "grid", owner: null, rows: Array(10).fill("OX--------") };
    expect(umbc(`----------\n${board}`)).toEqual([grid]);
    expect(umbc(`0 1 2 3 4 5 6 7 8 9\n----------\n${board}`)).toEqual([grid]);
  });

  test("a shot that a welcome quotes before the first board is only an example", () => {
    const kinds = (text) => umbc(text).map(({ kind }) => kind);
    const board = "\n0 1 2 3 4 5 6 7 8 9\n";
    expect(kinds(`I may say: You hit at A1! Or: You missed at A2${board}`)).toEqual(["grid"]);
    expect(kinds(`Welcome\n  You hit at A1${board}`)).toEqual(["shot", "grid"]);
    expect(kinds(`${board}Move: You hit at A1${board}`)).toEqual(["grid", "shot", "grid"]);
  });

  test.each([
    ["You have won the game!", 0],
    ["You have defeated the Computer!", 0],
    ["The computer beat you", 1],
    ["You have been defeated", 1],
    ["The computer was beaten", 0],
    ["You are victorious", 0],
    ["Congratulations, you've won", 0],
    ["The Computer wins.", 1],
    ["The computer is the winner", 1],
    ["Sorry, you lose!", 1],
    ["The computer has lost", 0],
    ["And the winner is: HUMAN", 0],
    ["Winner: the computer", 1],
    ["No one has won the game in 1000 rounds.", null],
    ["You win", 0],
    ["The user is the loser", 1],
    ["The computer loses", 0],
    ["The computer defeats you", 1],
    ["You were beaten", 1],
    ["You have defeated all enemy ships! You win!", 0],
    ["You win! You lose!", undefined],
  ])("after the last shot, %j names the winner", (line, winner) => {
    const text = `You win if you sink all.\nYou have missed at (A, 1)!\n${line}\n`;
    expect(umbc(text)).toEqual([shot(0, 0, 1, false), { kind: "ending", winner }]);
  });

  test.each([
    "You won't",
    "You lost a ship",
    "You lost your turn",
    "You have defeated all enemy ships!",
    "Next time you win",
    "Victory!",
    "Computer forfeits on time.\nYou have won",
  ])("%j names no winner", (line) => {
    expect(umbc(`You have missed at (A, 1)!\n${line}\n`)).toEqual([shot(0, 0, 1, false)]);
  });

  test("two people go by their names", () => {
    const text =
      "Lee (2) to move\nLee (2) has missed at (A, 1)!\nKim to move\r\nKim has won the game!";
    expect(findMovers(text)).toEqual(["Lee (2)", "Kim"]);
    expect(umbc(text, ["Kim", "Lee (2)"])).toEqual([
      shot(1, 0, 1, false),
      { kind: "ending", winner: 0 },
    ]);
    expect([findMovers("Kim to move"), findMovers("It is time to move on")]).toEqual([
      ["Kim", "Player"],
      null,
    ]);
  });
});

test("lines are found by offset", () => {
  const text = "one\ntwo\n\nlast";
  expect([0, 3, 4, 8, 9, 13].map((at) => [lineNumberAt(text, at), lineAt(text, at)])).toEqual([
    [1, "one"],
    [1, "one"],
    [2, "two"],
    [3, ""],
    [4, "last"],
    [4, "last"],
  ]);
  expect(lineAt("\nb", 0)).toBe("");
});

test("terminal codes are taken out, and what cannot be seen is set aside", () => {
  expect(asSeen("\x1b[1;31mhit\x1b(B\x1b[m\x0f\x1b[H\x1b[2J\r\n\u200b[0m\0")).toEqual({
    text: "hit\n[0m",
    invisible: [
      { at: 4, character: "\u200b" },
      { at: 7, character: "\0" },
    ],
  });
});
