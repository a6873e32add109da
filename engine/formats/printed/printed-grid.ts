import type { RuleSet } from "../../../machines/events.ts";
import { colLabel, rowLabel } from "../../rules/square.ts";

/** Within a line, between two squares. */
const SPACE = String.raw`(?:[^\S\n]|\|){0,20}`;
/** From one row to the next, past blank lines and lines that only rule the grid. */
const BREAK = String.raw`(?:[^\S\n]|\|){0,80}(?:\n[-+=_| \t\r]{0,80}(?=\n)){0,8}\n?${SPACE}`;
const SQUARE = String.raw`[^\s|]`;

/**
 * A grid, with a group for the squares of each row. With its header it is a grid whatever the rows
 * hold, and however few there are. Without one, it needs a first row of `marks`. A row with no label
 * is all marks, none of them a dash, since a line of dashes only rules the grid.
 */
export function gridSource(rules: RuleSet, marks: string): string {
  const { size } = rules;
  const indexes = Array.from({ length: size }, (_, index) => index);
  const header = indexes.map((col) => colLabel(rules, col)).join(SPACE);
  const label = (row: number): string => `${rowLabel(rules, row)}:?`;
  const wholeRow = (marks: string): string => `(?:${SPACE}[${marks}]){${size}}${SPACE}$`;
  const unlabelled = `(?=${wholeRow(marks.replace("-", ""))})`;
  const bare = `^${SPACE}(?:${unlabelled}|(?=${label(0)}${wholeRow(marks)}))`;
  const rows = indexes.reduceRight(
    (rest, row) =>
      `(?:${BREAK}(?:${unlabelled}|${label(row)})((?:${SPACE}${SQUARE}){0,${size}})${rest})?`,
    "",
  );
  return `(?:${header}|${bare})${rows}`;
}

/** The rows that `gridSource` found, a character to a square. */
export function gridOf(groups: readonly (string | undefined)[]): string[] {
  return groups.slice(1).flatMap((row) => (row === undefined ? [] : row.replace(/[\s|]/g, "")));
}
