/** Builds a student's folder in a scratch folder, with its chance pinned. */

import { chmodSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { shellWord } from "../../text/shell.ts";
import { inParallel } from "../in-parallel.ts";
import {
  findCompiler,
  readError,
  runTool,
  TOO_SLOW,
  type BuildError,
  type Language,
} from "./compiler.ts";
import { codeOf, readFolder, type Files, type Sources } from "./sources.ts";
import SUPPORT from "./support.c?raw";

export interface BuildOptions {
  readonly folder: string;
  /** The folder of the course's own files. */
  readonly with: string | null;
  /** An empty folder of its own. */
  readonly scratch: string;
  /** Chooses from the student's files and the course's. */
  gather(own: Files, course: Files, folder: string): Sources | BuildError;
}

export interface Built {
  /** A shell command that works from any folder. */
  readonly game: string;
  /** Whether chance is the same on every run. */
  readonly isPinned: boolean;
  /** The driver's command. Null if there is none, or it does not fit the headers. */
  readonly driver: string | null;
  readonly workshop: Workshop;
}

/** The sources as they lie in the scratch folder, and the tools for them. */
export interface Workshop extends Sources {
  readonly scratch: string;
  readonly compilers: Partial<Record<Language, string>>;
  /** The name of our own file among the units. */
  readonly support: string;
}

/** Some students' code needs C++17, and some has names that C++17 took, such as `size`. */
const STANDARDS = { "c++": ["-std=gnu++17", "-std=gnu++11"], c: ["-std=gnu17 -fcommon"] };
/** Each compiler takes over 100 MB, and an autograder may have 768 MB and many cores. */
const MOST_AT_ONCE = 4;
const DRIVER = "check-driver.cpp";
/** Chance that does not come from rand(). */
const OTHER_CHANCE =
  /random_device|arc4random|getrandom|rand48|::now\b|\b(random|time|clock|getpid|gettimeofday|clock_gettime)\s*\(/;

export const languageOf = (unit: string): Language => (unit.endsWith(".c") ? "c" : "c++");

export async function build(options: BuildOptions): Promise<Built | BuildError> {
  const [folder, scratch] = [resolve(options.folder), resolve(options.scratch)];
  const sources = options.gather(readFolder(folder), readFolder(options.with), folder);
  if ("message" in sources) return sources;
  const compilers: Workshop["compilers"] = {};
  for (const language of new Set(sources.units.map(languageOf))) {
    const compiler = await findCompiler(language, scratch);
    if (typeof compiler !== "string") return compiler;
    compilers[language] = compiler;
  }

  const { files, standIns = "", driver } = sources;
  const support = compilers["c++"] ? "check-support.cpp" : "check-support.c";
  const units = [...sources.units, support];
  const workshop = { ...sources, units, scratch, compilers, support };
  // The programs may be run as another user.
  chmodSync(scratch, 0o755);
  for (const [name, bytes] of files) writeFileSync(join(scratch, name), bytes);
  writeFileSync(join(scratch, support), SUPPORT + standIns);
  if (driver) writeFileSync(join(scratch, DRIVER), driver.code);

  const [failure, misfit] = await Promise.all([
    compile(workshop, units, ""),
    driver && compile(workshop, [DRIVER], driver.flags),
  ]);
  const error = failure ?? (await link(workshop, "game", units, ""));
  if (error !== null) {
    // A fault in the course's own files must not cost the student a mark.
    const courses = await compile(workshop, sources.coursesOwn, "");
    const isStudents = courses === null;
    return { ...readError(courses ?? error, [...files.keys()]), isStudents };
  }
  const hasDriver = driver && misfit === null;
  if (hasDriver) {
    // The driver may call a function that the game does not.
    const absent = await link(workshop, "driver", [...driver.units, support, DRIVER], "");
    if (absent !== null) return readError(absent, []);
  }

  const code = sources.studentsOwn.map((name) => codeOf(files, name)).join("\n");
  return {
    game: commandOf(workshop, "game"),
    isPinned: !OTHER_CHANCE.test(code.replace(/\bsrand\s*\([^;]*/g, "")),
    driver: hasDriver ? commandOf(workshop, "driver") : null,
    workshop,
  };
}

/** Makes UNIT.o of each unit. Null if all compile, and otherwise the first one's errors. */
export async function compile(
  { scratch, compilers, renamed, includes }: Workshop,
  units: readonly string[],
  flags: string,
): Promise<string | null> {
  async function compileOne(unit: string): Promise<string | null> {
    const language = languageOf(unit);
    const rest = [
      renamed?.unit === unit ? `-D${renamed.from}=${renamed.to}` : "",
      includes ? `-iquote ${shellWord(includes)}` : "",
      `${flags} -c ${shellWord(`./${unit}`)} -o ${shellWord(`./${unit}.o`)}`,
    ].join(" ");
    let first: string | null = null;
    for (const standard of STANDARDS[language]) {
      const errors = await runTool(`${compilers[language]} ${standard} ${rest}`, scratch);
      if (errors === null) return null;
      first ??= errors;
      if (errors.startsWith(TOO_SLOW)) break;
    }
    return first;
  }

  const most = Math.min(availableParallelism(), MOST_AT_ONCE);
  let hasFailed = false;
  const errors = await inParallel(units, { busy: most, most }, async (unit) => {
    const error = hasFailed ? null : await compileOne(unit);
    hasFailed ||= error !== null;
    return error;
  });
  return errors.find((error) => error !== null) ?? null;
}

export function link(
  { scratch, compilers }: Workshop,
  name: string,
  units: readonly string[],
  flags: string,
): Promise<string | null> {
  const objects = units.map((unit) => shellWord(`./${unit}.o`)).join(" ");
  // MinGW's own libraries need not be on the PATH.
  const libraries = process.platform === "win32" ? "-static" : "-lm -pthread";
  const linker = compilers["c++"] ?? compilers.c;
  return runTool(`${linker} ${flags} ${objects} ${libraries} -o ${name}.exe`, scratch);
}

/** BATTLESHIP_RUNNER goes before it, so that an autograder can run it with fewer rights. */
export function commandOf({ scratch }: Workshop, name: string): string {
  return `${process.env.BATTLESHIP_RUNNER ?? ""} ${shellWord(join(scratch, `${name}.exe`))}`.trim();
}
