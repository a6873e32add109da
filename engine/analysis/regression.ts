import { dot, mean } from "./numbers.ts";

/** A column is dropped if the earlier ones explain all but this share of it. */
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
  const usual = mean(outcomes);
  return outcomes.map((outcome, row) => {
    const entries = columns.map(({ values }) => values[row]!);
    const slack = 1 - 1 / count - dot(entries, entries);
    // A leverage of 1: only this row has some term, so the other rows give it no coefficient.
    if (slack < REDUNDANT) return 0;
    const surprise = (outcome - usual - dot(slopes, entries)) / slack;
    const without = slopes.map((slope, column) => slope - surprise * entries[column]!);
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
    const raw = rows.map((row) => row[term]!);
    let atZero = -mean(raw);
    let values = raw.map((value) => value + atZero);
    for (const earlier of columns) {
      const shared = dot(values, earlier.values);
      values = values.map((value, row) => value - shared * earlier.values[row]!);
      atZero -= shared * earlier.atZero;
    }
    const norm = Math.sqrt(dot(values, values));
    if (norm > REDUNDANT * Math.sqrt(dot(raw, raw))) {
      columns.push({ values: values.map((value) => value / norm), atZero: atZero / norm });
    }
  }
  return columns;
}
