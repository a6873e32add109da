/** The labels beside a picture's rows. */

import type { RuleSet } from "../../machines/events.ts";
import { rowLabel } from "../rules/square.ts";
import type { Row } from "./fleet-grid.ts";

const LABELLINGS = ["A1", "1A", "from 0"] as const;
export type Labelling = (typeof LABELLINGS)[number];

export function labelOf(labels: Labelling | RuleSet["labels"], row: number): string {
  return labels === "from 0" ? String(row) : rowLabel({ labels }, row);
}

/** How many of the first cells spell the label: two for a `10` that was cut into its digits. */
export function labelCells(cells: readonly string[], label: string): number {
  const spelt = (count: number) => cells.slice(0, count).join("").toUpperCase();
  return [1, 2].find((count) => spelt(count).replace(/^0(?=\d)|[.)]$/g, "") === label) ?? 0;
}

/** The labelling is the one that most rows follow. A label on its own must be the rule set's. */
export function withoutLabels(rules: RuleSet, rows: readonly Row[]) {
  const labelling =
    LABELLINGS.find((labels) => {
      const following = rows.filter(({ cells }, row) => labelCells(cells, labelOf(labels, row)));
      return following.length > Math.max(2, rows.length / 2);
    }) ?? null;
  const marks = new Set(rows.flatMap(({ cells }) => cells.slice(2, rules.size)));
  const bare = rows.map((row, at) => {
    const label = labelling ? labelOf(labelling, at) : rowLabel(rules, at);
    const isLabel = labelling || (row.cells.length > rules.size && !marks.has(label));
    return { ...row, cells: row.cells.slice(isLabel ? labelCells(row.cells, label) : 0) };
  });
  // The labels may stand at the right too, or only there.
  const endsInLabel = ({ cells }: Row, at: number): boolean =>
    cells.slice(rules.size).join("").toUpperCase() === labelOf(labelling ?? rules.labels, at);
  if (bare.filter(endsInLabel).length <= rows.length / 2) return { rows: bare, labelling };
  const cut = (row: Row, at: number): Row =>
    endsInLabel(row, at) ? { ...row, cells: row.cells.slice(0, rules.size) } : row;
  return { rows: bare.map(cut), labelling };
}
