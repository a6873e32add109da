/**
 * A set of squares as one bit mask for each row and each column, so that a few shifts find all the
 * room in a line. The lines are numbered as for `startOf`.
 */

import type { Contact } from "../../../machines/events.ts";

export type LineMasks = number[];

export function noSquares(size: number): LineMasks {
  return Array.from({ length: 2 * size + 3 }, () => 0);
}

function widened(mask: number): number {
  return mask | (mask << 1) | (mask >> 1);
}

/** Adds a ship's squares, and those around it where the contact rule allows no other ship. */
export function block(lines: LineMasks, start: number, length: number, contact: Contact): void {
  const size = (lines.length - 3) >> 1;
  const line = (start / size) | 0;
  const offset = start - line * size;
  const mask = ((1 << length) - 1) << offset;
  // The lines that cross the ship, and the bit at which they do.
  const first = (line <= size ? size + 2 : 1) + offset;
  const bit = 1 << (line <= size ? line - 1 : line - size - 2);
  const isApart = contact !== "any";
  const crossing = isApart ? widened(bit) : bit;
  lines[line]! |= isApart ? widened(mask) : mask;
  for (let other = first; other < first + length; other++) lines[other]! |= crossing;
  if (!isApart) return;
  const side = contact === "none" ? widened(mask) : mask;
  const tip = contact === "none" ? crossing : bit;
  lines[line - 1]! |= side;
  lines[line + 1]! |= side;
  lines[first - 1]! |= tip;
  lines[first + length]! |= tip;
}

/** The offsets, as bits, from which a ship would meet none of a line's `taken` squares. */
export function clearStarts(taken: number, length: number): number {
  let met = taken;
  for (let along = 1; along < length; along++) met |= taken >> along;
  return ~met;
}

/** The offsets, as bits, from which a ship would keep this rule with the squares around it. */
export function startsApart(lines: LineMasks, line: number, length: number, contact: Contact) {
  if (contact === "any") return ~0;
  const own = lines[line]!;
  const sides = lines[line - 1]! | lines[line + 1]!;
  const ends = (own << 1) | (own >> length);
  return ~ends & clearStarts(contact === "none" ? widened(sides) : sides, length);
}
