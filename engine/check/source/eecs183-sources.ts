/** Which files make an EECS 183 program, and what we build beside them. */

import { buildError, type BuildError } from "./compiler.ts";
import DRIVER from "./driver.cpp?raw";
import { codeOf, MAIN, type Files, type Sources } from "./sources.ts";

export const HANDED_IN = ["Position.cpp", "Ship.cpp", "Player.cpp", "Game.cpp"];
const HEADERS = ["Position.h", "Ship.h", "Player.h", "Game.h", "utility.h"];
const BARE_START = "void battleship();\nint main() { battleship(); }\n";

/** Up to 2020, Player.h had position_not_hit, and the contracts said less. */
export const hasOlderHeaders = (files: Files): boolean =>
  /\bposition_not_hit\b/.test(codeOf(files, "Player.h"));

/** As in the course's own grader, only the four files count, and test.cpp is never built. */
export function gatherEecs183(own: Files, course: Files): Sources | BuildError {
  const unsent = HANDED_IN.filter((name) => !own.has(name));
  if (unsent.length === HANDED_IN.length && own.size > 0)
    return buildError(
      "this does not look like eecs183's source; for another course, see --course",
      false,
    );
  if (unsent.length > 0) return buildError(`the folder has no ${unsent.join(", ")}`, true);
  const files = new Map([...own, ...[...course].filter(([name]) => !HANDED_IN.includes(name))]);
  const given = [...HEADERS, "utility.cpp", "battleship.cpp"];
  const absent = given.filter((name) => !files.has(name));
  if (absent.length > 0) {
    const advice = "name the folder of the course's files with --with";
    return buildError(`there is no ${absent.join(", ")}; ${advice}`, false);
  }
  const bare = (from: Files, name: string): string => codeOf(from, name).replace(/\s/g, "");
  const notes = given
    .filter((name) => own.has(name) && bare(own, name) !== bare(files, name))
    .map((name) => `${name} differs from the course's, which was built in its place`);
  // Older terms had no start.cpp, and their main was in battleship.cpp.
  const start = MAIN.test(codeOf(files, "battleship.cpp")) ? [] : ["start.cpp"];
  if (!files.has("start.cpp")) files.set("start.cpp", Buffer.from(BARE_START));
  const units = [...HANDED_IN, "battleship.cpp", ...start, "utility.cpp"];
  const isAllGiven = given.every((name) => course.has(name));
  return {
    files,
    units,
    coursesOwn: units.filter((name) => isAllGiven && course.has(name) && !HANDED_IN.includes(name)),
    studentsOwn: HANDED_IN,
    notes,
    standIns: standIns(files, units),
    renamed: { unit: "utility.cpp", from: "get_random_number", to: "course_random_number" },
    driver: { code: DRIVER, flags: driverFlags(files), units: [...HANDED_IN, "utility.cpp"] },
  };
}

/** For the course's chance, which mixes in the clock, and for test.cpp, which is left out. */
function standIns(files: Files, units: readonly string[]): string {
  const hasTests = units.some((unit) => /\bstartTests\s*\(\s*\)\s*\{/.test(codeOf(files, unit)));
  return `int get_random_number() { return rand() & 0x7fff; }\n${hasTests ? "" : "void startTests() {}\n"}`;
}

function driverFlags(files: Files): string {
  const grid = /\bopponent_grid\b/.test(codeOf(files, "Player.h")) ? "opponent_grid" : "guess_grid";
  return [
    `-fno-access-control -DGUESS_GRID=${grid}`,
    `-DGET_GUESS_GRID_AT=get_${grid}_at -DPRINT_GUESS_GRID=print_${grid}`,
    hasOlderHeaders(files) ? "-DHAS_POSITION_NOT_HIT" : "",
  ].join(" ");
}
