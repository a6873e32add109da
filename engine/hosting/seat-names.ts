import { LIMITS } from "../rules/limits.ts";
import { cut } from "../text/quoting.ts";

const SUFFIX = " (2)";

/** A name as a reader sees it, without differences of case, spacing or encoding. */
function looksOf(name: string): string {
  return name
    .normalize("NFKC")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "")
    .toLowerCase();
}

/** The second of two players with one name becomes `Ada (2)`. */
export function distinctName(name: string, taken: string | undefined): string {
  if (taken === undefined || looksOf(name) !== looksOf(taken)) return name;
  const stem = cut(name.trim(), LIMITS.nameCharacters - SUFFIX.length);
  // A name of full length may end in the suffix already.
  return stem + (looksOf(stem + SUFFIX) === looksOf(taken) ? " (3)" : SUFFIX);
}
