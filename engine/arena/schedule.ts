import type { GameResult } from "./game-result.ts";
import { countGames, followsOn, type Plan } from "./plan.ts";
import { SequentialTest } from "./sequential-test.ts";

/** Which game a worker plays next, and which results count. Neither depends on who finishes first. */
export class Schedule {
  /** How many games have been played. */
  done = 0;
  private readonly results: GameResult[] = [];
  private readonly test: SequentialTest | null;
  private total: number;
  private dealt = 0;
  private tested = 0;

  constructor(private readonly plan: Plan) {
    this.total = countGames(plan);
    this.test = plan.untilDecided ? new SequentialTest() : null;
  }

  /** How many games can be in play at once, up to `most`. */
  static width(plan: Plan, most: number): number {
    const schedule = new Schedule(plan);
    let width = 0;
    while (width < most && schedule.next() !== null) width++;
    return width;
  }

  /** In the plan's order. */
  get counted(): GameResult[] {
    return this.results.slice(0, this.total);
  }

  /** For a worker that has just played game `last`, or none yet. Null if it has no more to do. */
  next(last?: number): number | null {
    const goesOn = (index: number): boolean => index < this.total && followsOn(this.plan, index);
    if (last !== undefined && goesOn(last + 1)) return last + 1;
    if (this.dealt >= this.total) return null;
    const index = this.dealt;
    this.dealt += goesOn(index + 1) ? this.plan.games : 1;
    return index;
  }

  record(result: GameResult): void {
    this.results[result.index] = result;
    this.done++;
    const { test } = this;
    for (let next; test && !test.decision && (next = this.results[this.tested]);) {
      test.add(next.winner);
      this.tested++;
    }
    if (test?.decision) this.total = this.tested;
  }
}
