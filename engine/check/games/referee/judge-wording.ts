/** Two claims that say the same: is it in the same words, and with the same white space? */

import { lineAt, type Claim } from "../../../formats/printed/claims.ts";
import { quote } from "../../../text/quoting.ts";
import type { Mismatch } from "../../checks.ts";
import type { Moment } from "./comparison.ts";

export const squeeze = (text: string): string => text.replace(/\s+/g, "");

/** Control characters other than white space and a terminal's escape, or bytes that are not UTF-8. */
// eslint-disable-next-line no-control-regex
export const BINARY = /[\x00-\x06\x0e-\x1a\x1c-\x1f\ufffd]/;

const SPACED_POSITION = /\(\s*(\d+)\s*,\s*([A-Z])\s*\)/g;

/** The offsets at which two texts first differ, white space apart. */
export function firstDifference(one: string, other: string): [number, number] {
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

/** Each claim is taken with the text that leads up to it. */
export function judgeWording(moment: Moment, due: Claim, shown: Claim): Mismatch[] {
  const right = moment.reference.text.slice(due.lead, due.end);
  const text = moment.printed.text.slice(shown.lead, shown.end);
  if (right === text) return [];
  const place = (at: number, expectedAt: number) =>
    ({ at: shown.lead + at, expectedAt: due.lead + expectedAt, goesOn: true }) as const;

  const [words, rightWords] = [squeeze(text), squeeze(right)];
  if (words !== rightWords) {
    const where = place(...firstDifference(text, right));
    const lead = squeeze(moment.printed.text.slice(shown.lead, shown.start));
    const rightLead = squeeze(moment.reference.text.slice(due.lead, due.start));
    if (lead !== rightLead && lead.includes(rightLead)) {
      const cause = "it prints text that the specification does not have";
      return [{ check: "wording", subject: "extra", cause, ...where }];
    }
    const line = lineAt(moment.reference.text, where.expectedAt).trim();
    const cause = `the words differ from the specification's ${quote(line)}`;
    return [{ check: "wording", subject: due.kind, cause, ...where }];
  }

  const mismatches: Mismatch[] = [];
  const closed = text.replace(SPACED_POSITION, "($1,$2)");
  if (closed !== text) {
    const where = place(shown.start - shown.lead, due.start - due.lead);
    mismatches.push({ check: "position-format", cause: "a position has a space in it", ...where });
  }
  if (closed !== right) {
    const at = [...right, ""].findIndex((character, index) => character !== closed.charAt(index));
    const cause = "the white space differs";
    mismatches.push({ check: "white-space", cause, ...place(at, at) });
  }
  return mismatches;
}
