/**
 * Fits a habit to the enemy by logistic regression, one game at a time. A placement's weight is
 * exp(the sum of each clue times its coefficient). After each game, one Newton step moves the
 * coefficients toward the ships that were found.
 */

import { dot, sum } from "../numbers.ts";
import { countStarts, placementsOf, startOf } from "../placements.ts";
import type { Position } from "../position.ts";
import type { PlacementTable } from "../habit.ts";
import { CLUES, cluesOf, type History } from "./clues.ts";

/** The ridge penalty: how firmly each coefficient is held to 0 before there is evidence. */
const FIRMNESS = 4;
/** What is left of the evidence after each later game. */
const DECAY = 0.985;
/** The likeliest placement weighs 1, and no other less than exp(-RANGE). */
const RANGE = 14;
const SOLVING_ROUNDS = 40;

export interface Fit {
  readonly coefficients: Float64Array;
  /** The faded sum of the clues' covariances, row by row. The more there is, the smaller a step. */
  readonly evidence: Float64Array;
}

export const NO_FIT: Fit = {
  coefficients: new Float64Array(CLUES),
  evidence: new Float64Array(CLUES * CLUES),
};

/** The clues to the place of the ships of one length. */
export interface LengthClues {
  readonly length: number;
  readonly starts: readonly number[];
  readonly clues: readonly (readonly number[])[];
}

export function gatherClues(history: History, empty: Position): LengthClues[] {
  const { size, lengths } = empty;
  return [...new Set(lengths)].map((length) => {
    const placements = placementsOf(empty, length);
    const clues = cluesOf(history, size, placements, length === lengths.at(-1));
    return { length, starts: placements.map((one) => startOf(size, one)), clues };
  });
}

export function fittedWeights(
  { coefficients }: Fit,
  size: number,
  all: readonly LengthClues[],
): PlacementTable {
  return new Map(
    all.map(({ length, starts, clues }) => {
      const logs = starts.map((_, one) =>
        sum(clues.map((clue, k) => coefficients[k]! * clue[one]!)),
      );
      const highest = Math.max(...logs);
      const weights = new Float64Array(countStarts(size));
      for (const [one, start] of starts.entries()) {
        weights[start] = Math.exp(Math.max(-RANGE, logs[one]! - highest));
      }
      return [length, weights];
    }),
  );
}

/** Each placement's chance is `expected` under the habit so far, and `found` after the game. */
export function refit(
  fit: Fit,
  all: readonly LengthClues[],
  expected: PlacementTable,
  found: PlacementTable,
): Fit {
  const slope = fit.coefficients.map((value) => -(1 - DECAY) * FIRMNESS * value);
  const evidence = fit.evidence.map((value) => DECAY * value);
  for (const { length, starts, clues } of all) {
    const chancesIn = (table: PlacementTable): number[] =>
      starts.map((start) => table.get(length)?.[start] ?? 0);
    const [before, after] = [chancesIn(expected), chancesIn(found)];
    const ships = sum(before);
    const centred = clues.map((clue) => {
      const mean = dot(before, clue) / ships;
      return clue.map((value) => value - mean);
    });
    centred.forEach((clue, row) => {
      slope[row]! += dot(after, clue);
      const weights = clue.map((value, one) => value * before[one]!);
      centred.forEach((other, col) => (evidence[row * CLUES + col]! += dot(weights, other)));
    });
  }
  const step = solve(evidence, slope);
  return { coefficients: fit.coefficients.map((value, k) => value + step[k]!), evidence };
}

/** Solves (evidence + FIRMNESS) × step = slope, by the Gauss–Seidel method. */
function solve(evidence: Float64Array, slope: Float64Array): Float64Array {
  const step = new Float64Array(CLUES);
  for (let round = 0; round < SOLVING_ROUNDS; round++) {
    for (let row = 0; row < CLUES; row++) {
      let rest = slope[row]! - FIRMNESS * step[row]!;
      for (let col = 0; col < CLUES; col++) rest -= evidence[row * CLUES + col]! * step[col]!;
      step[row]! += rest / (evidence[row * CLUES + row]! + FIRMNESS);
    }
  }
  return step;
}
