/** Users' text inside a command that we print for them to paste. */

/** Node names its platform in one place, and a browser in another. */
function isWindows(): boolean {
  const host: { process?: { platform?: string }; navigator?: { platform?: string } } = globalThis;
  return /^win/i.test(host.process?.platform ?? host.navigator?.platform ?? "");
}

/** zsh takes a word that begins with `=` for the name of a program. */
function posixWord(text: string): string {
  return /^(?!=)[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/**
 * cmd.exe and PowerShell both take double quotes. What PowerShell would act on inside them gets its
 * escape, a backtick. No form of such text suits both shells, and this one runs nothing in either.
 */
function windowsWord(text: string): string {
  // PowerShell cuts a word that begins with a dash at a dot or a colon.
  if (/^(?:(?!-)[\w+=:./-]+|-[\w=-]+)$/.test(text)) return text;
  const escaped = text
    .replace(/\\+(?="|$)/g, "$&$&")
    .replace(/[$`“”„]/g, "`$&")
    .replaceAll('"', '""');
  return `"${escaped}"`;
}

/** Text as one word of a command, for the shells of the machine that shows it. */
export function shellWord(text: string): string {
  return isWindows() ? windowsWord(text) : posixWord(text);
}

/** The same for a path, which must never be mistaken for a flag. */
export function shellPath(path: string): string {
  return shellWord(path.startsWith("-") ? `./${path}` : path);
}
