import type { Pair, Player, RuleSet, Ship } from "../../machines/events.ts";
import type { FleetFamily } from "../analysis/families.ts";
import { learns } from "../players/opponent.ts";
import { LIMITS } from "../rules/limits.ts";
import { deriveSeed } from "../rules/random.ts";
import type { Entrant } from "./entrants.ts";

export interface DealtFleet {
  readonly name: string;
  readonly ships: readonly Ship[] | undefined;
}

export type FleetSupply =
  | { readonly family: FleetFamily }
  | { readonly path: string; readonly files: readonly DealtFleet[] };

/** All that decides an arena's games. It is plain data, so every worker gets a copy. */
export interface Plan {
  readonly rules: RuleSet;
  /** What the result calls the rule set, which `arenaRules` does not change. */
  readonly title: string;
  readonly entrants: readonly Entrant[];
  /** For each pairing. */
  readonly games: number;
  /** Whether the match ends before that, once the sequential test has decided. */
  readonly untilDecided: boolean;
  /** Null if players place their own fleets, and the target's is uniformly random. */
  readonly fleets: FleetSupply | null;
  readonly seed: string;
  readonly timeout: number;
  readonly traffic: boolean;
  /** A lone player's luck is worked out for this many games, from the first. */
  readonly adjusted: number;
  /** What each log's path begins with, or null for no logs. */
  readonly logPrefix: string | null;
}

/** One game of a plan. It depends on nothing but the plan and its number. */
export interface Fixture {
  /** Counts from 0 through all the pairings. */
  readonly index: number;
  /** The entrant in each seat. A lone player faces null, the target. */
  readonly entrants: readonly [number, number | null];
  readonly first: Player;
  readonly seed: string;
  readonly log: string | null;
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

export function countGames({ games, entrants: { length } }: Plan): number {
  return games * Math.max(1, (length * (length - 1)) / 2);
}

function pairingAt(plan: Plan, index: number): Pair<number> | undefined {
  return pairings(plan)[Math.floor(index / plan.games)];
}

/** A longer run begins with a shorter one's games. */
export function fixtureAt(plan: Plan, index: number): Fixture {
  const pairing = pairingAt(plan, index);
  const game = index % plan.games;
  const number = String(index + 1).padStart(String(countGames(plan)).length, "0");
  return {
    index,
    entrants: pairing ?? [0, null],
    first: pairing && game % 2 === 1 ? 1 : 0,
    seed: deriveSeed(plan.seed, "arena", ...(pairing ?? []), game),
    log: plan.logPrefix && `${plan.logPrefix}-${number}.jsonl`,
  };
}

/**
 * Whether a game is played with a memory of the one before it, and so after it and by the same
 * worker. A memory lasts for one pairing. A lone player is measured without one.
 */
export function followsOn(plan: Plan, index: number): boolean {
  if (index % plan.games === 0) return false;
  const pairing = pairingAt(plan, index);
  return plan.entrants.some((entrant, at) => pairing?.includes(at) && learns(entrant.spec.kind));
}

export function nameOf({ entrants }: Plan, entrant: number): string {
  return entrants[entrant]?.name ?? "";
}
