import { padding, widthOf } from "../text/width.ts";
import { stdoutColors } from "./streams.ts";

export interface Column<Row> {
  readonly title: string;
  readonly text: (row: Row) => string;
  readonly isNumber?: boolean;
  readonly paint?: (row: Row) => (text: string) => string;
}

/** Aligned to the right, with a dash where there is no figure. */
export function figure<Row>(title: string, of: (row: Row) => number | string | null): Column<Row> {
  return { title, text: (row) => String(of(row) ?? "-"), isNumber: true };
}

export function drawTable<Row>(columns: Column<Row>[], rows: readonly Row[]): string {
  const { bold } = stdoutColors();
  const drawn = columns.map(({ title, text, isNumber, paint }) => {
    const width = Math.max(...[title, ...rows.map(text)].map(widthOf));
    const cell = (content: string, color: (text: string) => string = String): string => {
      const spaces = padding(content, width);
      return isNumber ? spaces + color(content) : color(content) + spaces;
    };
    return [cell(title, bold), ...rows.map((row) => cell(text(row), paint?.(row)))];
  });
  const line = (at: number): string => drawn.map((cells) => cells[at]).join("  ");
  return Array.from({ length: rows.length + 1 }, (_, at) => `${line(at).trimEnd()}\n`).join("");
}

/** A blank line between each two texts, of which the empty ones are left out. */
export function paragraphs(...texts: string[]): string {
  return texts.filter((text) => text !== "").join("\n");
}
