/**
 * Bradley-Terry ratings: the strengths under which the results are likeliest, if a player whose
 * strength is greater by d wins with odds of e^d to 1. They are given on the Elo scale.
 */

import { Z_95 } from "./statistics.ts";

const MEAN_RATING = 1500;
/** A lead of 400 points is odds of 10 to 1. */
const ELO = 400 / Math.LN10;
const MAX_STEPS = 100;
const CLOSE_ENOUGH = 1e-9;

export interface Rating {
  readonly rating: number;
  /** To either side of the rating, for 95%. */
  readonly error: number;
}

type Matrix = readonly (readonly number[])[];

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
const at = (matrix: Matrix, row: number, col: number): number => matrix[row]?.[col] ?? 0;

/** `points[a][b]` is what a scored against b: 1 for a win, a half for a draw. All have met. */
export function rate(points: Matrix): Rating[] {
  const count = points.length;
  // One more draw for each player, shared among its opponents, keeps a clean sweep finite.
  const scored = points.map((row, a) =>
    row.map((won, b) => (a === b ? 0 : won + 0.5 / (count - 1))),
  );
  let strengths = points.map(() => 0);
  let covariance: Matrix = [];
  // Newton's method. A step is cut short where it could overshoot.
  for (let step = 0, longest = 1; step < MAX_STEPS && longest > CLOSE_ENOUGH; step++) {
    const { slopes, information } = likelihoodAt(scored, strengths);
    covariance = invertAroundMean(information);
    const moves = covariance.map((row) => sum(row.map((value, b) => value * (slopes[b] ?? 0))));
    longest = Math.max(...moves.map(Math.abs));
    strengths = strengths.map((strength, a) => strength + (moves[a] ?? 0) / Math.max(1, longest));
  }
  return strengths.map((strength, a) => ({
    rating: MEAN_RATING + ELO * strength,
    error: Z_95 * ELO * Math.sqrt(at(covariance, a, a)),
  }));
}

/** The log-likelihood's first derivatives, and its second ones negated. */
function likelihoodAt(
  scored: Matrix,
  strengths: readonly number[],
): { slopes: number[]; information: Matrix } {
  const chances = strengths.map((own) => strengths.map((other) => 1 / (1 + Math.exp(other - own))));
  const expected = chances.map((row, a) =>
    row.map((chance, b) => chance * (at(scored, a, b) + at(scored, b, a))),
  );
  const variances = expected.map((row, a) => row.map((points, b) => points * at(chances, b, a)));
  return {
    slopes: scored.map((row, a) => sum(row) - sum(expected[a] ?? [])),
    information: variances.map((row, a) => row.map((one, b) => (a === b ? sum(row) : -one))),
  };
}

/**
 * Results say nothing of the mean strength, so the information has no inverse. Adding a constant to
 * every entry gives it one, and taking the constant off again leaves the mean fixed.
 */
function invertAroundMean(information: Matrix): Matrix {
  const shift = (matrix: Matrix, by: number): Matrix =>
    matrix.map((row) => row.map((value) => value + by / matrix.length));
  return shift(invert(shift(information, 1)), -1);
}

/** Gauss-Jordan. The matrix is positive definite, so no rows need swapping. */
function invert(matrix: Matrix): Matrix {
  let rows = matrix.map((row, a) => [...row, ...row.map((_, b) => (a === b ? 1 : 0))]);
  for (const pivot of matrix.keys()) {
    const unit = (rows[pivot] ?? []).map((value) => value / at(rows, pivot, pivot));
    rows = rows.map((row, a) =>
      a === pivot ? unit : row.map((value, b) => value - (row[pivot] ?? 0) * (unit[b] ?? 0)),
    );
  }
  return rows.map((row) => row.slice(matrix.length));
}
