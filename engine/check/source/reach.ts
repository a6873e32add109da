/** Which functions a student's function may call, so that a bug hides only what it can reach. */

import { HANDED_IN } from "./eecs183-sources.ts";
import { codeOf, type Sources } from "./sources.ts";

/** These are called without being named: by an operator, or for a member. */
const UNNAMED = /::(read|write|\w+\(\))$/;
/** A list in braces may call a constructor, unless it fills an array. */
const BRACES = /(?<!\]\s*)[=(,]\s*\{/;

/** It errs towards yes: code outside the classes counts as part of every function. */
export function reachIn({ files }: Sources): (caller: string, callee: string) => boolean {
  const code = HANDED_IN.map((name) => codeOf(files, name)).join("\n");
  const bodies = new Map<string, string>();
  let [start, depth] = [0, 0];
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth > 0) continue;
    const [, head = "", body = ""] = /^([^)]*)([^]*)/.exec(code.slice(start, index + 1)) ?? [];
    const name = /\b(?:Position|Ship|Player|Game)::(\w+)\s*\([^(]*$/.exec(head)?.[1] ?? "";
    bodies.set(name, (bodies.get(name) ?? "") + body);
    start = index + 1;
  }
  const wordOf = (name: string): string => name.replace(/.*::|\(.*/g, "");
  return (caller, callee) => {
    const own = bodies.get(wordOf(caller));
    if (!own || UNNAMED.test(callee)) return true;
    const body = own + (bodies.get("") ?? "");
    // The course's own generate_random_grid builds and adds ships.
    if (body.includes("generate_random_grid") || (callee.endsWith(")") && BRACES.test(body)))
      return true;
    return new RegExp(`\\b${wordOf(callee)}\\b`).test(body);
  };
}
