/** Whether one of two players is stronger. */

import type { Pair, Player } from "../../machines/events.ts";
import { ERROR_RATE, SequentialTest, type TestDecision } from "./sequential-test.ts";

export interface Verdict {
  readonly outcome: "stronger" | "equal" | "undecided";
  /** That player's name. */
  readonly stronger: string | null;
  /** Null if a command was not found, which leaves nothing to test. */
  readonly test: "sign" | "sequential" | null;
  /** The sign test's. */
  readonly pValue: number | null;
}

export const NO_VERDICT: Verdict = {
  outcome: "undecided",
  stronger: null,
  test: null,
  pValue: null,
};

type Winners = readonly (Player | null)[];

export function sequentialVerdict(names: Pair<string>, winners: Winners): Verdict {
  const test = new SequentialTest();
  for (const winner of winners) test.add(winner);
  return { ...naming(names, test.decision), test: "sequential", pValue: null };
}

/** For a match whose length was set beforehand. */
export function fixedVerdict(names: Pair<string>, winners: Winners): Verdict {
  const winsOf = (player: Player): number => winners.filter((winner) => winner === player).length;
  const [wins, losses] = [winsOf(0), winsOf(1)];
  const pValue = signTest(wins, losses);
  const decision = pValue < ERROR_RATE ? ({ stronger: wins > losses ? 0 : 1 } as const) : null;
  return { ...naming(names, decision), test: "sign", pValue };
}

function naming(
  names: Pair<string>,
  decision: TestDecision | null,
): Pick<Verdict, "outcome" | "stronger"> {
  if (decision === null) return { outcome: "undecided", stronger: null };
  if (decision === "equal") return { outcome: "equal", stronger: null };
  return { outcome: "stronger", stronger: names[decision.stronger] };
}

/** The chance that a fair coin splits as unevenly as this, either way. */
export function signTest(wins: number, losses: number): number {
  const games = wins + losses;
  // In logarithms, since 2 to the power of -games is soon too small for a number.
  let logChance = -games * Math.LN2;
  let tail = 0;
  for (let fewer = 0; fewer <= Math.min(wins, losses); fewer++) {
    tail += Math.exp(logChance);
    logChance += Math.log((games - fewer) / (fewer + 1));
  }
  return Math.min(1, 2 * tail);
}
