/** Two claims that say the same: is it in the same words, and with the same white space? */

import {
  gistOf,
  linesOf,
  squeeze,
  type Claim,
  type PrintedLine,
} from "../../../formats/printed/claims.ts";
import { quote } from "../../../text/quoting.ts";
import { describeClaim, type Mismatch, type Moment } from "./comparison.ts";

const SPACED_POSITION = /\(\s*(\d+)\s*,\s*([A-Z])\s*\)/g;
/** Input is not echoed, so what follows a prompt is on the prompt's line. */
const PROMPT_END = /(?::|-->)$/;

/** The offsets at which two texts first differ, white space apart. */
function firstDifference(one: string, other: string): [number, number] {
  const skip = (text: string, from: number): number => {
    while (/\s/.test(text.charAt(from))) from++;
    return from;
  };
  let [at, otherAt] = [skip(one, 0), skip(other, 0)];
  while (at < one.length && one[at] === other[otherAt]) {
    [at, otherAt] = [skip(one, at + 1), skip(other, otherAt + 1)];
  }
  return [at, otherAt];
}

export interface LineUp {
  /** The printed lines that are not the reference's. */
  readonly extra: readonly PrintedLine[];
  /** The first of the reference's lines that was not printed, and the extra lines in its place. */
  readonly missing: PrintedLine | undefined;
  readonly instead: readonly PrintedLine[];
}

/** Matches the lines of two claims, each with the text that leads up to it. */
export function lineUp({ printed, reference }: Moment, due: Claim, shown: Claim): LineUp {
  const right = linesOf(reference.text, due.lead, due.end);
  const extra: PrintedLine[] = [];
  let [next, before] = [0, 0];
  for (const line of linesOf(printed.text, shown.lead, shown.end)) {
    let [rest, taken] = [squeeze(line.text), next];
    for (let words; (words = squeeze(right[taken]?.text ?? "")) && rest.startsWith(words); taken++)
      rest = rest.slice(words.length);
    const isMatch = taken > next && (!rest || PROMPT_END.test(right[taken - 1]?.text ?? ""));
    if (isMatch) [next, before] = [taken, extra.length];
    if (!isMatch) extra.push(line);
    else if (rest) {
      const [at] = firstDifference(line.text, squeeze(line.text).slice(0, -rest.length));
      extra.push({ at: line.at + at, text: line.text.slice(at) });
    }
  }
  return { extra, missing: right[next], instead: extra.slice(before) };
}

/** How many characters two lines share at their starts and at their ends. */
function likeness(one: string, other: string): number {
  const shared = (a: string[], b: string[]): number =>
    [...a, null].findIndex((character, at) => character !== b[at]);
  const [a, b] = [[...squeeze(one)], [...squeeze(other)]];
  return shared(a, b) + shared(a.toReversed(), b.toReversed());
}

/** `before` is the claim that came before both. */
export function judgeWording(moment: Moment, due: Claim, shown: Claim, before?: Claim): Mismatch[] {
  const right = moment.reference.text.slice(due.lead, due.end);
  const text = moment.printed.text.slice(shown.lead, shown.end);
  if (right === text) return [];
  if (squeeze(text) === squeeze(right)) return judgeSpacing(moment, due, shown, before);

  const { extra, missing, instead } = lineUp(moment, due, shown);
  const [first] = extra;
  const endsOwnLine = before && !["prompt", "menu", "grid"].includes(before.kind);
  if (first && endsOwnLine && !text.slice(0, first.at - shown.lead).includes("\n") && !missing) {
    const cause = `words are added to ${describeClaim(moment, before)}`;
    return [
      {
        check: "wording",
        subject: before.kind,
        cause,
        at: first.at,
        expectedAt: before.start,
        goesOn: true,
      },
    ];
  }
  if (!missing) {
    const cause = "it prints a line that the specification does not have";
    return [{ check: "extra-text", cause, at: first?.at, goesOn: true }];
  }
  const [like] = instead.toSorted(
    (a, b) => likeness(b.text, missing.text) - likeness(a.text, missing.text),
  );
  const [at, expectedAt] = firstDifference(like?.text ?? "", missing.text);
  return [
    {
      check: "wording",
      subject: missing.at < due.start ? gistOf(missing.text) : due.kind,
      cause: `the words differ from the specification's ${quote(missing.text)}`,
      at: like ? like.at + Math.min(at, like.text.length - 1) : shown.start,
      expectedAt: missing.at + Math.min(expectedAt, missing.text.length - 1),
      goesOn: true,
    },
  ];
}

/** One mismatch for each run of white space that differs. Its subject is the kind of place. */
function judgeSpacing(moment: Moment, due: Claim, shown: Claim, before?: Claim): Mismatch[] {
  const right = moment.reference.text.slice(due.lead, due.end);
  const text = moment.printed.text.slice(shown.lead, shown.end);
  const inPosition = [...text.matchAll(SPACED_POSITION)].map(({ index, 0: { length } }) => [
    index,
    index + length,
  ]);
  const [runs, rightRuns] = [text, right].map((one) => [...one.matchAll(/(\s*)(?:\S|$)/g)]);
  return (runs ?? []).flatMap(({ 1: space = "", index }, nth): Mismatch[] => {
    const [rightSpace, rightIndex] = [rightRuns?.[nth]?.[1] ?? "", rightRuns?.[nth]?.index ?? 0];
    if (space === rightSpace) return [];
    const place = {
      at: shown.lead + index,
      expectedAt: due.lead + rightIndex,
      goesOn: true,
    } as const;
    if (inPosition.some(([from = 0, to = 0]) => index > from && index < to))
      return [{ check: "position-format", cause: "a position has a space in it", ...place }];
    const ends = space.split("\n").length - rightSpace.split("\n").length;
    const what =
      ends === 0 ? "the spaces differ" : `a line end is ${ends > 0 ? "added" : "missing"}`;
    const claim = nth === 0 ? before : due.lead + rightIndex > due.start ? due : undefined;
    const line = linesOf(right, 0, rightIndex).findLast(({ text }) => gistOf(text))?.text;
    const where = claim
      ? `${nth === 0 ? "after" : "in"} ${claim.kind === "grid" ? "a grid" : describeClaim(moment, claim)}`
      : line
        ? `after ${quote(line)}`
        : "at the start";
    const subject = `${what} ${claim ? `${nth === 0} ${claim.kind}` : gistOf(line ?? "")}`;
    return [{ check: "white-space", subject, cause: `${what} ${where}`, ...place }];
  });
}
