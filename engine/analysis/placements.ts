import type { Ship } from "../../machines/events.ts";
import { shipFrom } from "../rules/ship.ts";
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
  const last = hits === length ? Math.max(...squares.map((square) => order[square]!)) : -1;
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
  // A ship that is all hits blocks nothing, since no other ship's choices include its hits.
  if (taken.hits === taken.length) return ships;
  return ships.map((choices) => choices.filter((choice) => !overlap(taken, choice)));
}

/** Ships that cannot be told apart: those of one length afloat, or the one that a shot sank. */
export interface Group {
  readonly length: number;
  readonly ships: number;
  readonly sunk: boolean;
  readonly placements: readonly Placement[];
}

/** The sunk ships, and then those afloat, longest first. */
export function groupsOf(position: Position): Group[] {
  const { lengths, afloat, announceSinking, sank } = position;
  const sunk: Group[] = [];
  const others: Group[] = [];
  for (const length of new Set(lengths)) {
    const all = placementsOf(position, length);
    sank.forEach((told, square) => {
      if (told !== length) return;
      const placements = all.filter(({ squares }) => squares.includes(square));
      sunk.push({ length, ships: 1, sunk: true, placements });
    });
    const ships = afloat.filter((other) => other === length).length;
    const placements = announceSinking ? all.filter(({ hits }) => hits < length) : all;
    if (ships > 0) others.push({ length, ships, sunk: false, placements });
  }
  return keepOffCertainSquares([...sunk, ...others]);
}

/** No other ship can lie on a square that all of a group's placements cover. That may pin more down. */
function keepOffCertainSquares(groups: Group[]): Group[] {
  const owners = new Map<number, number>();
  for (;;) {
    const known = owners.size;
    groups.forEach(({ placements }, owner) => {
      for (const square of placements[0]?.squares ?? []) {
        if (placements.every(({ squares }) => squares.includes(square))) owners.set(square, owner);
      }
    });
    if (owners.size === known) return groups;
    groups = groups.map((group, owner) => ({
      ...group,
      placements: group.placements.filter(({ squares }) =>
        squares.every((square) => (owners.get(square) ?? owner) === owner),
      ),
    }));
  }
}

/** The placements of one group that cover the very same hits. */
export interface Holding {
  readonly group: number;
  readonly hits: readonly number[];
  readonly placements: Placement[];
}

/** Every placement that covers a hit is in one of these. */
export function holdingsOf({ marks }: Position, groups: readonly Group[]): Holding[] {
  const holdings = new Map<number, Holding>();
  groups.forEach(({ placements }, group) => {
    for (const placement of placements) {
      if (placement.hits === 0) continue;
      const hits = placement.squares.filter((square) => marks[square] === HIT);
      // A ship is straight, so its first and last hits settle those between.
      const key = (group * marks.length + hits[0]!) * marks.length + hits.at(-1)!;
      const same = holdings.get(key);
      if (same) same.placements.push(placement);
      else holdings.set(key, { group, hits, placements: [placement] });
    }
  });
  return [...holdings.values()];
}

export function tightestFirst(ships: readonly Choices[]): Choices[] {
  return ships.toSorted((a, b) => a.length - b.length);
}

/**
 * Where a placement begins, as one number: its line's index times `size`, plus its offset. The rows
 * come first and then the columns, with a spare line before, between and after them.
 */
export function startOf(size: number, { across, line, offset }: Placement): number {
  return ((across ? 1 : size + 2) + line) * size + offset;
}

export function shipFromStart(size: number, start: number, length: number): Ship {
  const [line, offset] = [Math.floor(start / size), start % size];
  if (line <= size) return shipFrom({ row: line - 1, col: offset }, length, true);
  return shipFrom({ row: offset, col: line - size - 2 }, length, false);
}

/** More than any `startOf`. */
export function countStarts(size: number): number {
  return (2 * size + 2) * size;
}
