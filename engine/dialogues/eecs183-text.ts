/** The course's own bytes. Its users diff them, trailing spaces included. */

import type { RuleSet } from "../../machines/events.ts";
import { gridRows } from "../game/grids.ts";
import type { Board } from "../rules/board.ts";
import { colLabel, rowLabel } from "../rules/square.ts";

const RULE = "-".repeat(40);
const TITLE = "              Battleship                ";

const lines = (...texts: string[]): string => texts.map((text) => `${text}\n`).join("");

export const BANNER = lines(RULE, "               EECS 183                 ", TITLE, RULE, "");

export const FAREWELL = lines(
  "",
  RULE,
  "           Thanks for playing           ",
  TITLE,
  RULE,
  "",
);

export const MENU = `${lines(
  "",
  "",
  "         Menu Options         ",
  "-".repeat(30),
  "1) Play against easy AI",
  "2) Play against medium AI (S'more)",
  "3) Play while emulating CPU (CPU moves entered by player)",
  "4) Quit",
  "",
)}Choice --> `;

export function drawGrid(rules: RuleSet, title: string, board: Board): string {
  const rows = gridRows(board).map((row, index) => [rowLabel(rules, index), ...row]);
  const header = ["", ...rows.map((_, index) => colLabel(rules, index))];
  const drawn = [header, ...rows].map((cells) => cells.map((cell) => cell.padEnd(4)).join(""));
  return lines(title, ...drawn.flatMap((line) => [line, ""]));
}
