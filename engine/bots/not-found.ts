import { existsSync } from "node:fs";

/** How a POSIX shell, and cmd.exe, exit when they cannot find a command. */
const NOT_FOUND_CODES = [127, 9009];
/** As the shells, Python, Node and Java word it. */
const NOT_FOUND_WORDS =
  /not found|not recognized|no such file|cannot find|could not find|unable to access/i;

/**
 * Whether a command that ended without a greeting was not found: the line of its stderr that says
 * so, or null. `python3 typo.py` counts too, although the shell did find `python3`.
 */
export function explainNotFound(
  command: string,
  exitCode: number | null,
  stderr: readonly string[],
): string | null {
  const absent = wordsOf(command).filter((word) => !existsSync(word));
  const complaints = stderr.filter((line) => NOT_FOUND_WORDS.test(line));
  const naming = complaints.find((line) => absent.some((word) => mentions(line, word)));
  if (naming !== undefined) return naming;
  if (exitCode === null || !NOT_FOUND_CODES.includes(exitCode)) return null;
  return complaints.at(-1) ?? `it exited with code ${exitCode}`;
}

/** A command's words without their quotes, near enough to tell which files it names. */
export function wordsOf(command: string): string[] {
  const matches = command.matchAll(/"([^"]+)"|'([^']+)'|([^\s;&|<>]+)/g);
  // Those without a letter would be found in any message's line number.
  return [...matches].map(([, ...word]) => word.join("")).filter((word) => /\p{L}/u.test(word));
}

/** As a word of its own, or as the end of a path. */
function mentions(line: string, word: string): boolean {
  const spaced = (text: string): string => text.replace(/\\+/g, "/").replace(/['":]/g, " ");
  const name = spaced(word).replace(/^(\.+\/)+/, "");
  return [` ${name} `, `/${name} `].some((form) => ` ${spaced(line)} `.includes(form));
}
