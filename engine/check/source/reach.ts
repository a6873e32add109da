/** Which functions a student's function may call, so that a bug hides only what it can reach. */

import { codeOf, HANDED_IN, type Sources } from "./sources.ts";

/** These are called without being named: by an operator, or for a member. */
const UNNAMED = /::(read|write|\w+\(\))$/;

const withoutArguments = (name: string): string => name.replace(/\(.*/, "");

/** It errs towards yes: code outside the functions in `names` counts as part of each of them. */
export function reachIn(
  { files }: Sources,
  names: readonly string[],
): (caller: string, callee: string) => boolean {
  const bodies = new Map(names.map((name) => [withoutArguments(name), ""]));
  const code = HANDED_IN.map((name) => codeOf(files, name)).join("\n");
  let [helpers, start, depth] = ["", 0, 0];
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth > 0) continue;
    const [, head = "", body = ""] = /^([^)]*)([^]*)/.exec(code.slice(start, index + 1)) ?? [];
    const name = /(\w+::\w+)\s*\([^(]*$/.exec(head)?.[1] ?? "";
    if (bodies.has(name)) bodies.set(name, bodies.get(name) + body);
    else helpers += body;
    start = index + 1;
  }
  return (caller, callee) => {
    const body = bodies.get(withoutArguments(caller));
    if (!body || UNNAMED.test(callee)) return true;
    const word = withoutArguments(callee).replace(/.*::/, "");
    // A constructor may also be called with a list in braces.
    const braces = callee.endsWith(")") ? "|[=(,]\\s*\\{" : "";
    return new RegExp(`\\b${word}\\b${braces}`).test(body + helpers);
  };
}
