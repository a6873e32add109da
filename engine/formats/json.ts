/** JSON that a person wrote, read with its lines so that a fault can be placed. */

import {
  findNodeAtLocation,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from "jsonc-parser";
import { cut, printable } from "../text/quoting.ts";
import { invalid, type Fault } from "./fault.ts";

interface Json {
  readonly value: unknown;
  /** The line of the entry at this path, or else of the nearest entry that would hold it. */
  lineOf(path: readonly (string | number)[]): number;
}

/** The parser recurses, so a text of brackets alone would overflow the stack. */
const MAX_BRACKETS = 2000;

/** Strict: a comment, a last comma and a key given twice are refused. `example` is a sound text. */
export function readJson(text: string, example: string): Json | Fault {
  const lineAt = (offset: number): number => text.slice(0, offset).split(/\r\n?|\n/).length;
  if (text.split(/[[{]/).length > MAX_BRACKETS + 1)
    return invalid(1, `it has more than ${MAX_BRACKETS} lists and objects`);

  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { disallowComments: true });
  if (!root || errors.length > 0) {
    const advice = `keys and text take straight double quotes, with no comment and no last comma, as in ${example}`;
    return invalid(lineAt(errors[0] ? placeOf(text, errors[0]) : 0), `broken JSON: ${advice}`);
  }
  const twice = repeatedKey(root);
  if (twice)
    return invalid(lineAt(twice.offset), `${printable(cut(twice.value, 60))} is given twice`);

  function lineOf(path: readonly (string | number)[]): number {
    if (path.length === 0) return 1;
    const node = root && findNodeAtLocation(root, [...path]);
    if (!node) return lineOf(path.slice(0, -1));
    return lineAt((node.parent?.type === "property" ? node.parent : node).offset);
  }
  return { value: JSON.parse(text), lineOf };
}

/** A missing or a last comma is noticed only at what follows it, which is often on the next line. */
function placeOf(text: string, { error, offset }: ParseError): number {
  const before = text.slice(0, offset).trimEnd();
  const isLastComma = before.endsWith(",") && /[\]}]/.test(text.charAt(offset));
  return isLastComma || printParseErrorCode(error) === "CommaExpected" ? before.length : offset;
}

/** JSON lets the last of two win, which would hide a slip. */
function repeatedKey({ type, children = [] }: Node): Node | undefined {
  const seen = new Set<unknown>();
  for (const child of children) {
    const key = type === "object" ? child.children?.[0] : undefined;
    if (key && seen.has(key.value)) return key;
    seen.add(key?.value);
    const inner = repeatedKey(child);
    if (inner) return inner;
  }
  return undefined;
}
