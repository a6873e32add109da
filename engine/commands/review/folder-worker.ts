/** A thread that reviews logs of a folder, or helps to judge the hiding in one log. */

import {
  PLAYERS,
  type ForfeitReason,
  type GameCreated,
  type GameEvent,
  type Player,
} from "../../../machines/events.ts";
import {
  reviewShots,
  summarise,
  type PlayerSummary,
  type ReviewedShot,
} from "../../analysis/review.ts";
import { hasTarget } from "../../arena/target.ts";
import { logFailure } from "../../formats/fault.ts";
import type { GameState } from "../../game/state.ts";
import { formatSquare } from "../../rules/square.ts";
import { readLogFile, tornWarning } from "../../store/read-file.ts";
import { Failure } from "../../text/failure.ts";
import { playNextGame, type SharedGames } from "./hiding-games.ts";
import { worstOf, type BadShot } from "./worst-shots.ts";

export interface LostByForfeit {
  readonly file: string;
  readonly step: number;
  readonly reason: ForfeitReason;
  readonly cause: string | null;
}

/** One player's part in one game. */
export interface PlayedGame {
  readonly name: string;
  readonly result: "won" | "lost" | "drawn" | "unfinished";
  readonly summary: PlayerSummary;
  readonly worstShots: readonly BadShot[];
  readonly forfeit: LostByForfeit | null;
}

export type ReviewedLog = { readonly file: string } & (
  | { readonly sides: readonly PlayedGame[]; readonly warning: string | null }
  | { readonly fault: string }
);

export default function reviewLog(file: string): ReviewedLog {
  try {
    const { events, states, fault, tornLine } = readLogFile(file);
    if (fault) throw logFailure(file, fault);
    if ((events[0] as GameCreated).whatIfFrom !== undefined) {
      return { file, fault: `${file}: it is a what-if line, not a game, and is left out` };
    }
    const state = states.at(-1);
    const warning = tornLine === null ? null : tornWarning(file, tornLine);
    return { file, sides: state ? sidesOf(file, events, state) : [], warning };
  } catch (error) {
    if (error instanceof Failure) return { file, fault: error.message };
    throw error;
  }
}

export function playGames(shared: SharedGames): void {
  while (playNextGame(shared));
}

function sidesOf(file: string, events: readonly GameEvent[], state: GameState): PlayedGame[] {
  const shots = [...reviewShots(events)];
  const summaries = summarise(shots);
  const forfeit = events.findLast((event) => event.type === "player.forfeited");
  const place = (shot: ReviewedShot): BadShot => ({
    file,
    ...shot,
    squareName: formatSquare(state.rules, shot.square),
    bestName: formatSquare(state.rules, shot.best),
    expertName: formatSquare(state.rules, shot.expert),
  });
  // The arena's target misses on purpose.
  return PLAYERS.filter((player) => player === 0 || !hasTarget(state)).map((player) => ({
    name: state.players[player].name,
    result: resultFor(player, state),
    summary: summaries[player],
    worstShots: worstOf([shots.filter((shot) => shot.player === player).map(place)]),
    forfeit:
      forfeit?.player === player
        ? { file, step: forfeit.seq, reason: forfeit.reason, cause: forfeit.cause ?? null }
        : null,
  }));
}

function resultFor(player: Player, { outcome }: GameState): PlayedGame["result"] {
  if (!outcome) return "unfinished";
  if (outcome.winner === null) return "drawn";
  return outcome.winner === player ? "won" : "lost";
}
