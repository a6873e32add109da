/**
 * A test that may be looked at after every game without raising its error rate. It is a bet: stake
 * money on the player who leads, at the odds that would be fair if the two were equal. A fair bet
 * multiplies its stake by 20, at any time ever, with a chance of at most 1 in 20 (Ville's
 * inequality). Two more bets, against each player being stronger by `MARGIN`, end an even match.
 */

import type { Player } from "../../machines/events.ts";

export const ERROR_RATE = 0.05;
/** Players are called equal once each is known to win within this much of half. */
export const MARGIN = 0.05;
/** The stakes are set as if each player had won this many games already, which tempers the first. */
const HEAD_START = 5;

export type TestDecision = { readonly stronger: Player } | "equal";

export class SequentialTest {
  /** The first one made is kept. */
  decision: TestDecision | null = null;
  private games = 0;
  /** Player 0's wins, a draw counting half. */
  private points = 0;
  /** Player 0's expected share of the points, which sets the stakes. */
  private guess = 0.5;
  private againstEqual = 1;
  private againstAhead = 1;
  private againstBehind = 1;

  add(winner: Player | null): void {
    const point = winner === null ? 0.5 : 1 - winner;
    const payout = (guess: number, fair: number): number =>
      (point * guess) / fair + ((1 - point) * (1 - guess)) / (1 - fair);
    this.againstEqual *= payout(this.guess, 0.5);
    this.againstAhead *= payout(Math.min(this.guess, 0.5), 0.5 + MARGIN);
    this.againstBehind *= payout(Math.max(this.guess, 0.5), 0.5 - MARGIN);
    this.points += point;
    // The first move is worth something, so games count in pairs in which each player has had it.
    if (++this.games % 2 === 1) return;
    this.guess = (this.points + HEAD_START) / (this.games + 2 * HEAD_START);
    this.decision ??= this.decide();
  }

  private decide(): TestDecision | null {
    const enough = 1 / ERROR_RATE;
    if (this.againstEqual >= enough) return { stronger: this.guess > 0.5 ? 0 : 1 };
    return Math.min(this.againstAhead, this.againstBehind) >= enough ? "equal" : null;
  }
}
