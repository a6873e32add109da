import { at, dot, sum } from "./numbers.ts";

/** A column that adds less than this share of itself to the earlier ones says nothing new. */
const REDUNDANT = 1e-6;

/**
 * For each row, the part of its outcome that its terms explain (the constant left aside), by a
 * least-squares fit to all the other rows. One fit serves for all: on orthonormal columns, leaving
 * a row out moves each coefficient by that row's entry times its residual over 1 - its leverage.
 */
export function fitLeavingOut(
  rows: readonly (readonly number[])[],
  outcomes: readonly number[],
): number[] {
  const count = rows.length;
  const columns = orthonormalColumns(rows);
  const slopes = columns.map(({ values }) => dot(values, outcomes));
  const origin = columns.map(({ atZero }) => atZero);
  const mean = sum(outcomes) / count;
  return outcomes.map((outcome, row) => {
    const entries = columns.map(({ values }) => at(values, row));
    const slack = 1 - 1 / count - dot(entries, entries);
    // The other rows cannot price a term that only this row has.
    if (slack < REDUNDANT) return 0;
    const surprise = (outcome - mean - dot(slopes, entries)) / slack;
    const without = slopes.map((slope, column) => slope - surprise * at(entries, column));
    return dot(without, entries) - dot(without, origin);
  });
}

interface Column {
  readonly values: readonly number[];
  /** The value that a row of zeros would have. */
  readonly atZero: number;
}

/** Gram-Schmidt on the centred terms. */
function orthonormalColumns(rows: readonly (readonly number[])[]): Column[] {
  const columns: Column[] = [];
  for (const term of rows[0]?.keys() ?? []) {
    const raw = rows.map((row) => at(row, term));
    let atZero = -sum(raw) / raw.length;
    let values = raw.map((value) => value + atZero);
    for (const earlier of columns) {
      const shared = dot(values, earlier.values);
      values = values.map((value, row) => value - shared * at(earlier.values, row));
      atZero -= shared * earlier.atZero;
    }
    const norm = Math.sqrt(dot(values, values));
    if (norm > REDUNDANT * Math.sqrt(dot(raw, raw))) {
      columns.push({ values: values.map((value) => value / norm), atZero: atZero / norm });
    }
  }
  return columns;
}
