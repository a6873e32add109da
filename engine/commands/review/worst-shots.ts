import type { ReviewedShot } from "../../analysis/review.ts";

const SHOTS_KEPT = 5;

export interface BadShot extends ReviewedShot {
  readonly file: string;
  /** `square`, `best` and `expert`, as the game's rule set writes them. */
  readonly squareName: string;
  readonly bestName: string;
  readonly expertName: string;
}

/**
 * The lowest scores among these games' shots. Every blunder scores 0, so equal scores are taken from
 * different games first, and then by the odds that were passed over.
 */
export function worstOf(games: readonly (readonly BadShot[])[]): BadShot[] {
  return games
    .flatMap((shots) =>
      shots
        .filter(({ grade }) => grade !== "best")
        .sort((a, b) => a.score - b.score || b.bestOdds - a.bestOdds)
        .map((shot, rank) => ({ shot, rank })),
    )
    .sort(
      (a, b) => a.shot.score - b.shot.score || a.rank - b.rank || b.shot.bestOdds - a.shot.bestOdds,
    )
    .slice(0, SHOTS_KEPT)
    .map(({ shot }) => shot);
}
