/** The rule on ships that touch, and what it gives away. */

import type { Contact, RuleSet, Ship, ShotFired, Square } from "../../machines/events.ts";
import { isOnBoard, neighbours, squareAt, squareIndex } from "./square.ts";

type ContactRules = Pick<RuleSet, "size" | "contact">;
type Shot = Pick<ShotFired, "square" | "result">;

const STEPS = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((col) => ({ row, col })));

/** Whether two ships' squares may not lie this many rows and columns apart. */
function isTooNear(contact: Contact, rows: number, cols: number): boolean {
  if (contact === "none") return rows <= 1 && cols <= 1;
  return rows + cols <= (contact === "corners" ? 1 : 0);
}

/** The squares of the board on which no other ship may lie if one lies here, this one included. */
export function keptClear({ size, contact = "any" }: ContactRules, { row, col }: Square): Square[] {
  return STEPS.filter((step) => isTooNear(contact, Math.abs(step.row), Math.abs(step.col)))
    .map((step) => ({ row: row + step.row, col: col + step.col }))
    .filter((square) => isOnBoard(size, square));
}

/** Whether a ship may join these. For searching, so each must start at its top or left end. */
export function fitsAmong(
  { contact = "any" }: ContactRules,
  { start, end }: Ship,
  others: readonly Ship[],
): boolean {
  for (const other of others) {
    const rows = Math.max(0, start.row - other.end.row, other.start.row - end.row);
    const cols = Math.max(0, start.col - other.end.col, other.start.col - end.col);
    if (isTooNear(contact, rows, cols)) return false;
  }
  return true;
}

/**
 * The squares, by index, that a hit shows to be water. Ships never lie side by side, so the hits
 * that join this one are all one ship's. Only its two ends can go on, and not once it has sunk.
 */
export function waterBeside(
  rules: ContactRules & Pick<RuleSet, "announceSinking">,
  { square, result }: Shot,
  isHit: (index: number) => boolean,
): number[] {
  const { size, contact = "any", announceSinking } = rules;
  if (contact === "any" || result === "miss") return [];
  const ship = new Set([squareIndex(size, square)]);
  for (const index of ship) {
    for (const next of neighbours(size, squareAt(size, index))) {
      if (isHit(squareIndex(size, next))) ship.add(squareIndex(size, next));
    }
  }
  const hits = [...ship].map((index) => squareAt(size, index));
  const isSunk = result === "sunk" && announceSinking;
  const isInLine = ({ row, col }: Square): boolean =>
    hits.every((hit) => hit.row === row) || hits.every((hit) => hit.col === col);
  return hits
    .flatMap((hit) => keptClear(rules, hit))
    .filter((near) => isSunk || !isInLine(near))
    .map((near) => squareIndex(size, near))
    .filter((index) => !ship.has(index));
}

/** The indexes of the unshot squares that one player's shots, in order, show to be water. */
export function knownWater(
  rules: ContactRules & Pick<RuleSet, "announceSinking">,
  shots: readonly Shot[],
): Set<number> {
  const [hits, water] = [new Set<number>(), new Set<number>()];
  for (const shot of shots) {
    if (shot.result !== "miss") hits.add(squareIndex(rules.size, shot.square));
    for (const index of waterBeside(rules, shot, (index) => hits.has(index))) water.add(index);
  }
  for (const { square } of shots) water.delete(squareIndex(rules.size, square));
  return water;
}
