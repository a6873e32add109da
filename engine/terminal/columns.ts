import type { Colors } from "picocolors/types.js";
import { padding, widthOf } from "../text/width.ts";

export interface Column<Row> {
  readonly title: string;
  readonly text: (row: Row) => string;
  readonly isNumber?: boolean;
  readonly paint?: (row: Row) => (text: string) => string;
}

export function drawTable<Row>(
  columns: Column<Row>[],
  rows: readonly Row[],
  colors: Colors,
): string {
  const drawn = columns.map(({ title, text, isNumber, paint }) => {
    const width = Math.max(...[title, ...rows.map(text)].map(widthOf));
    const cell = (content: string, color: (text: string) => string = String): string => {
      const spaces = padding(content, width);
      return isNumber ? spaces + color(content) : color(content) + spaces;
    };
    return [cell(title, colors.bold), ...rows.map((row) => cell(text(row), paint?.(row)))];
  });
  const line = (index: number): string => drawn.map((cells) => cells[index]).join("  ");
  return Array.from({ length: rows.length + 1 }, (_, index) => `${line(index).trimEnd()}\n`).join(
    "",
  );
}
