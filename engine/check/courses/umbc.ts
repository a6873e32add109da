/** UMBC's CMSC 202, whose specification gives a sample and leaves the wording free. */

import { USUAL_FLEET_FILES } from "../../dialogues/eecs183-menu.ts";
import { readUmbc } from "../../formats/printed/umbc-claims.ts";
import { ruleSets } from "../../rules/presets.ts";
import type { FileForm, GameCourse } from "../games/case.ts";
import { spacedWord } from "../games/cases/inputs.ts";
import { umbcCases } from "../games/cases/umbc-cases.ts";
import { umbcTranscripts } from "../games/transcript.ts";

const rules = ruleSets.umbc;

/** The specification does not say what a fleet file looks like, so these are tried as well. */
const OTHER_FORMS: readonly FileForm[] = ["labelled", "bare", "spaced", "brackets"];

const PLAYERS = [
  { name: "Player", kind: "human" },
  { name: "Computer", kind: "medium" },
] as const;

export function umbcGames(fileForm: FileForm = "picture"): GameCourse {
  const course: GameCourse = {
    rules,
    isWordForWord: false,
    fileForm,
    invalidMoves: ["K 0", "A 10", "A -1"],
    firstWords: [],
    cases: (seed) => umbcCases(course, seed),
    moveWord: (square) => spacedWord(rules, square),
    args: (first) => [...USUAL_FLEET_FILES, first === 0 ? "HUMAN" : "COMP"],
    variants: () => OTHER_FORMS.map((form) => umbcGames(form)),
    read: (text) => readUmbc(rules, text),
    open: () => Promise.resolve({ players: PLAYERS, isPlayed: true, menuSteps: [] }),
    transcripts: umbcTranscripts,
  };
  return course;
}
