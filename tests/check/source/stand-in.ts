import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A sound EECS 183 folder. STAND_IN_BUG in the environment switches its bugs on. */
export const STAND_IN = join(import.meta.dirname, "stand-in");

export const STAND_IN_FILES = Object.fromEntries(
  readdirSync(STAND_IN).map((name) => [name, readFileSync(join(STAND_IN, name), "utf8")]),
);

export const hasCompiler = (process.env.CXX ? [process.env.CXX] : ["g++", "clang++"]).some(
  (compiler) => spawnSync(`${compiler} --version`, { shell: true }).status === 0,
);

if (!hasCompiler) {
  const notice = "No C++ compiler was found: install g++ or clang++, or name one in CXX.";
  if (process.env.CI === "true") throw new Error(notice);
  console.warn(`${notice} The tests of checking from source are skipped.`);
}
