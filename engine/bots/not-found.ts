/** Why a command could not start. Files are looked for, since each shell and language words it its own way. */

import { existsSync } from "node:fs";
import { basename, delimiter, join, resolve } from "node:path";
import { isOperator, wordsOf } from "./command-words.ts";

const IS_WINDOWS = process.platform === "win32";
/** What a shell does itself, so that there is no file to find. */
const BUILT_IN =
  /^([.:{!]|call|case|command|echo|eval|exec|exit|export|for|if|pushd|read|set|source|start|time|trap|type|ulimit|umask|unset|until|while)$/i;
/** A word with one of these stands for something that only the shell knows. */
const EXPANDED = /^~|[$%*?`(]/;
const INTERPRETERS = ["bash", "java", "node", "perl", "py", "pypy", "python", "ruby", "sh"];
const SCRIPT = /\.([cm]?[jt]s|jar|java|pl|py|rb|sh)$/i;
const DLL_NOT_FOUND = 0xc0000135;
const DLL_LACKS_FUNCTION = 0xc0000139;

/**
 * For a command that failed before it printed anything: the words that say which of its files is
 * missing. Null if they are there, or if only the shell could tell.
 */
export function findMissingProgram(command: string, cwd = "."): string | null {
  return missingFrom(wordsOf(command), cwd);
}

/** For the status with which Windows ends a program that it cannot load, what to do about it. */
export function explainMissingDll(exitCode: number | null): string | null {
  if (exitCode !== DLL_NOT_FOUND && exitCode !== DLL_LACKS_FUNCTION) return null;
  return "a DLL that it needs is missing or of another version; put the compiler's bin folder first on PATH, or link with -static";
}

function missingFrom(tokens: readonly string[], cwd: string): string | null {
  const end = tokens.findIndex(isOperator);
  const words = end < 0 ? tokens : tokens.slice(0, end);
  const [program, ...args] = words.slice(words.findIndex((word) => !/^\w+=/.test(word)));
  const setsPath = words.some((word) => /^(CLASS)?PATH=/.test(word));
  if (!program || setsPath || BUILT_IN.test(program) || EXPANDED.test(program)) return null;
  if (program === "cd") {
    const folder = args.at(-1);
    if (!folder || end < 0 || EXPANDED.test(folder)) return null;
    const inside = resolve(cwd, folder);
    return existsSync(inside)
      ? missingFrom(tokens.slice(end + 1), inside)
      : `there is no ${folder}`;
  }
  const isPath = basename(program) !== program;
  if (!canFind(program, cwd, isPath)) return `there is no ${program}${isPath ? "" : " on PATH"}`;
  const script = scriptOf(program, args);
  const isThere = !script || EXPANDED.test(script) || existsSync(resolve(cwd, script));
  return isThere ? null : `there is no ${script}`;
}

function canFind(program: string, cwd: string, isPath: boolean): boolean {
  const { PATH = "", PATHEXT = ".COM;.EXE;.BAT;.CMD" } = process.env;
  const folders = [
    ...(isPath || IS_WINDOWS ? ["."] : []),
    ...(isPath ? [] : PATH.replaceAll('"', "").split(delimiter)),
  ];
  const endings = ["", ...(IS_WINDOWS ? PATHEXT.split(";") : [])];
  return folders.some((folder) =>
    endings.some((ending) => existsSync(resolve(cwd, folder, program + ending))),
  );
}

/** The file that an interpreter is to run, as in `python3 -u bot.py`. */
function scriptOf(program: string, args: readonly string[]): string | undefined {
  const name = basename(program).replace(/[\d.]*(\.exe)?$/i, "");
  if (name === "java" && !args.some((word) => SCRIPT.test(word))) return classOf(args);
  // These flags are followed by code, a module or a list of folders.
  const takesNoFile = args.some((word) => /^-([cemp]|cp|classpath|-eval)$/.test(word));
  const first = args.find((word) => !word.startsWith("-"));
  return INTERPRETERS.includes(name) && !takesNoFile && SCRIPT.test(first ?? "")
    ? first
    : undefined;
}

/** The file of `java Kim` or of `java -cp bin Kim`. */
function classOf(args: readonly string[]): string | undefined {
  const hasFolder = args[0] === "-cp" || args[0] === "-classpath";
  const [folder = ".", main = ""] = hasFolder ? args.slice(1) : [process.env.CLASSPATH, args[0]];
  const isPlain = /^\w+$/.test(main) && !folder.includes(delimiter) && !SCRIPT.test(folder);
  return isPlain ? join(folder, `${main}.class`) : undefined;
}
