/** Small games to feed the terminal. */

/** Under eecs183: a Destroyer for the human, and a Submarine for the CPU. */
export const GRIDS = { "grid1.txt": "1A 1B\n", "grid2.txt": "3F 3H\n" };

/** With `GRIDS`, Kim wins in three rounds. Its log has ten events, one a refusal. */
export const KIM_WINS = "Kim\ny\ny\n3\n3F\n1A\n9Z\n3G\n8H\n3H\n";

/** A legal fleet on ten rows, for umbc and classic alike. */
export const STANDARD_FLEET = "A1 A5\nC1 C4\nE1 E3\nG1 G3\nI1 I2\n";

/** The squares of `STANDARD_FLEET`, ship by ship. */
export const STANDARD_SQUARES = "A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 I1 I2".split(" ");

/** Every square of a rule set's board, in row order. */
export function everySquare(rules) {
  const [rows, cols] = {
    eecs183: ["12345678", "ABCDEFGH"],
    umbc: ["ABCDEFGHIJ", "0123456789"],
    classic: ["ABCDEFGHIJ", [..."123456789", "10"]],
  }[rules];
  return [...rows].flatMap((row) => [...cols].map((col) => row + col));
}

export const asLines = (words) => words.map((word) => `${word}\n`).join("");
