/** The University of Michigan's EECS 183, whose specification prescribes every word. */

import type { FleetFiles } from "../../dialogues/dialogue.ts";
import { CPU_NAME, Menu, USUAL_FLEET_FILES } from "../../dialogues/eecs183-menu.ts";
import { claimsOf } from "../../formats/printed/claims.ts";
import { findTestMenu, readEecs183 } from "../../formats/printed/eecs183-claims.ts";
import { ruleSets } from "../../rules/presets.ts";
import { squareWord } from "../../rules/square.ts";
import { CHECKS, type Check } from "../checks.ts";
import { countChances, NAME, type Case, type GameCourse } from "../games/case.ts";
import { eecs183Cases } from "../games/cases/eecs183-cases.ts";
import type { Opening, Recording } from "../games/referee/reference.ts";
import { eecs183Transcripts } from "../games/transcript.ts";
import { gatherEecs183 } from "../source/eecs183-sources.ts";
import { checkFunctions, FUNCTIONS } from "../source/functions.ts";
import { otherProgram } from "./other-program.ts";

const rules = ruleSets.eecs183;

/** One step off each side of the board, and then words of other shapes. */
const INVALID_MOVES = ["9A", "1I", "1i", "0A", "1@", "A1", "11", "1", "1AA", "11A", "(1,A)"];

/** The rules that are other courses', or that only the source can break. */
const UNTESTED: readonly Check[] = ["invalid-ship", "valid-ship", "queue", "compile", "function"];

/** `testMenu` is the answer to the menu that the course's `start.cpp` shows first. */
export function eecs183Games(testMenu?: string): GameCourse {
  const testMenuEnd = (text: string): number => (testMenu && findTestMenu(text)?.end) || 0;
  const drawn = new Map<string, Case[]>();
  const course: GameCourse = {
    rules,
    source: { gather: gatherEecs183, functions: FUNCTIONS, checkFunctions, gradesLeaks: false },
    fileKeys: [],
    isWordForWord: true,
    fileForm: "brackets",
    invalidMoves: INVALID_MOVES,
    firstWords: testMenu ? [testMenu] : [],
    cases(seed) {
      const cases = drawn.get(seed) ?? eecs183Cases(course, seed);
      drawn.set(seed, cases);
      return cases;
    },
    moveWord: (square) => squareWord(rules, square),
    args: () => [],
    checks: (Object.keys(CHECKS) as Check[]).filter((check) => !UNTESTED.includes(check)),
    chanceChecks: ["computer-shot"],
    isByChance: (test, { type }) => countChances(test) > 0 && type !== "fleet.placed",
    async fit(probe, seed) {
      const cases = course.cases(seed);
      const first = await probe(cases[0] as Case);
      const choice = findTestMenu(first.text)?.choice;
      if (choice) {
        const behindMenu = eecs183Games(choice);
        return { cases: cases.map((test) => ({ ...test, course: behindMenu })) };
      }
      const isOurs = /EECS ?183|grid[12]\.txt|Choice -->/i.test(first.text);
      return (!isOurs && otherProgram("eecs183", first)) || { cases };
    },
    read: (text) => readEecs183(rules, text, NAME, testMenuEnd(text)),
    async open(recording, test, printed) {
      // The test menu is the program's own affair, so the reference takes it over as it was printed.
      recording.text = printed.slice(0, testMenuEnd(printed));
      if (testMenu) await recording.io.input.next();
      const offersMedium = claimsOf(course.read(printed), "not-offered").length === 0;
      return openMenu(recording, test, offersMedium);
    },
    transcripts: eecs183Transcripts,
  };
  return course;
}

async function openMenu(recording: Recording, test: Case, offersMedium: boolean): Promise<Opening> {
  const menuSteps: Opening["menuSteps"][number][] = [];
  const menu = new Menu(recording.io, offersMedium, (transition) =>
    menuSteps.push({ at: recording.text.length, transition }),
  );
  const choice = await recording.attempt(() => answerMenu(menu, test));
  const kind = choice === "emulation" || !choice ? "human" : choice;
  if (choice) menu.announce(choice, kind);
  const players = [
    { name: NAME, kind: "human" },
    { name: CPU_NAME, kind },
  ] as const;
  return { players, isPlayed: choice !== null, menu: menu.record, menuSteps };
}

async function answerMenu(menu: Menu, test: Case): ReturnType<Menu["askChoice"]> {
  const fileNamed = (name: string | undefined) =>
    test.files[name === USUAL_FLEET_FILES[0] ? 0 : 1] ?? undefined;
  const files: FleetFiles = {
    exists: (name) => fileNamed(name) !== undefined,
    load: (name) => fileNamed(name)?.ships,
  };
  await menu.askName();
  await menu.askFleets(files, [undefined, undefined]);
  return menu.askChoice();
}
