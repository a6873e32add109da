import type { GameEvent, Outcome, Pair, Player } from "../../machines/events.ts";
import { luckTerms } from "../analysis/luck.ts";
import { observeAs } from "../analysis/observation.ts";
import { parseCause, type ForfeitCause } from "../bots/forfeit.ts";
import type { Fixture, Plan } from "./plan.ts";

export interface GameResult extends Outcome {
  readonly index: number;
  /** How many each seat fired. */
  readonly shots: Pair<number>;
  /** The loser's, if the game ended in one. */
  readonly forfeit: (ForfeitCause & { readonly entrant: number }) | null;
  /** A lone player's `luckTerms`, if they were asked for, can be counted, and the fleet was sunk. */
  readonly luck: readonly number[] | null;
}

/** From the events alone, so a game that is read back from its log counts as it did when played. */
export function resultOf(plan: Plan, fixture: Fixture, events: readonly GameEvent[]): GameResult {
  const [forfeited, ended] = events.slice(-2);
  if (ended?.type !== "game.ended") throw new Error("a game stopped before it was decided");
  const { winner, reason, rounds } = ended;
  const { index, entrants } = fixture;
  const shotsBy = (player: Player): number =>
    events.filter((event) => event.type === "shot.fired" && event.player === player).length;
  const isPriced = entrants[1] === null && reason === "fleet-sunk" && index < plan.adjusted;
  const luck = isPriced ? luckTerms(observeAs(events, 0)) : [];
  return {
    winner,
    reason,
    rounds,
    index,
    shots: [shotsBy(0), shotsBy(1)],
    forfeit: forfeitIn(fixture, forfeited),
    luck: luck.some((term) => term !== 0) ? luck : null,
  };
}

function forfeitIn({ entrants }: Fixture, event?: GameEvent): GameResult["forfeit"] {
  if (event?.type !== "player.forfeited") return null;
  const entrant = entrants[event.player];
  return entrant === null ? null : { entrant, ...parseCause(event.reason, event.cause) };
}

export const isFinished = ({ reason }: GameResult): boolean => reason === "fleet-sunk";
