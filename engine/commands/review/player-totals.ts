import { GRADES, type Grade } from "../../analysis/review.ts";
import { groupBy } from "../../system/groups.ts";
import type { LostByForfeit, PlayedGame } from "./folder-worker.ts";
import { worstOf, type BadShot } from "./worst-shots.ts";

/** All the games of one name, in the shape that `--json` prints. */
export interface PlayerTotals {
  readonly name: string;
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly shots: number;
  readonly hits: number;
  /** The mean score of all its shots. Null if there were none. */
  readonly accuracy: number | null;
  readonly luck: number;
  readonly luckPerGame: number;
  readonly grades: Readonly<Record<Grade, number>>;
  readonly exact: boolean;
  readonly worstShots: readonly BadShot[];
  readonly forfeits: readonly LostByForfeit[];
}

/** The most accurate first. */
export function totalsByName(sides: readonly PlayedGame[]): PlayerTotals[] {
  return groupBy(sides, ({ name }) => name)
    .map(([name, own]) => totalsOf(name, own))
    .sort((a, b) => (b.accuracy ?? -1) - (a.accuracy ?? -1));
}

function totalsOf(name: string, sides: readonly PlayedGame[]): PlayerTotals {
  const count = (result: PlayedGame["result"]): number =>
    sides.filter((side) => side.result === result).length;
  const total = (of: (summary: PlayedGame["summary"]) => number): number =>
    sides.reduce((sum, { summary }) => sum + of(summary), 0);
  const shots = total(({ shots }) => shots);
  const luck = total(({ luck }) => luck);
  const grades = GRADES.map((grade) => [grade, total(({ grades }) => grades[grade])]);
  return {
    name,
    games: sides.length,
    wins: count("won"),
    losses: count("lost"),
    draws: count("drawn"),
    shots,
    hits: total(({ hits }) => hits),
    accuracy: shots > 0 ? total((game) => game.shots * (game.accuracy ?? 0)) / shots : null,
    luck,
    luckPerGame: luck / sides.length,
    grades: Object.fromEntries(grades) as Record<Grade, number>,
    exact: sides.every(({ summary }) => summary.exact),
    worstShots: worstOf(sides.map(({ worstShots }) => worstShots)),
    forfeits: sides.flatMap(({ forfeit }) => forfeit ?? []),
  };
}
