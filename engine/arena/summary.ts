/** An arena's results, in the shape that `--json` prints. */

import type { Pair } from "../../machines/events.ts";
import type { Forfeit } from "../bots/forfeit.ts";
import type { GameResult } from "./game-runner.ts";
import { pairings, type Plan } from "./plan.ts";
import {
  adjustedMean,
  histogramOf,
  median,
  plainMean,
  winInterval,
  type Adjusted,
  type Histogram,
} from "./statistics.ts";

interface Summary<Row> {
  /** For each pairing. */
  readonly games: number;
  readonly rules: string;
  readonly seed: string;
  readonly players: readonly Row[];
  readonly forfeits: readonly (Forfeit & { readonly game: number; readonly player: string })[];
}

/** The figures are of the games in which the fleet was sunk, and null if there were none. */
export interface Shooting {
  readonly name: string;
  readonly meanShots: number | null;
  readonly standardError: number | null;
  readonly adjusted: Adjusted | null;
  readonly medianShots: number | null;
  readonly finished: number;
  readonly forfeits: number;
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

export interface Standing extends Score {
  readonly name: string;
  readonly forfeits: number;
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
}

const isFinished = ({ reason }: GameResult): boolean => reason === "fleet-sunk";

export function summariseSolo(plan: Plan, results: readonly GameResult[]): SoloSummary {
  const games = results.filter(isFinished);
  const shots = games.map((game) => game.shots);
  const plain = games.length > 0 ? plainMean(shots) : null;
  return summaryOf(plan, results, [
    {
      name: nameOf(plan, 0),
      meanShots: plain?.meanShots ?? null,
      standardError: plain?.standardError ?? null,
      adjusted: plain && adjustedMean(games),
      medianShots: median(shots),
      finished: games.length,
      forfeits: countForfeits(results, 0),
      histogram: histogramOf(shots),
    },
  ]);
}

export function summariseMatches(plan: Plan, results: readonly GameResult[]): MatchSummary {
  const played = pairings(plan).map((pairing, index) => {
    const games = results.slice(index * plan.games, (index + 1) * plan.games);
    return {
      pairing,
      winners: games.map(({ winner }) => (winner === null ? null : pairing[winner])),
    };
  });
  const players = plan.entrants.map(({ name }, entrant) => {
    const own = played.filter(({ pairing }) => pairing.includes(entrant));
    const winners = own.flatMap((match) => match.winners);
    return { name, ...scoreOf(entrant, winners), forfeits: countForfeits(results, entrant) };
  });
  return {
    ...summaryOf(plan, results, players),
    matches: played.map(({ pairing: [one, other], winners }) => ({
      players: [nameOf(plan, one), nameOf(plan, other)],
      ...scoreOf(one, winners),
    })),
    histogram: histogramOf(results.filter(isFinished).map(({ rounds }) => rounds)),
  };
}

function summaryOf<Row>(plan: Plan, results: readonly GameResult[], players: Row[]): Summary<Row> {
  const forfeits = results.flatMap(({ index, forfeit }) => {
    if (!forfeit) return [];
    const { entrant, ...details } = forfeit;
    return [{ game: index + 1, player: nameOf(plan, entrant), ...details }];
  });
  return { games: plan.games, rules: plan.rules.name, seed: plan.seed, players, forfeits };
}

function scoreOf(entrant: number, winners: readonly (number | null)[]): Score {
  const games = winners.length;
  const wins = winners.filter((winner) => winner === entrant).length;
  const draws = winners.filter((winner) => winner === null).length;
  const losses = games - wins - draws;
  return { games, wins, losses, draws, winRate: wins / games, interval: winInterval(wins, games) };
}

function countForfeits(results: readonly GameResult[], entrant: number): number {
  return results.filter(({ forfeit }) => forfeit?.entrant === entrant).length;
}

export function nameOf({ entrants }: Plan, entrant: number): string {
  return entrants[entrant]?.name ?? "";
}
