import type { CourseFile } from "../../formats/course-file.ts";

/** Public assignments that prescribe their programs' words. */
export const READY_MADE: Partial<Record<string, CourseFile>> = {
  /** The last stage of the Battleship project at JetBrains Academy, for Java and Kotlin. */
  hyperskill: {
    rows: "A-J",
    columns: "1-10",
    opponent: "human",
    ships: ["Aircraft Carrier 5", "Battleship 4", "Submarine 3", "Cruiser 3", "Destroyer 2"],
    // The assignment's examples forbid ships side by side, and do not settle corners.
    contact: "corners",
    answer: { "Press Enter": "" },
    place: { "Enter the coordinates of": "{square} {end}" },
    fire: { "Player {player}, it's your turn": "{square}" },
    says: {
      hit: "You hit a ship",
      miss: "You missed",
      sunk: "You sank a ship",
      won: ["You sank the last ship", "You won"],
    },
  },
  /** The hunt of the Hebrew University's workshop in C. */
  huji: {
    rows: "a-j",
    columns: "1-10",
    square: "{row} {col}",
    opponent: "none",
    ships: [5, 4, 3, 3, 2],
    answer: { "enter board size": "10" },
    fire: { "enter coordinates": "{square}" },
    says: {
      hit: "Hit",
      miss: "Miss",
      sunk: "Hit and sunk",
      repeat: "Already been hit",
      won: "Game over",
    },
  },
};
