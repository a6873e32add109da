/** Builds a student's folder in a scratch folder, with its chance pinned. */

import { chmodSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { shellWord } from "../../text/shell.ts";
import {
  findCompiler,
  readError,
  runTool,
  TOO_SLOW,
  type BuildError,
  type Language,
} from "./compiler.ts";
import DRIVER from "./driver.cpp?raw";
import { codeOf, gatherSources, HANDED_IN, type Layout, type Sources } from "./sources.ts";
import SUPPORT from "./support.c?raw";

export type { BuildError, Layout };

export interface BuildOptions {
  readonly folder: string;
  /** The folder of the course's own files. */
  readonly with: string | null;
  /** An empty folder of its own. */
  readonly scratch: string;
  readonly layout: Layout;
}

export interface Built {
  /** A shell command that works from any folder. */
  readonly game: string;
  /** Whether chance is the same on every run. */
  readonly isPinned: boolean;
  /** Files that were left out or replaced. */
  readonly notes: readonly string[];
  /** The command of driver.cpp. Null under `plain`, and for headers that are not the course's. */
  readonly driver: string | null;
  /** Up to 2020, Player.h had position_not_hit, and the contracts said less. */
  readonly hasOlderHeaders: boolean;
  readonly workshop: Workshop;
}

/** The sources as they lie in the scratch folder, and the tools for them. */
export interface Workshop extends Sources {
  readonly scratch: string;
  readonly folder: string;
  readonly layout: Layout;
  readonly compilers: Partial<Record<Language, string>>;
  /** The name of our own file among the units. */
  readonly support: string;
}

/** Some students' code needs C++17, and some has names that C++17 took, such as `size`. */
const STANDARDS = { "c++": ["-std=gnu++17", "-std=gnu++11"], c: ["-std=gnu17 -fcommon"] };
/** Each compiler takes over 100 MB, and an autograder may have 768 MB and many cores. */
const MOST_AT_ONCE = 4;
/** Chance that does not come from rand(). */
const OTHER_CHANCE =
  /random_device|arc4random|getrandom|rand48|::now\b|\b(random|time|clock|getpid|gettimeofday|clock_gettime)\s*\(/;

export const languageOf = (unit: string): Language => (unit.endsWith(".c") ? "c" : "c++");

export async function build(options: BuildOptions): Promise<Built | BuildError> {
  const { layout } = options;
  const [folder, scratch] = [resolve(options.folder), resolve(options.scratch)];
  const sources = gatherSources(layout, folder, options.with);
  if ("message" in sources) return sources;
  const compilers: Workshop["compilers"] = {};
  for (const language of new Set(sources.units.map(languageOf))) {
    const compiler = await findCompiler(language, scratch);
    if (typeof compiler !== "string") return compiler;
    compilers[language] = compiler;
  }

  const code = (names: readonly string[]): string =>
    names.map((name) => codeOf(sources.files, name)).join("\n");
  const support = compilers["c++"] ? "check-support.cpp" : "check-support.c";
  const units = [...sources.units, support];
  const workshop = { ...sources, units, scratch, folder, layout, compilers, support };
  // The programs may be run as another user.
  chmodSync(scratch, 0o755);
  for (const [name, bytes] of sources.files) writeFileSync(join(scratch, name), bytes);
  const isCourse = layout === "eecs183";
  writeFileSync(join(scratch, support), SUPPORT + (isCourse ? standIns(code(units)) : ""));

  const header = code(["Player.h"]);
  const [failure, misfit] = await Promise.all([
    compile(workshop, units, ""),
    isCourse && compileDriver(workshop, header),
  ]);
  const error = failure ?? (await link(workshop, "game", units, ""));
  if (error !== null) {
    // A fault in the course's own files must not cost the student a mark.
    const courses = await compile(workshop, sources.coursesOwn, "");
    const isStudents = courses === null;
    return { ...readError(courses ?? error, [...sources.files.keys()]), isStudents };
  }
  if (misfit === null) {
    // The driver brings its own main, and may call a function that the game does not.
    const shared = [...HANDED_IN, "utility.cpp", support, "check-driver.cpp"];
    const absent = await link(workshop, "driver", shared, "");
    if (absent !== null) return readError(absent, []);
  }

  const mayUseChance = isCourse ? HANDED_IN : [...sources.files.keys()];
  return {
    game: commandOf(workshop, "game"),
    isPinned: !OTHER_CHANCE.test(code(mayUseChance).replace(/\bsrand\s*\([^;]*/g, "")),
    notes: sources.notes,
    driver: misfit === null ? commandOf(workshop, "driver") : null,
    hasOlderHeaders: /\bposition_not_hit\b/.test(header),
    workshop,
  };
}

/** For the course's chance, which mixes in the clock, and for test.cpp, which is left out. */
function standIns(code: string): string {
  const hasTests = /\bstartTests\s*\(\s*\)\s*\{/.test(code);
  return `int get_random_number() { return rand() & 0x7fff; }\n${hasTests ? "" : "void startTests() {}\n"}`;
}

function compileDriver(workshop: Workshop, header: string): Promise<string | null> {
  const grid = /\bopponent_grid\b/.test(header) ? "opponent_grid" : "guess_grid";
  const flags = [
    `-fno-access-control -DGUESS_GRID=${grid}`,
    `-DGET_GUESS_GRID_AT=get_${grid}_at -DPRINT_GUESS_GRID=print_${grid}`,
    /\bposition_not_hit\b/.test(header) ? "-DHAS_POSITION_NOT_HIT" : "",
  ];
  writeFileSync(join(workshop.scratch, "check-driver.cpp"), DRIVER);
  return compile(workshop, ["check-driver.cpp"], flags.join(" "));
}

/** Makes UNIT.o of each unit. Null if all compile, and otherwise the first one's errors. */
export async function compile(
  { scratch, folder, layout, compilers }: Workshop,
  units: readonly string[],
  flags: string,
): Promise<string | null> {
  async function compileOne(unit: string): Promise<string | null> {
    const language = languageOf(unit);
    const isCourseChance = layout === "eecs183" && unit === "utility.cpp";
    const rest = [
      isCourseChance ? "-Dget_random_number=course_random_number" : "",
      layout === "plain" ? `-iquote ${shellWord(folder)}` : "",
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

  const errors: (string | null)[] = [];
  const waiting = units.entries();
  const lanes = Array.from({ length: Math.min(availableParallelism(), MOST_AT_ONCE) }, async () => {
    for (const [index, unit] of waiting)
      if ((errors[index] = await compileOne(unit)) !== null) break;
  });
  await Promise.all(lanes);
  return errors.find((error) => typeof error === "string") ?? null;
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
