/**
 * Bradley-Terry ratings: the strengths under which the results are likeliest, if a player whose
 * strength is greater by d wins with odds of e^d to 1. They are given on the Elo scale.
 */

import { sum } from "../analysis/numbers.ts";
import { Z_95 } from "./statistics.ts";

const MEAN_RATING = 1500;
/** A lead of 400 points is odds of 10 to 1. */
const ELO = 400 / Math.LN10;
const MAX_STEPS = 100;
const CLOSE_ENOUGH = 1e-9;
/** In a rout, the loser scores no more than this many points, nor this share of them. */
const ROUT = { points: 2, share: 0.05 };
/** A bound is the rating at which so lopsided a result would be this unlikely. */
const BOUND_CHANCE = 0.05;

export interface Rating {
  readonly rating: number;
  /** To either side of the rating, for 95%. With a bound, it is the distance to that. */
  readonly error: number;
  /** For one who routed the main group or was routed by it, all that is known, for 95%. */
  readonly bound: { readonly atMost: number } | { readonly atLeast: number } | null;
}

type Fit = Omit<Rating, "bound">;
type Matrix = readonly (readonly number[])[];

const at = (matrix: Matrix, row: number, col: number): number => matrix[row]?.[col] ?? 0;

/**
 * `points[a][b]` is what a scored against b: 1 for a win, a half for a draw. All have met. A rout
 * does not say how wide a gap is, so the main group is fitted alone and the rest get bounds.
 */
export function rate(points: Matrix): Rating[] {
  const whole = fit(points).map(({ rating }) => rating);
  const group = mainGroup(points, whole);
  const own = fit(group.map((a) => group.map((b) => at(points, a, b))));
  const shift = MEAN_RATING - sum(group.map((a) => whole[a] ?? 0)) / group.length;
  return whole.map((unshifted, a) => {
    const fitted = own[group.indexOf(a)];
    if (fitted) return { ...fitted, bound: null };
    const rating = unshifted + shift;
    const meetings = group.map((b, place) => ({
      rating: own[place]?.rating ?? 0,
      games: at(points, a, b) + at(points, b, a),
      upsets: Math.min(at(points, a, b), at(points, b, a)),
    }));
    const edge = routBound(meetings, Math.sign(rating - MEAN_RATING));
    const bound = rating > MEAN_RATING ? { atLeast: edge } : { atMost: edge };
    return { rating, error: Math.abs(rating - edge), bound };
  });
}

/** The longest run of the ranking that routs do not divide; of several, that nearest the middle. */
function mainGroup(points: Matrix, ratings: readonly number[]): number[] {
  const offset = (a: number): number => (ratings[a] ?? 0) - MEAN_RATING;
  const routs = (a: number, b: number): boolean =>
    at(points, b, a) <= Math.min(ROUT.points, ROUT.share * (at(points, a, b) + at(points, b, a)));
  const ranked = [...points.keys()].sort((a, b) => offset(b) - offset(a));
  const groups: number[][] = [];
  for (const [place, player] of ranked.entries()) {
    const [above, below] = [ranked.slice(0, place), ranked.slice(place)];
    if (above.every((a) => below.every((b) => routs(a, b)))) groups.push([]);
    groups.at(-1)?.push(player);
  }
  const distance = (group: number[]): number => Math.round(Math.abs(sum(group.map(offset))));
  return groups.sort((a, b) => b.length - a.length || distance(a) - distance(b))[0] ?? [];
}

/** By bisection, with the upsets as a Poisson count. `side` is 1 for the winner, -1 for the loser. */
function routBound(
  meetings: readonly { rating: number; games: number; upsets: number }[],
  side: number,
): number {
  const seen = Math.ceil(sum(meetings.map(({ upsets }) => upsets)));
  let bound = MEAN_RATING;
  for (let step = 10_000; step > CLOSE_ENOUGH; step /= 2) {
    const odds = (rating: number): number => Math.exp((side * (rating - bound)) / ELO);
    // This mean gives the exact chance of no upset at all.
    const mean = sum(meetings.map(({ rating, games }) => games * Math.log1p(odds(rating))));
    let chance = 0;
    for (let count = 0, term = Math.exp(-mean); count <= seen; term *= mean / ++count)
      chance += term;
    bound += chance < BOUND_CHANCE ? side * step : -side * step;
  }
  return bound;
}

function fit(points: Matrix): Fit[] {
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
