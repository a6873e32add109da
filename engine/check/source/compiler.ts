/** Finds the user's compiler, runs it, and reads its errors. */

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { spawnGroup } from "../../bots/process-group.ts";
import { shellWord } from "../../text/shell.ts";

export type Language = "c" | "c++";

export interface SourceMessage {
  /** As the student knows it. */
  readonly file: string | null;
  readonly line: number | null;
  readonly message: string;
}

export interface BuildError extends SourceMessage {
  /** The first lines of the compiler's output. */
  readonly details: string;
  /** False where the compiler or the course's files are missing. */
  readonly isStudents: boolean;
}

const COMPILERS = {
  c: { variable: "CC", usual: ["gcc", "clang"] },
  "c++": { variable: "CXX", usual: ["g++", "clang++"] },
};
/** An unset local variable is the same on every run, where the compiler can see to that. */
const STEADYING = ["-ftrivial-auto-var-init=zero", "-ftrivial-auto-var-init=pattern", ""];
const SECONDS = 60;
export const TOO_SLOW = `error: the compiler was stopped after ${SECONDS} seconds\n`;
const KEPT = { characters: 100_000, lines: 12 };

export function buildError(message: string, isStudents: boolean): BuildError {
  return { file: null, line: null, message, details: "", isStudents };
}

/** Null if the command succeeds, and otherwise what it printed. */
export function runTool(command: string, cwd: string): Promise<string | null> {
  const env = { ...process.env, LC_ALL: "C", TMPDIR: cwd };
  const { leader, kill } = spawnGroup(`${command} 2>&1`, { cwd, env });
  let output = "";
  const timer = setTimeout(() => {
    output = TOO_SLOW;
    kill();
  }, SECONDS * 1000);
  leader.stdin.on("error", () => undefined).end();
  leader.stdout.setEncoding("utf8").on("data", (text: string) => {
    if (output.length < KEPT.characters) output += text;
  });
  return new Promise<string | null>((done, fail) => {
    leader.on("close", (code) => done(code === 0 ? null : output)).on("error", fail);
  }).finally(() => clearTimeout(timer));
}

/** The start of a command that compiles the language. */
export async function findCompiler(language: Language, cwd: string): Promise<string | BuildError> {
  const { variable, usual } = COMPILERS[language];
  const chosen = process.env[variable];
  // The variable holds either a path, which may have spaces, or a command with its flags.
  const names = chosen ? [existsSync(chosen) ? shellWord(resolve(chosen)) : chosen] : usual;
  for (const name of names) {
    for (const flag of STEADYING) {
      const compiler = `${name} -w ${flag}`;
      if ((await runTool(`${compiler} -fsyntax-only -x ${language} -`, cwd)) === null)
        return compiler;
    }
  }
  if (chosen) return buildError(`${variable} is ${chosen}, which is not a working compiler`, false);
  const advice =
    { darwin: "run xcode-select --install", win32: "install MinGW from msys2.org" }[
      process.platform as string
    ] ?? "install g++, as with sudo apt install g++";
  return buildError(`no compiler was found: ${advice}, or name one in ${variable}`, false);
}

/** The first error in a compiler's or a linker's output, placed in one of `files` if it can be. */
export function readError(output: string, files: readonly string[]): BuildError {
  const lines = output.replace(/(?<![\w.])\.\/(?=\S)/g, "").split(/\r?\n/);
  const details = lines.slice(0, KEPT.lines).join("\n").trimEnd();
  const error = { ...buildError("the compiler failed", true), details };

  const absent = /undefined reference to [`'](.*)'|^ +"(.*)", referenced from/m.exec(output);
  if (absent) {
    const name = (absent[1] ?? absent[2] ?? "").replace(/\[abi:\w+\]|\(.*/g, "");
    return { ...error, message: `${name} is used, but no file defines it` };
  }
  const twice = /(?:multiple definition of|duplicate symbol) [`']([^'(]*)/.exec(output);
  if (twice) return { ...error, message: `${twice[1]} is defined in more than one file` };

  const first = lines.findIndex((line) => /\berror: /.test(line));
  const message = /\berror: (.*)/.exec(lines[first] ?? "")?.[1] ?? error.message;
  // An error inside the library comes with the line that led there, before it or after it.
  const place = [...lines.slice(0, first + 1).reverse(), ...lines.slice(first + 1)]
    .map((line) => /^(?:In file included from | +from )?(.+?):(\d+)[:,]/.exec(line))
    .find((match) => files.includes(match?.[1] ?? ""));
  return { ...error, message, file: place?.[1] ?? null, line: place ? Number(place[2]) : null };
}
