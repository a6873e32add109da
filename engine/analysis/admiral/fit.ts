/**
 * Fits a habit to the enemy: a placement's weight is e to the sum of its clues, each times its own
 * coefficient. After each game, one Newton step moves the coefficients toward the ships that were
 * found. That is a logistic regression of each ship's place, made one game at a time.
 */

import { at, sum } from "../numbers.ts";
import { countStarts, placementsOf, startOf } from "../placements.ts";
import { emptyPositionOf, type Waters } from "../position.ts";
import type { PlacementTable } from "../habit.ts";
import { CLUES, cluesOf, type History } from "./clues.ts";

/** How firmly each coefficient is held to 0 before there is evidence. */
const FIRMNESS = 4;
/** What is left of the evidence after each later game. */
const DECAY = 0.985;
/** No placement is taken to be less likely than e to the minus this, beside the likeliest. */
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

export function gatherClues(history: History, waters: Waters): LengthClues[] {
  const { size, lengths } = waters;
  return [...new Set(lengths)].map((length) => {
    const placements = placementsOf(emptyPositionOf(waters), length);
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
        sum(clues.map((clue, k) => at(coefficients, k) * at(clue, one))),
      );
      const highest = Math.max(...logs);
      const weights = new Float64Array(countStarts(size));
      starts.forEach(
        (start, one) => (weights[start] = Math.exp(Math.max(-RANGE, at(logs, one) - highest))),
      );
      return [length, weights];
    }),
  );
}

/** `expected` and `found` give each placement's chance, by the fitted habit and by the game's end. */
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
      const mean = weightedSum(before, clue) / ships;
      return clue.map((value) => value - mean);
    });
    centred.forEach((clue, row) => {
      slope[row]! += weightedSum(after, clue);
      const weights = clue.map((value, one) => value * before[one]!);
      centred.forEach(
        (other, col) => (evidence[row * CLUES + col]! += weightedSum(weights, other)),
      );
    });
  }
  const step = solve(evidence, slope);
  return { coefficients: fit.coefficients.map((value, k) => value + at(step, k)), evidence };
}

function weightedSum(weights: readonly number[], values: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += weights[i]! * values[i]!;
  return total;
}

/** Solves (evidence + FIRMNESS) × step = slope, by the Gauss–Seidel method. */
function solve(evidence: Float64Array, slope: Float64Array): Float64Array {
  const step = new Float64Array(CLUES);
  for (let round = 0; round < SOLVING_ROUNDS; round++) {
    for (let row = 0; row < CLUES; row++) {
      let rest = at(slope, row) - FIRMNESS * at(step, row);
      for (let col = 0; col < CLUES; col++) rest -= evidence[row * CLUES + col]! * step[col]!;
      step[row]! += rest / (at(evidence, row * CLUES + row) + FIRMNESS);
    }
  }
  return step;
}
