import type { Pair, Player, RuleSet } from "../../machines/events.ts";
import type { ProgramSpec } from "../players/opponent.ts";
import { formatPlayer } from "../players/player-spec.ts";
import { LIMITS } from "../rules/limits.ts";
import { deriveSeed } from "../rules/random.ts";

export interface Entrant {
  readonly name: string;
  readonly spec: ProgramSpec;
}

/** All that decides an arena's games. It is plain data, so every worker gets a copy. */
export interface Plan {
  readonly rules: RuleSet;
  readonly entrants: readonly Entrant[];
  /** For each pairing. */
  readonly games: number;
  readonly seed: string;
  readonly timeout: number;
  readonly traffic: boolean;
  /** A lone player's luck is worked out for this many games, from the first. */
  readonly adjusted: number;
  /** What each log's path begins with, or null for no logs. */
  readonly logPrefix: string | null;
}

/** One game of a plan. It depends on nothing but the plan and its number, so any worker may play it. */
export interface Fixture {
  /** The entrant in each seat. A lone player faces null, the target. */
  readonly entrants: readonly [number, number | null];
  readonly first: Player;
  readonly seed: string;
  readonly log: string | null;
}

/** A player who enters twice is told apart by a number. */
export function entrantsOf(specs: readonly ProgramSpec[]): Entrant[] {
  return specs.map((spec, index) => {
    const name = formatPlayer(spec);
    const earlier = specs.slice(0, index).filter((other) => formatPlayer(other) === name).length;
    return { name: earlier > 0 ? `${name} #${earlier + 1}` : name, spec };
  });
}

/**
 * The round limit is lifted. The target needs more misses than a board has water, so against it a
 * repeated shot is a miss under every rule set.
 */
export function arenaRules(rules: RuleSet, entrants: number): RuleSet {
  const repeatedShot = entrants === 1 ? "miss" : rules.repeatedShot;
  return { ...rules, repeatedShot, maxRounds: LIMITS.rounds };
}

export function pairings({ entrants }: Plan): Pair<number>[] {
  const indexes = [...entrants.keys()];
  return indexes.flatMap((one) => indexes.slice(one + 1).map((other) => [one, other] as const));
}

export function countGames(plan: Plan): number {
  return plan.games * Math.max(1, pairings(plan).length);
}

/** `index` counts from 0 through all the pairings. A longer run begins with a shorter one's games. */
export function fixtureAt(plan: Plan, index: number): Fixture {
  const pairing = pairings(plan)[Math.floor(index / plan.games)];
  const game = index % plan.games;
  const number = String(index + 1).padStart(String(countGames(plan)).length, "0");
  return {
    entrants: pairing ?? [0, null],
    first: pairing && game % 2 === 1 ? 1 : 0,
    seed: deriveSeed(plan.seed, "arena", ...(pairing ?? []), game),
    log: plan.logPrefix && `${plan.logPrefix}-${number}.jsonl`,
  };
}
