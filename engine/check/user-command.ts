import { statSync, type Stats } from "node:fs";
import { resolve } from "node:path";
import { findMissingProgram } from "../bots/not-found.ts";
import { USUAL_FLEET_FILES } from "../dialogues/eecs183-menu.ts";
import { quietly } from "../system/system-error.ts";
import { shellWord } from "../text/shell.ts";

/** A word of a command: quoted parts, escaped characters and plain ones, with no space between. */
const WORD =
  process.platform === "win32"
    ? /(?:"[^"]*"|[^\s"&|<>])+/g
    : /(?:"[^"]*"|'[^']*'|\\.|[^\s"'\\;&|<>()])+/g;

/** Most words of a command are no paths at all. */
const look = (path: string): Stats | undefined => quietly(() => statSync(path));

function unquoted(word: string): string {
  if (process.platform === "win32") return word.replaceAll('"', "");
  return word.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, "$1$2$3");
}

/** The command with the user's files named in full, so that it runs from any folder. */
export function withFullPaths(command: string): string {
  // A shell's wildcard hands over a path with spaces as one argument, without quotes.
  if (look(command)?.isFile()) return shellWord(resolve(command));
  let previous = "";
  return command.replace(WORD, (word) => {
    const [path, followsFlag] = [unquoted(word), previous.startsWith("-")];
    previous = word;
    const isFleetFile = USUAL_FLEET_FILES.includes(path.replace(/^\.[\\/]/, ""));
    // cmd.exe finds `.\game` as game.exe.
    const found = look(path) ?? (process.platform === "win32" ? look(`${path}.exe`) : undefined);
    // A folder that happens to be called `play` or `node` is not what that word means.
    const isMeant = found && (found.isFile() || followsFlag || /[./\\]/.test(path));
    return isMeant && !isFleetFile ? shellWord(resolve(path)) : word;
  });
}

/** On a pipe, C holds its prompts back. `stdbuf` cures that, where the system has it. */
export function unbuffered(command: string): string {
  if (process.platform === "win32" || findMissingProgram("stdbuf")) return command;
  // A program that was built with AddressSanitizer would refuse to start behind it.
  const settings = 'ASAN_OPTIONS="$ASAN_OPTIONS:verify_asan_link_order=0"';
  return `${settings} exec stdbuf -o0 /bin/sh -c ${shellWord(command)}`;
}
