import type { RuleSet, Square } from "../../machines/events.ts";
import { parseEitherOrder, squarePattern } from "../rules/square.ts";
import type { Scanner, Word } from "./scanner.ts";

interface TypedShot {
  readonly type: "fire";
  readonly square: Square | null;
  readonly input: string;
  readonly line: number;
}

/** More than `( A , 1 )` has. It also keeps a line of endless junk from being one endless move. */
const MAX_WORDS = 6;

/** The runs of letters and of digits: a square has two. */
const partsOf = (text: string): string[] => text.match(/[a-z\u0080-\uffff]+|\d+/gi) ?? [];

const gapBefore = ({ gap }: Word): string => gap.replace(/\s+/g, " ");

const SQUARE = new RegExp(`^${squarePattern(" ", String.raw`\d+`)}$`, "i");

/** One letter and one number, whether or not the board has such a square. */
const looksLikeSquare = (text: string): boolean => SQUARE.test(partsOf(text).join(" "));

/** The shot that begins with this word, and what was typed for it. */
export async function readShot(rules: RuleSet, scanner: Scanner, first: Word): Promise<TypedShot> {
  const { text, line } = await gatherMove(scanner, first);
  const square = parseEitherOrder(rules, text.replace(/[,;"]/g, " "));
  return { type: "fire", square, input: text, line };
}

/**
 * Joins a move's first word with the rest of it, as in `A 1` or `(A, 1)`. A bad move such as `Z 99`
 * or `what is this` is joined too, so that it is refused once. It never looks past the end of the
 * line, and never swallows what looks like a square.
 */
export async function gatherMove(scanner: Scanner, first: Word): Promise<Word> {
  let text = await gatherParts(scanner, first);
  for (let pieces = 1; pieces < MAX_WORDS && !looksLikeSquare(text); pieces++) {
    const word = await scanner.nextOnLine();
    if (!word) break;
    const piece = await gatherParts(scanner, word);
    if (looksLikeSquare(piece)) {
      scanner.pushBack({ ...word, text: piece });
      break;
    }
    text += gapBefore(word) + piece;
  }
  return { ...first, text };
}

async function gatherParts(scanner: Scanner, { text }: Word): Promise<string> {
  for (let words = 1; words < MAX_WORDS && isUnfinished(text); words++) {
    const word = await scanner.nextOnLine();
    if (!word) break;
    if (!continues(text, word.text)) {
      scanner.pushBack(word);
      break;
    }
    text += gapBefore(word) + word.text;
  }
  return text;
}

function isUnfinished(text: string): boolean {
  return !text.endsWith(")") && (partsOf(text).length < 2 || text.startsWith("("));
}

function continues(text: string, next: string): boolean {
  const [had, coming] = [partsOf(text), partsOf(next)];
  if (next.startsWith("(") || had.length + coming.length > 2) return false;
  // In `oops A 1` the lone letter begins the next move.
  const isLetter = (part = ""): boolean => /^[a-z]$/i.test(part);
  return (
    !isLetter(coming[0]) || isLetter(had[0]) || /^\d/.test(had[0] ?? "") || text.startsWith("(")
  );
}
