/** Which files make a program, from a student's folder and the course's. */

import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeText, encodingOf } from "../../text/encoding.ts";
import { buildError, type BuildError } from "./compiler.ts";

export type Files = ReadonlyMap<string, Buffer>;

export interface Sources {
  /** With the headers. */
  readonly files: Files;
  /** The files to compile. */
  readonly units: readonly string[];
  /** The units in which nothing is the student's. */
  readonly coursesOwn: readonly string[];
  /** The files in which the student may draw chance in a way that we do not pin. */
  readonly studentsOwn: readonly string[];
  /** Files that were left out or replaced. */
  readonly notes: readonly string[];
  /** Where else a header is looked for. */
  readonly includes?: string;
  /** Code of ours that replaces parts of the course's, and the function that gives way to it. */
  readonly standIns?: string;
  readonly renamed?: { readonly unit: string; readonly from: string; readonly to: string };
  /** A second program, with a main of its own, that calls the functions of these units. */
  readonly driver?: { readonly code: string; readonly flags: string; readonly units: string[] };
}

const UNIT = /\.(c|cc|cpp|cxx)$/;
const SOURCE = /^[^.].*\.(c|cc|cpp|cxx|h|hh|hpp|tpp|inc)$/;
export const MAIN = /\bmain\s*\([^;{}()]*\)\s*\{/;

/** A file's text without its comments and strings. */
export function codeOf(files: Files, name: string): string {
  const inert = /\/\/.*|\/\*[^]*?(?:\*\/|$)|(?<!include\s*)"(?:\\.|[^"\\\n])*"|'\\?.'/g;
  return String(files.get(name) ?? "").replace(inert, " ");
}

export function readFolder(folder: string | null): Files {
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

/** One program of every C and C++ file. Nothing says which a student may change, so all count. */
export function gatherPlain(own: Files, course: Files, folder: string): Sources | BuildError {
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
  const notes = [...others].map((name) => `${name} was left out, since ${main} has a main too`);
  const built = units.filter((name) => !others.has(name));
  return { files, units: built, coursesOwn: [], studentsOwn: names, notes, includes: folder };
}
