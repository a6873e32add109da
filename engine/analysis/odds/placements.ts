import { at } from "../numbers.ts";
import { HIT, MISS, type Position } from "./position.ts";

/** One place where a ship could lie, if it were alone. */
export interface Placement {
  readonly across: boolean;
  /** Its row if it lies across, and otherwise its column. */
  readonly line: number;
  /** Where on that line it begins. */
  readonly offset: number;
  readonly length: number;
  readonly squares: readonly number[];
  /** How many of its squares have been hit. */
  readonly hits: number;
  /** The tally of the layouts that use it, which counting fills in. */
  layouts: number;
}

/** Every placement of one ship that agrees with all that was told of its own squares. */
export function placementsOf(position: Position, length: number): Placement[] {
  const { size, marks } = position;
  const placements: Placement[] = [];
  // A ship of one square is the same across as down.
  for (const across of length === 1 ? [true] : [true, false]) {
    const along = across ? 1 : size;
    for (let line = 0; line < size; line++) {
      const edge = across ? line * size : line;
      for (let end = 0, clear = 0; end < size; end++) {
        clear = marks[edge + end * along] === MISS ? 0 : clear + 1;
        if (clear < length) continue;
        const offset = end - length + 1;
        const squares = new Array<number>(length);
        let hits = 0;
        for (let index = 0; index < length; index++) {
          const square = edge + (offset + index) * along;
          squares[index] = square;
          if (marks[square] === HIT) hits++;
        }
        const placement = { across, line, offset, length, squares, hits, layouts: 0 };
        if (hits === 0 || fitsSinkings(position, placement)) placements.push(placement);
      }
    }
  }
  return placements;
}

/** A ship is announced as sunk, with its length, by the shot that finishes it and by no other. */
function fitsSinkings(position: Position, { squares, hits, length }: Placement): boolean {
  const { announceSinking, order, sank } = position;
  if (!announceSinking) return true;
  const last = hits === length ? Math.max(...squares.map((square) => at(order, square))) : -1;
  return squares.every((square) => sank[square] === (order[square] === last ? length : 0));
}

export function overlap(a: Placement, b: Placement): boolean {
  if (a.across !== b.across) return reaches(a, b.line) && reaches(b, a.line);
  return a.line === b.line && (reaches(a, b.offset) || reaches(b, a.offset));
}

function reaches({ offset, length }: Placement, place: number): boolean {
  return place >= offset && place < offset + length;
}

/** The placements still open to one ship. */
export type Choices = readonly Placement[];

/** What is left of each ship's choices once another lies at `taken`. */
export function clearOf(taken: Placement, ships: readonly Choices[]): readonly Choices[] {
  // Each hit is given to one ship before any is placed, so no other choice lies on these.
  if (taken.hits === taken.length) return ships;
  return ships.map((choices) => choices.filter((choice) => !overlap(taken, choice)));
}
