import { squareAt, squareIndex } from "../rules/square.ts";
import { mean } from "./numbers.ts";
import type { Observation } from "./observation.ts";

const known: Uint16Array[][] = [];

/** For each of the board's eight symmetries, where it takes each square. The first moves nothing. */
export function symmetriesOf(size: number): readonly Uint16Array[] {
  // Three bits number them: flip the rows, flip the columns, transpose.
  return (known[size] ??= Array.from({ length: 8 }, (_, bits) =>
    Uint16Array.from({ length: size * size }, (_, square) => {
      const flip = (line: number, bit: number): number => (bits & bit ? size - 1 - line : line);
      const row = flip(Math.floor(square / size), 1);
      const col = flip(square % size, 2);
      return bits & 4 ? col * size + row : row * size + col;
    }),
  ));
}

/** The same shots on a board that is turned or mirrored. */
export function turned(seen: Observation, symmetry: Uint16Array): Observation {
  const shots = seen.shots.map((shot) => {
    const image = symmetry[squareIndex(seen.size, shot.square)];
    if (image === undefined) throw new RangeError("a shot in the view is off the board");
    return { ...shot, square: squareAt(seen.size, image) };
  });
  return { ...seen, shots };
}

/** Gives each square the mean count of its mirror images. */
export function evenOut(size: number, counts: Float64Array): Float64Array {
  const symmetries = symmetriesOf(size);
  const imagesOf = (square: number): number[] => symmetries.map((to) => counts[to[square]!]!);
  // Sorted, so that all the images add up in one order and round alike.
  return counts.map((_, square) => mean(imagesOf(square).sort()));
}
