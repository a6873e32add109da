import type { GameEvent, Pair, RuleSet, ViewEvent } from "../../machines/events.ts";
import { MAX_REFUSALS } from "../../machines/game.ts";
import { LiveGame, type Submission } from "../game/live-game.ts";
import { leaveSeats, placeFleets, takeTurns, type Seat, type Witness } from "../game/loop.ts";
import { viewEvent } from "../game/view.ts";
import { adviser, type Opponent } from "../players/opponent.ts";
import { formatPlayer, type PlayerSpec } from "../players/player-spec.ts";
import { presetOf } from "../rules/presets.ts";
import { Failure } from "../text/failure.ts";
import { classicDialogue } from "./classic.ts";
import { Narrator, personSeat, type DialogueIo } from "./dialogue.ts";
import { eecs183Dialogue } from "./eecs183.ts";
import { umbcDialogue } from "./umbc.ts";

/** A game, new or resumed, in which player 0's moves come from the input. */
export interface Table {
  readonly game: LiveGame;
  readonly spec: PlayerSpec;
  /** Null when player 1's moves come from the input too. */
  readonly opponent: Opponent | null;
  /** Called once both fleets are placed, before anything is said. */
  readonly onReady?: () => Promise<void>;
  /** Hears of each move once its text has been said. */
  readonly witness?: Witness;
}

export const DIALOGUES = { eecs183: eecs183Dialogue, umbc: umbcDialogue, classic: classicDialogue };

/** An event as the screen may show it. Whoever typed a refused move is there, so it is no secret. */
export function onScreen(event: GameEvent, rules: RuleSet): ViewEvent {
  return event.type === "move.refused" ? event : viewEvent(event, 0, rules);
}

/** Plays the game to its end, in its rule set's dialogue. */
export async function converse(io: DialogueIo, table: Table): Promise<void> {
  const { game, opponent, spec } = table;
  const { rules, seed } = game.created;
  const options = { eyes: opponent ? 0 : null, advise: adviser(seed) } as const;
  const dialogue = DIALOGUES[presetOf(rules).dialogue](io, game.state, options);
  const narrator = new Narrator(io, dialogue);
  const person = personSeat(io, dialogue);
  const seats: Pair<Seat> = [person, opponent?.seat(1, seed) ?? person];

  async function witness(submission: Submission): Promise<void> {
    for (const event of submission.events) narrator.tell(onScreen(event, rules), game.state);
    narrator.draw(game.state);
    await table.witness?.(submission);
    if (submission.refusal?.reason !== "too-many-refusals") return;
    const isOpponents = opponent && game.state.outcome?.winner === 0;
    const place = isOpponents ? formatPlayer(spec) : `${io.input.name}:${io.input.line}`;
    const cause = `more than ${MAX_REFUSALS} refused moves; the game is forfeit`;
    throw new Failure("bad-input", `${place}: ${cause}`);
  }

  try {
    await placeFleets(game, seats);
    await table.onReady?.();
    io.say(dialogue.opening);
    // The dialogue hears what has gone before, but only an ending is worth saying again.
    for (const event of game.events) {
      const text = dialogue.tell(onScreen(event, rules), game.state);
      if (event.type === "player.forfeited" || event.type === "game.ended") io.say(text);
    }
    narrator.draw(game.state);
    await takeTurns(game, seats, witness);
  } finally {
    await leaveSeats(game, seats);
  }
}
