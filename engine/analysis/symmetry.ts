/** The board's eight symmetries are numbered by three bits: flip rows, flip columns, transpose. */
const SYMMETRIES = 8;

const known = new Map<number, Uint16Array[]>();

/** For each symmetry, the square to which it takes each square. The first moves nothing. */
export function symmetriesOf(size: number): readonly Uint16Array[] {
  const symmetries =
    known.get(size) ??
    Array.from({ length: SYMMETRIES }, (_, bits) =>
      Uint16Array.from({ length: size * size }, (_, square) => {
        const flip = (line: number, bit: number): number => (bits & bit ? size - 1 - line : line);
        const row = flip(Math.floor(square / size), 1);
        const col = flip(square % size, 2);
        return bits & 4 ? col * size + row : row * size + col;
      }),
    );
  known.set(size, symmetries);
  return symmetries;
}

/** Each square's value, moved to where the symmetry takes that square. */
export function turned(values: Float64Array, symmetry: Uint16Array): Float64Array {
  const moved = new Float64Array(values.length);
  for (let square = 0; square < moved.length; square++) {
    moved[symmetry[square] ?? 0] = values[square] ?? 0;
  }
  return moved;
}

/** Values for the squares of a turned board, put back on the squares that they came from. */
export function turnedBack(values: Float64Array, symmetry: Uint16Array): Float64Array {
  const back = new Float64Array(values.length);
  for (let square = 0; square < back.length; square++) {
    back[square] = values[symmetry[square] ?? 0] ?? 0;
  }
  return back;
}
