/** An arena's results, in the shape that `--json` prints. */

import type { Pair, RuleSet } from "../../machines/events.ts";
import type { ForfeitCause } from "../bots/forfeit.ts";
import { supplyName } from "./fleet-supply.ts";
import { isFinished, type GameResult } from "./game-result.ts";
import type { RollCall } from "./game-runner.ts";
import { nameOf, pairings, type Plan } from "./plan.ts";
import { rate, type Rating } from "./ratings.ts";
import {
  adjustedMean,
  histogramOf,
  median,
  plainMean,
  winInterval,
  type Adjusted,
  type Histogram,
} from "./statistics.ts";
import { fixedVerdict, NO_VERDICT, sequentialVerdict, type Verdict } from "./verdict.ts";

/** Its plan's `games` are those that were played. */
export interface FinishedRun {
  readonly plan: Plan;
  readonly results: readonly GameResult[];
  readonly notFound: RollCall;
}

interface Summary<Row> {
  /** For each pairing. */
  readonly games: number;
  readonly rules: string;
  /** As it was played. */
  readonly ruleSet: RuleSet;
  readonly seed: string;
  readonly fleets: string | null;
  readonly players: readonly Row[];
  readonly forfeits: readonly (ForfeitCause & { readonly game: number; readonly player: string })[];
}

interface Row {
  readonly name: string;
  readonly forfeits: number;
  /** Whether it is a bot whose command was not found. */
  readonly notFound: boolean;
}

/** The figures are of the games in which the fleet was sunk, and null if there were none. */
export interface Shooting extends Row {
  readonly meanShots: number | null;
  readonly standardError: number | null;
  readonly adjusted: Adjusted | null;
  readonly medianShots: number | null;
  readonly finished: number;
  readonly histogram: Histogram;
}

export interface Score {
  readonly games: number;
  readonly wins: number;
  readonly losses: number;
  readonly draws: number;
  readonly winRate: number;
  readonly interval: Pair<number>;
}

export interface Standing extends Row, Score {
  /** Null if its command was not found, or if that of every opponent was. */
  readonly rating: number | null;
  readonly ratingError: number | null;
  readonly ratingBound: Rating["bound"];
}

/** The score is the first player's. */
export interface Match extends Score {
  readonly players: Pair<string>;
}

export type SoloSummary = Summary<Shooting>;

export interface MatchSummary extends Summary<Standing> {
  readonly matches: readonly Match[];
  /** The rounds of the games in which a fleet was sunk. */
  readonly histogram: Histogram;
  /** Each player's wins against each other, in the order of `players`. */
  readonly crossTable: readonly (readonly (number | null)[])[];
  /** Only two players get one. */
  readonly verdict: Verdict | null;
}

export function summariseSolo(run: FinishedRun): SoloSummary {
  const games = run.results.filter(isFinished).map(({ shots: [shots], luck }) => ({ shots, luck }));
  const shots = games.map((game) => game.shots);
  const plain = games.length > 0 ? plainMean(shots) : null;
  return summaryOf(run, [
    {
      ...rowOf(run, 0),
      meanShots: plain?.meanShots ?? null,
      standardError: plain?.standardError ?? null,
      adjusted: plain && adjustedMean(games),
      medianShots: median(shots),
      finished: games.length,
      histogram: histogramOf(shots),
    },
  ]);
}

export function summariseMatches(run: FinishedRun): MatchSummary {
  const { plan, results, notFound } = run;
  // The winning entrants of the games between each two.
  const winners = plan.entrants.map(() => plan.entrants.map((): (number | null)[] => []));
  for (const [index, pairing] of pairings(plan).entries()) {
    for (const { winner } of results.slice(index * plan.games, (index + 1) * plan.games)) {
      const entrant = winner === null ? null : pairing[winner];
      winners[pairing[0]]?.[pairing[1]]?.push(entrant);
      winners[pairing[1]]?.[pairing[0]]?.push(entrant);
    }
  }
  const between = (one: number, other: number): Score => scoreOf(one, winners[one]?.[other] ?? []);
  const entrants = [...plan.entrants.keys()];
  const ratings = ratingsOf(
    entrants.filter((entrant) => !notFound[entrant]),
    between,
  );
  const players = entrants.map((entrant) => ({
    ...rowOf(run, entrant),
    ...scoreOf(entrant, winners[entrant]?.flat() ?? []),
    rating: ratings.get(entrant)?.rating ?? null,
    ratingError: ratings.get(entrant)?.error ?? null,
    ratingBound: ratings.get(entrant)?.bound ?? null,
  }));
  return {
    ...summaryOf(run, players),
    matches: pairings(plan).map(([one, other]) => ({
      players: [nameOf(plan, one), nameOf(plan, other)],
      ...between(one, other),
    })),
    histogram: histogramOf(results.filter(isFinished).map(({ rounds }) => rounds)),
    crossTable: entrants.map((one) =>
      entrants.map((other) => (one === other ? null : between(one, other).wins)),
    ),
    verdict: entrants.length === 2 ? verdictOf(run) : null,
  };
}

/** From the games among these entrants alone. */
function ratingsOf(
  rated: readonly number[],
  between: (one: number, other: number) => Score,
): Map<number, Rating | undefined> {
  if (rated.length < 2) return new Map();
  const pointsOf = ({ wins, draws }: Score): number => wins + draws / 2;
  const ratings = rate(rated.map((one) => rated.map((other) => pointsOf(between(one, other)))));
  return new Map(rated.map((entrant, index) => [entrant, ratings[index]]));
}

function verdictOf({ plan, results, notFound }: FinishedRun): Verdict {
  if (notFound.some(Boolean)) return NO_VERDICT;
  const judge = plan.untilDecided ? sequentialVerdict : fixedVerdict;
  const winners = results.map(({ winner }) => winner);
  return judge([nameOf(plan, 0), nameOf(plan, 1)], winners);
}

function summaryOf<Row>({ plan, results }: FinishedRun, players: Row[]): Summary<Row> {
  const forfeits = results.flatMap(({ index, forfeit }) => {
    if (!forfeit) return [];
    const { entrant, ...details } = forfeit;
    return [{ game: index + 1, player: nameOf(plan, entrant), ...details }];
  });
  const { games, rules, title, seed, fleets } = plan;
  return {
    games,
    rules: title,
    ruleSet: rules,
    seed,
    fleets: fleets && supplyName(fleets),
    players,
    forfeits,
  };
}

function rowOf({ plan, results, notFound }: FinishedRun, entrant: number): Row {
  return {
    name: nameOf(plan, entrant),
    forfeits: results.filter(({ forfeit }) => forfeit?.entrant === entrant).length,
    notFound: Boolean(notFound[entrant]),
  };
}

function scoreOf(entrant: number, winners: readonly (number | null)[]): Score {
  const games = winners.length;
  const wins = winners.filter((winner) => winner === entrant).length;
  const draws = winners.filter((winner) => winner === null).length;
  const losses = games - wins - draws;
  return { games, wins, losses, draws, winRate: wins / games, interval: winInterval(wins, games) };
}
