/** A shell command as words, near enough to tell which files it names. */

const IS_WINDOWS = process.platform === "win32";
/** An operator, or quoted parts, escaped characters and plain ones with no space between. */
const WORD = IS_WINDOWS
  ? /[&|]+|(?:"[^"]*"|[^\s"&|])+/g
  : /[;&|]+|(?:"[^"]*"|'[^']*'|\\.|[^\s"'\\;&|])+/g;
const QUOTED = IS_WINDOWS ? /"([^"]*)"/g : /"([^"]*)"|'([^']*)'|\\(.)/g;

/** Whether a word ends one program's part of the command, as `&&` and `|` do. */
export function isOperator(word: string): boolean {
  return /^[;&|]+$/.test(word);
}

/** Without their quotes. */
export function wordsOf(command: string): string[] {
  const words = command.match(WORD) ?? [];
  return words.map((word) => word.replace(QUOTED, IS_WINDOWS ? "$1" : "$1$2$3"));
}

/** cmd.exe reads `./bot` as the program `.` with the flag `/bot`. Arguments keep their slashes. */
export function withBackslashes(command: string): string {
  let previous = "&";
  return command.replace(WORD, (word) => {
    const isProgram = isOperator(previous);
    previous = word;
    return isProgram ? word.replaceAll("/", "\\") : word;
  });
}
