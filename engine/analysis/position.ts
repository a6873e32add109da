import type { RuleSet } from "../../machines/events.ts";
import { lengthsAfloat } from "../rules/board.ts";
import { knownWater } from "../rules/contact.ts";
import { squareIndex } from "../rules/square.ts";
import type { Observation } from "./observation.ts";

export const UNSHOT = 0;
export const MISS = 1;
export const HIT = 2;

/** An observation laid out for counting. Here a square is its index in row order. */
export interface Position extends Omit<Observation, "player" | "shots"> {
  /** The `lengths` of the ships not known to have sunk. */
  readonly afloat: readonly number[];
  /** `UNSHOT`, `MISS` or `HIT` for each square. One that must be water counts as a miss. */
  readonly marks: Uint8Array;
  /** Which shot, counted from 1, fell on each square. */
  readonly order: Uint16Array;
  /** The length of the ship that the shot on each square was said to sink, or 0. */
  readonly sank: Uint8Array;
}

/** What a position, or an observation, holds before the first shot. */
type Start = Pick<Position, "size" | "contact" | "lengths">;

export function keyOf({ size, contact, lengths }: Start): string {
  return `${size} ${contact} ${lengths.join()}`;
}

export function positionOf(seen: Omit<Observation, "player">): Position {
  const { size, contact, announceSinking, lengths, shots } = seen;
  const marks = new Uint8Array(size * size);
  const order = new Uint16Array(size * size);
  const sank = new Uint8Array(size * size);
  shots.forEach(({ square, result, length = 0 }, index) => {
    const at = squareIndex(size, square);
    marks[at] = result === "miss" ? MISS : HIT;
    order[at] = index + 1;
    sank[at] = length;
  });
  for (const square of knownWater(seen, shots)) marks[square] = MISS;
  const afloat = lengthsAfloat({ lengths, sunk: shots.flatMap(({ length }) => length ?? []) });
  return { size, contact, announceSinking, lengths, afloat, marks, order, sank };
}

export function emptyPosition(rules: Pick<RuleSet, "size" | "fleet" | "contact">): Position {
  const { size, fleet, contact = "any" } = rules;
  const lengths = fleet.toSorted((a, b) => b - a);
  return positionOf({ size, contact, announceSinking: true, lengths, shots: [] });
}

export function emptyPositionOf({ size, contact, lengths }: Start): Position {
  return emptyPosition({ size, contact, fleet: lengths });
}

export function squaresMarked({ marks }: Position, mark: number): number[] {
  const squares: number[] = [];
  for (let square = 0; square < marks.length; square++) {
    if (marks[square] === mark) squares.push(square);
  }
  return squares;
}
