import type { Pair, Player, ShotFired, ShotResult, Square, View } from "../../machines/events.ts";
import { isSameSquare, squareIndex } from "../rules/square.ts";
import { expertChoice, type Choice } from "./expert.ts";
import { mean, sum } from "./numbers.ts";
import { observeAs, unshotSquares, type Observation } from "./observation.ts";
import { oddsOf, type Odds } from "./odds/odds.ts";
import type { ExpertReason } from "./review-words.ts";

/** Best first. */
export const GRADES = ["best", "good", "inaccuracy", "mistake", "blunder"] as const;
export type Grade = (typeof GRADES)[number];

/** One shot, judged by what its player had been told before it. Plain data, fit for JSON. */
export interface ReviewedShot {
  readonly step: number;
  readonly player: Player;
  readonly square: Square;
  readonly result: ShotResult;
  readonly repeat: boolean;
  /** False where the odds are estimates. */
  readonly exact: boolean;
  /** The chance of a hit, from 0 to 1. */
  readonly odds: number;
  /** The likeliest unshot square, which the shot is graded against, and the chance there. */
  readonly best: Square;
  readonly bestOdds: number;
  /** Where the expert would have shot, and its chance there. */
  readonly expert: Square;
  readonly expertOdds: number;
  /** Null where the expert's square is as likely as any. */
  readonly expertReason: ExpertReason | null;
  /** `odds / bestOdds`, but 1 for the expert's choice. */
  readonly score: number;
  readonly grade: Grade;
  /** How far the player has come after this shot: 0 at the start, 1 with the fleet sunk. */
  readonly progress: number;
}

export interface PlayerSummary {
  readonly shots: number;
  readonly hits: number;
  /** The mean score. Null before the first shot. */
  readonly accuracy: number | null;
  /** Hits, less the sum of the shots' odds. */
  readonly luck: number;
  readonly grades: Readonly<Record<Grade, number>>;
  readonly exact: boolean;
}

/** Each shot of a log in turn, from step `from`, worked out only when it is asked for. */
export function* reviewShots(events: View, from = 0): Generator<ReviewedShot, void, undefined> {
  const [created] = events;
  if (created?.type !== "game.created") return;
  const judges: (Judge | undefined)[] = [];
  for (const [index, event] of events.entries()) {
    if (event.type !== "shot.fired" || index < from) continue;
    const { player } = event;
    const judge =
      judges[player] ?? judgeOf(observeAs(events.slice(0, index), player), created.seed ?? "");
    // A repeat teaches nothing, so the player's next shot is from the same position.
    judges[player] = event.repeat ? judge : undefined;
    yield { ...judge(event), progress: progressOf(observeAs(events.slice(0, index + 1), player)) };
  }
}

/** Grades any shot from one position. */
type Judge = (shot: ShotFired) => Omit<ReviewedShot, "progress">;

function judgeOf(seen: Observation, seed: string): Judge {
  const odds = oddsOf(seen);
  const { exact, layouts, cover } = odds;
  const coverAt = (square: Square): number => cover[squareIndex(seen.size, square)]!;
  const choice = expertChoice(seen, seed);
  const expert = choice.square;
  // Of equally likely squares, the expert's is named.
  const best = unshotSquares(seen).reduce((a, b) => (coverAt(b) > coverAt(a) ? b : a), expert);
  const bestCover = coverAt(best);
  const advice = {
    best,
    bestOdds: bestCover / layouts,
    expert,
    expertOdds: coverAt(expert) / layouts,
    expertReason: best === expert ? null : reasonFor(choice, best, odds, seen.size),
  };
  return ({ seq: step, player, square, result, repeat = false }) => {
    const own = repeat ? 0 : coverAt(square);
    const isExperts = isSameSquare(square, expert);
    const score = isExperts ? 1 : own && own / bestCover;
    const shot = { step, player, square, result, repeat };
    return { ...shot, exact, odds: own / layouts, ...advice, score, grade: gradeOf(score) };
  };
}

function reasonFor(choice: Choice, best: Square, odds: Odds, size: number): ExpertReason {
  if (choice.playedOut.some((square) => isSameSquare(square, best))) return "look-ahead";
  if (!odds.exact) return "estimate";
  const newShipsAt = (square: Square): number =>
    sum(odds.afloat.map(({ unfound }) => unfound[squareIndex(size, square)]!));
  return newShipsAt(choice.square) > newShipsAt(best) ? "new-ship" : "hard-to-find";
}

export function gradeOf(score: number): Grade {
  if (score >= 0.9) return "best";
  if (score >= 0.6) return "good";
  if (score >= 0.3) return "inaccuracy";
  return score > 0 ? "mistake" : "blunder";
}

/**
 * What is left to do is the ship squares still to hit, and the doubt about where they are, in bits.
 * A good player spends about a shot on each, so a useful miss is progress too.
 */
function progressOf(seen: Observation): number {
  const squares = sum(seen.lengths);
  const hits = seen.shots.filter(({ result }) => result !== "miss").length;
  const [start, now] = [oddsOf({ ...seen, shots: [] }), oddsOf(seen)];
  if (hits === squares || !start.exact) return hits / squares;
  const doubt = Math.log2((now.exact ? now : start).layouts);
  return 1 - (squares - hits + doubt) / (squares + Math.log2(start.layouts));
}

/** Each player's accuracy and luck over these shots. */
export function summarise(shots: readonly ReviewedShot[]): Pair<PlayerSummary> {
  return [summaryOf(shots, 0), summaryOf(shots, 1)];
}

function summaryOf(all: readonly ReviewedShot[], player: Player): PlayerSummary {
  const shots = all.filter((shot) => shot.player === player);
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const grades = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { grade } of shots) grades[grade]++;
  return {
    shots: shots.length,
    hits,
    accuracy: shots.length > 0 ? mean(shots.map(({ score }) => score)) : null,
    luck: hits - sum(shots.map(({ odds }) => odds)),
    grades,
    exact: shots.every(({ exact }) => exact),
  };
}
