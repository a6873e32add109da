/** UMBC's CMSC 202, whose specification gives a sample and leaves the wording free. */

import { USUAL_FLEET_FILES } from "../../dialogues/eecs183-menu.ts";
import type { CourseFile } from "../../formats/course-file.ts";
import { claimsOf } from "../../formats/printed/claims.ts";
import { writeSquare } from "../../formats/printed/phrases.ts";
import { readUmbc, UMBC_NOTATION } from "../../formats/printed/umbc-claims.ts";
import { ruleSets } from "../../rules/presets.ts";
import { STOPPAGES } from "../checks.ts";
import { PLAIN_SOURCE, type Problem } from "../course.ts";
import {
  squaresOf,
  type Case,
  type FileForm,
  type FittedCases,
  type GameCourse,
  type Probe,
} from "../games/case.ts";
import { umbcCases } from "../games/cases/umbc-cases.ts";
import { umbcTranscripts } from "../games/transcript.ts";
import { otherProgram } from "./other-program.ts";

const rules = ruleSets.umbc;

/** The specification gives neither the form of a fleet file nor the word for who starts. */
const FILE_FORMS: readonly FileForm[] = ["picture", "labelled", "bare", "spaced", "brackets"];
const COMPUTER_FIRST = ["COMP", "COMPUTER"];

/** The computer all but never wins in so few rounds, so such a game ends the same on every run. */
const FEW_ROUNDS = 30;

const PLAYERS = [
  { name: "Player", kind: "human" },
  { name: "Computer", kind: "medium" },
] as const;

export function umbcGames(
  file: CourseFile = {},
  fileForm: FileForm = "picture",
  computerFirst = "COMP",
): GameCourse {
  const notation = { ...UMBC_NOTATION, square: file.square ?? UMBC_NOTATION.square };
  const offBoard = [
    { row: rules.size, col: 0 },
    { row: 0, col: rules.size },
    { row: 0, col: -1 },
  ];
  const course: GameCourse = {
    rules,
    source: { ...PLAIN_SOURCE, gradesLeaks: true },
    fileKeys: ["square", "first", "fire", "says", "computer"],
    isWordForWord: false,
    fileForm,
    invalidMoves: offBoard.map((square) => writeSquare(notation, square)),
    firstWords: [],
    cases: (seed) => umbcCases(course, seed),
    moveWord: (square) => writeSquare(notation, square),
    args: (first) => [
      ...USUAL_FLEET_FILES,
      first === 0 ? (file.first?.human ?? "HUMAN") : computerFirst,
    ],
    checks: [
      "invalid-move",
      "turn-order",
      "square",
      "result",
      "result-twice",
      "grid-marks",
      "hidden-ships",
      "early-end",
      "late-end",
      "winner",
      "computer-shot",
      "queue",
      ...STOPPAGES,
    ],
    chanceChecks: ["computer-shot", "queue"],
    isByChance: ({ moves }, event) =>
      event.type !== "fleet.placed" &&
      (moves[0].length > FEW_ROUNDS || (event.type === "shot.fired" && event.player === 1)),
    fit: (probe, seed) => fit(file, probe, seed),
    read: (text, test) => readUmbc(rules, text, test && { file, typed: squaresOf(test.moves[0]) }),
    open: () => Promise.resolve({ players: PLAYERS, isPlayed: true, menuSteps: [] }),
    transcripts: (rules, text) => umbcTranscripts(rules, text, file),
  };
  return course;
}

async function fit(
  file: CourseFile,
  probe: (test: Case) => Promise<Probe>,
  seed: string,
): Promise<FittedCases | Problem> {
  const winning = (course: GameCourse, first: number): Case =>
    course
      .cases(seed)
      .find((test) => test.first === first && test.moves[0].length <= FEW_ROUNDS) as Case;
  let best: (Probe & { form: FileForm }) | undefined;
  for (const form of FILE_FORMS) {
    const tried = await probe(winning(umbcGames(file, form), 0));
    if (!best || tried.reach > best.reach) best = { ...tried, form };
    if (best.reach === Infinity || tried.run.end === "timed-out") break;
  }
  const { form, claims, run } = best as Probe & { form: FileForm };
  const hasDied = run.crash !== null || run.end === "timed-out";
  const other = claims.length === 1 && !hasDied && otherProgram("umbc", best as Probe);
  if (other) return other;
  const own = claimsOf(claims, "shot").filter(({ player }) => player === 0);
  if (own.length > rules.fleet.length && !own.some(({ isHit }) => isHit) && !hasDied) {
    const message =
      "none of the player's shots is read as a hit. Either its words for one belong under says.hit in a --course file, or it reads none of the five forms of fleet file that were tried";
    return { kind: "unread", message };
  }

  for (const word of file.first ? [file.first.computer] : COMPUTER_FIRST) {
    const course = umbcGames(file, form, word);
    const [opening] = file.first ? [] : claimsOf((await probe(winning(course, 1))).claims, "shot");
    if (file.first || opening?.player === 1) return { cases: course.cases(seed) };
  }
  const cases = umbcGames(file, form)
    .cases(seed)
    .filter(({ first }) => first === 0);
  const note = `the computer was not seen to start after ${COMPUTER_FIRST.join(" or ")}, so those games were left out; a --course file can give the word under first`;
  return { cases, note };
}
