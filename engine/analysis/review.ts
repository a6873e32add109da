import {
  PLAYERS,
  type Pair,
  type Player,
  type ShotFired,
  type ShotResult,
  type Square,
  type View,
} from "../../machines/events.ts";
import { expertShot } from "./expert.ts";
import { heatMapOf } from "./heat-map.ts";
import { observe, unshotSquares, type Observation } from "./observation.ts";
import { exactOdds } from "./odds/odds.ts";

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
  /** The chance at the likeliest unshot square. */
  readonly bestOdds: number;
  /** Where the expert would have shot, and its chance there. */
  readonly expert: Square;
  readonly expertOdds: number;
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
  /** Hits, less the hits that the odds promised. */
  readonly luck: number;
  readonly grades: Readonly<Record<Grade, number>>;
  readonly exact: boolean;
}

/** Each shot of a log in turn, worked out only when it is asked for. */
export function* reviewShots(events: View): Generator<ReviewedShot, void, undefined> {
  const [created] = events;
  if (created?.type !== "game.created") return;
  const positions: (Position | undefined)[] = [];
  for (const [index, event] of events.entries()) {
    if (event.type !== "shot.fired") continue;
    const { player } = event;
    const position =
      positions[player] ?? study(observe(events.slice(0, index), player), created.seed ?? "");
    // A repeat teaches nothing, so the player's next shot is from the same position.
    positions[player] = event.repeat ? position : undefined;
    yield judge(event, position, progressOf(observe(events.slice(0, index + 1), player)));
  }
}

interface Position {
  readonly exact: boolean;
  readonly layouts: number;
  readonly coverAt: (square: Square) => number;
  readonly bestCover: number;
  readonly expert: Square;
}

function study(seen: Observation, seed: string): Position {
  const { exact, layouts, cover } = heatMapOf(seen);
  const coverAt = ({ row, col }: Square): number => cover[row]?.[col] ?? 0;
  const bestCover = Math.max(...unshotSquares(seen).map(coverAt));
  return { exact, layouts: layouts ?? 1, coverAt, bestCover, expert: expertShot(seen, seed) };
}

function judge(shot: ShotFired, position: Position, progress: number): ReviewedShot {
  const { seq: step, player, square, result, repeat = false } = shot;
  const { exact, layouts, coverAt, bestCover, expert } = position;
  const cover = repeat ? 0 : coverAt(square);
  const isExperts = square.row === expert.row && square.col === expert.col;
  const score = isExperts ? 1 : cover && cover / bestCover;
  return {
    step,
    player,
    square,
    result,
    repeat,
    exact,
    odds: cover / layouts,
    bestOdds: bestCover / layouts,
    expert,
    expertOdds: coverAt(expert) / layouts,
    score,
    grade: gradeOf(score),
    progress,
  };
}

export function gradeOf(score: number): Grade {
  if (score >= 0.9) return "best";
  if (score >= 0.6) return "good";
  if (score >= 0.3) return "inaccuracy";
  return score > 0 ? "mistake" : "blunder";
}

/**
 * What is left to do is the ship squares still to hit, and the bits of doubt about where they are.
 * A good player spends about a shot on each, so a useful miss is progress too.
 */
function progressOf(seen: Observation): number {
  const squares = seen.lengths.reduce((sum, length) => sum + length, 0);
  const hits = seen.shots.filter(({ result }) => result !== "miss").length;
  const atStart = exactOdds({ ...seen, shots: [] })?.layouts;
  if (hits === squares || atStart === undefined) return hits / squares;
  const doubt = Math.log2(exactOdds(seen)?.layouts ?? atStart);
  return 1 - (squares - hits + doubt) / (squares + Math.log2(atStart));
}

/** Each player's accuracy and luck over these shots. */
export function summarise(shots: readonly ReviewedShot[]): Pair<PlayerSummary> {
  const [first, second] = PLAYERS;
  return [summaryOf(shots, first), summaryOf(shots, second)];
}

function summaryOf(all: readonly ReviewedShot[], player: Player): PlayerSummary {
  const shots = all.filter((shot) => shot.player === player);
  const hits = shots.filter(({ result }) => result !== "miss").length;
  const grades = { best: 0, good: 0, inaccuracy: 0, mistake: 0, blunder: 0 };
  for (const { grade } of shots) grades[grade]++;
  const scores = shots.reduce((sum, { score }) => sum + score, 0);
  return {
    shots: shots.length,
    hits,
    accuracy: shots.length > 0 ? scores / shots.length : null,
    luck: hits - shots.reduce((sum, { odds }) => sum + odds, 0),
    grades,
    exact: shots.every(({ exact }) => exact),
  };
}
