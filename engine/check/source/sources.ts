/** Which files make a program, from a student's folder and the course's. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeText, encodingOf } from "../../text/encoding.ts";
import { buildError, type BuildError } from "./compiler.ts";

/** `plain` makes one program of every C and C++ file in the folder. */
export type Layout = "eecs183" | "plain";
type Files = ReadonlyMap<string, Buffer>;

export interface Sources {
  /** With the headers. */
  readonly files: Files;
  /** The files to compile. */
  readonly units: readonly string[];
  /** The units in which nothing is the student's. */
  readonly coursesOwn: readonly string[];
  readonly notes: readonly string[];
}

export const HANDED_IN = ["Position.cpp", "Ship.cpp", "Player.cpp", "Game.cpp"];
const HEADERS = ["Position.h", "Ship.h", "Player.h", "Game.h", "utility.h"];
const UNIT = /\.(c|cc|cpp|cxx)$/;
const SOURCE = /^[^.].*\.(c|cc|cpp|cxx|h|hh|hpp|tpp|inc)$/;
const BARE_START = "void battleship();\nint main() { battleship(); }\n";
const MAIN = /\bmain\s*\([^;{}()]*\)\s*\{/;

/** A file's text without its comments and strings. */
export function codeOf(files: Files, name: string): string {
  const inert = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(?<!include\s*)"(?:\\.|[^"\\\n])*"|'\\?.'/g;
  return String(files.get(name) ?? "").replace(inert, " ");
}

function readFolder(folder: string | null): Files {
  if (folder === null) return new Map();
  const names = readdirSync(folder).filter(
    (name) =>
      SOURCE.test(name) && statSync(join(folder, name), { throwIfNoEntry: false })?.isFile(),
  );
  return new Map(
    names.sort().map((name) => {
      const bytes = readFileSync(join(folder, name));
      // Visual Studio may save UTF-16, which these compilers do not read.
      return [name, encodingOf(bytes) === "utf-8" ? bytes : Buffer.from(decodeText(bytes))];
    }),
  );
}

export function gatherSources(
  layout: Layout,
  folder: string,
  courseFolder: string | null,
): Sources | BuildError {
  if (courseFolder !== null && !statSync(courseFolder, { throwIfNoEntry: false })?.isDirectory())
    return buildError(`--with ${courseFolder}: there is no such folder`, false);
  const [own, course] = [readFolder(folder), readFolder(courseFolder)];
  return layout === "eecs183" ? gatherEecs183(own, course) : gatherPlain(own, course);
}

/** As in the course's own grader, only the four files count, and test.cpp is never built. */
function gatherEecs183(own: Files, course: Files): Sources | BuildError {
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
    .map((name) => `${name} differs from the course's, which was built in its place.`);
  // Older terms had no start.cpp, and their main was in battleship.cpp.
  const start = MAIN.test(codeOf(files, "battleship.cpp")) ? [] : ["start.cpp"];
  if (!files.has("start.cpp")) files.set("start.cpp", Buffer.from(BARE_START));
  const units = [...HANDED_IN, "battleship.cpp", ...start, "utility.cpp"];
  const isAllGiven = given.every((name) => course.has(name));
  const coursesOwn = units.filter(
    (name) => isAllGiven && course.has(name) && !HANDED_IN.includes(name),
  );
  return { files, units, coursesOwn, notes };
}

/** Nothing says which files a student may change here, so the student's all count. */
function gatherPlain(own: Files, course: Files): Sources | BuildError {
  const files = new Map([...course, ...own]);
  const names = [...files.keys()];
  const code = names.map((name) => codeOf(files, name)).join("\n");
  const included = [...code.matchAll(/#\s*include\s*"(.*?)"/g)].map(([, name]) => name);
  const units = names.filter((name) => UNIT.test(name) && !included.includes(name));
  if (units.length === 0)
    return buildError("the folder has no C or C++ file; give the command that runs it", false);

  let mains = units.filter((name) => MAIN.test(codeOf(files, name)));
  const others = new Set(mains);
  for (const likely of [/^(?!.*test)/i, /^main\./i, /battle|game|proj/i]) {
    if (mains.some((name) => likely.test(name))) mains = mains.filter((name) => likely.test(name));
  }
  const [main = "", rival] = mains;
  if (rival) return buildError(`${mains.join(" and ")} each have a main; leave only one`, true);
  others.delete(main);
  const notes = [...others].map((name) => `${name} was left out, since ${main} has a main too.`);
  return { files, units: units.filter((name) => !others.has(name)), coursesOwn: [], notes };
}
