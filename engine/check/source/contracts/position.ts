/** The contracts of EECS 183's Position. */

import type { Square } from "../../../../machines/events.ts";
import { formatSquare, parseSquare, squareWord } from "../../../rules/square.ts";
import type { Check } from "../../checks.ts";
import type { Call, Fields } from "../calls.ts";
import {
  at,
  lower,
  methodsOf,
  onlyCurrent,
  PLACING,
  RULES,
  SAMPLE,
  within,
  type Ask,
} from "./common.ts";

type Result = Pick<Call, "rule" | "expected" | "explains">;

const PRINTING: Check[] = ["square", "attack", "computer-shot"];
const ANYWHERE: Check[] = [...PRINTING, "ship-name", ...PLACING];
const OFF_BOARD = [at(8, 0), at(0, 8), at(-1, 2), at(2, 25)];
/** What a position holds before it is changed. */
const OLD = at(3, 4);

export const position = (owner: string, { row, col }: Square): Fields =>
  within(owner, { row, col });
export const cppPosition = ({ row, col }: Square): string => `Position(${row}, ${col})`;
const clamp = (value: number): number => Math.min(Math.max(value, 0), RULES.size - 1);

/** A game checks its moves first, so it never shows what happens off the board. */
function landing({ row, col }: Square, rule: string): Result {
  const expected = position("pos", at(clamp(row), clamp(col)));
  const [line, value] = row === clamp(row) ? ["column", col] : ["row", row];
  if (value === clamp(value)) return { rule, expected, explains: ANYWHERE };
  return { rule: `a ${line} past the edge must become ${clamp(value)}`, expected, explains: [] };
}

const checkRange = (value: number): Call => ({
  name: "Position::check_range",
  before: ["// It is private, so call it from a function of Position."],
  call: `check_range(${value})`,
  rule: `it must return the nearest number from 0 to ${RULES.size - 1}`,
  given: { a: value },
  expected: { returns: clamp(value) },
  explains: value === clamp(value) ? ANYWHERE : [],
});

const onPosition = (square: Square): Ask =>
  methodsOf("Position", "pos", {
    before: [`Position pos = ${cppPosition(square)};`, "stringstream stream;"],
    where: `for ${cppPosition(square)}`,
    given: position("pos", square),
    uses: [checkRange(square.row), checkRange(square.col)],
    explains: ANYWHERE,
  });

const getters = (square: Square): Call[] =>
  (["row", "col"] as const).map((line) =>
    onPosition(square)(`get_${line}()`, {
      rule: `it must return ${line}`,
      expected: { returns: square[line] },
    }),
  );

const setters = (square: Square): Call[] =>
  (["row", "col"] as const).map((line) =>
    onPosition(OLD)(`set_${line}(${square[line]})`, {
      ...landing({ ...OLD, [line]: square[line] }, `it must set ${line}, and nothing else`),
      given: { a: square[line] },
      uses: [checkRange(square[line])],
    }),
  );

const fromNumbers = (square: Square): Call => ({
  name: "Position::Position(int, int)",
  call: cppPosition(square),
  given: { a: square.row, b: square.col },
  uses: [checkRange(square.row), checkRange(square.col), ...setters(square)],
  ...landing(square, "it must keep the row and the column that it is given"),
});

/** `word` is as `3f`, and may be off the board. */
const squareOf = (word: string): Square => parseSquare(RULES, word) ?? OLD;
const withUses = (call: Call): Call[] => [...(call.uses ?? []), call];

export const fromLetters = (word: string): Call => ({
  name: "Position::Position(char, char)",
  call: `Position('${word.charAt(0)}', '${word.charAt(1)}')`,
  given: { a: word.charAt(0), b: word.charAt(1) },
  uses: withUses(fromNumbers(squareOf(word))),
  ...landing(squareOf(word), "'1' is row 0, and 'A' or 'a' is column 0"),
});

const read = (text: string, result: Result, uses: Call[]): Call =>
  onPosition(OLD)("read(stream)", {
    ...result,
    before: ["Position pos;", `stringstream stream(${JSON.stringify(text)});`],
    where: `on reading ${JSON.stringify(text)}`,
    given: { in: text },
    uses,
  });

function readWord(word: string): Call {
  const result = landing(squareOf(word), "1A and (1,A), in either case, are row 0 and column 0");
  return read(word, result, withUses(fromLetters(word.replace(/\W/g, ""))));
}

/** How read must treat a file. No contract says so, so it is judged only to explain a wrong load. */
export function fileReads(text: string): Call[] {
  const each = (text.match(/\S+/g) ?? []).flatMap((word) => {
    const result = landing(squareOf(word), "it must read one position, and leave the next");
    const expected = { ...result.expected, "next word": "2B" };
    return [...withUses(readWord(word)), read(`\n${word} 2B`, { ...result, expected }, [])];
  });
  const ending = { rule: "it must return at the end of a file", expected: {}, explains: PLACING };
  return [...each, { ...read("\n", ending, []), expected: {} }];
}

export const write = (square: Square): Call =>
  onPosition(square)("write(stream)", {
    rule: "it must write (row,col) to its stream, from (1,A) to (8,H)",
    expected: { writes: formatSquare(RULES, square) },
    uses: getters(square),
    explains: [...PRINTING, "wording"],
  });

/** What any function may do with positions on the board. */
export const POSITION_BASICS: readonly Call[] = [
  ...SAMPLE.flatMap((square) => [...getters(square), ...setters(square), fromNumbers(square)]),
  {
    name: "Position::Position()",
    call: "Position()",
    uses: withUses(fromNumbers(at(0, 0))),
    ...landing(at(0, 0), "it must be row 0 and column 0"),
    explains: [],
  },
];

const wordsOf = (squares: Square[]): string[] => squares.map((square) => squareWord(RULES, square));
const spelt = (word: string): Call[] => [
  fromLetters(word),
  readWord(word),
  readWord(`(${[...word].join()})`),
];

export const POSITION: readonly Call[] = [
  ...[0, 1, 6, 7, 8, 9, 100, -1, -10].map(checkRange),
  ...POSITION_BASICS,
  ...[...OFF_BOARD, at(2, -1)].flatMap((square) => [...setters(square), fromNumbers(square)]),
  ...wordsOf(SAMPLE).flatMap(spelt),
  ...[...wordsOf(OFF_BOARD), ...wordsOf([...SAMPLE, ...OFF_BOARD]).map(lower)]
    .flatMap(spelt)
    .map(onlyCurrent),
  ...SAMPLE.map(write),
];
