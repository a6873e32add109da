/** The game as it should have been printed: our own dialogue, run in this process. */

import {
  PLAYERS,
  type GameCreated,
  type GameEvent,
  type MenuRecord,
  type Pair,
  type PlayerInfo,
  type Ship,
} from "../../../../machines/events.ts";
import { converse } from "../../../dialogues/converse.ts";
import { textIo, type DialogueIo } from "../../../dialogues/dialogue.ts";
import type { Claim, Printed } from "../../../formats/printed/claims.ts";
import { Scanner } from "../../../formats/scanner.ts";
import { LiveGame } from "../../../game/live-game.ts";
import type { Seat } from "../../../game/loop.ts";
import type { GameState } from "../../../game/state.ts";
import type { Transition } from "../../../game/trace.ts";
import { Failure } from "../../../text/failure.ts";

export interface Reference extends Printed {
  readonly events: readonly GameEvent[];
  /** The game once each event, and the ending that it may bring, has happened. */
  readonly states: readonly GameState[];
  /** For each claim, the step that it tells of, or else the latest step before it. */
  readonly steps: readonly number[];
  /** Whether the dialogue stopped for want of input. */
  readonly isCut: boolean;
}

/** The game up to a step, with its ending if that comes next. */
export const eventsUpTo = (events: readonly GameEvent[], step: number): GameEvent[] =>
  events.filter(({ seq, type }) => seq <= step + Number(type === "game.ended"));

/** What a dialogue settles before its game. */
export interface Opening {
  readonly players: Pair<PlayerInfo>;
  readonly isPlayed: boolean;
  readonly menu?: MenuRecord;
  /** Each step of the menu, and how much the reference had printed before it. */
  readonly menuSteps: readonly { readonly at: number; readonly transition: Transition }[];
}

/** Feeds a dialogue its stdin, and keeps what it says. */
export class Recording {
  text = "";
  readonly io: DialogueIo;
  private isCut = false;
  private events: readonly GameEvent[] = [];
  private readonly states: GameState[] = [];

  constructor(stdin: string) {
    const input = new Scanner("stdin", [new TextEncoder().encode(stdin)]);
    this.io = textIo(input, (text) => void (this.text += text));
  }

  /** Null if the dialogue gives up, as it does at a bad answer or at the end of its input. */
  async attempt<Result>(part: () => Promise<Result>): Promise<Result | null> {
    try {
      return await part();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.isCut = !this.states.at(-1)?.outcome && error.code === "input-ended";
      return null;
    }
  }

  /** Places the fleets and says nothing, for a run that never gets as far as a game. */
  place(created: GameCreated, fleets: Pair<readonly Ship[]>): LiveGame {
    const game = LiveGame.from([created]);
    for (const player of PLAYERS) game.submit({ type: "place", player, ships: fleets[player] });
    this.events = game.events;
    this.keepState(game);
    return game;
  }

  /** Without a seat, player 1's moves come from stdin too. */
  async play(game: LiveGame, seat: Seat | null): Promise<void> {
    const opponent = seat && { seat: () => seat };
    const witness = (): void => this.keepState(game);
    await this.attempt(() =>
      converse(this.io, { game, spec: { kind: "human" }, opponent, witness }),
    );
  }

  finish(read: (text: string) => Claim[]): Reference {
    const { text, events, states, isCut } = this;
    const claims = read(text);
    const told: Partial<Record<Claim["kind"], GameEvent["type"]>> = {
      shot: "shot.fired",
      refusal: "move.refused",
      ending: "game.ended",
    };
    let step: number = PLAYERS.length;
    const steps = claims.map(({ kind }) => {
      const next = told[kind] && events.find(({ seq, type }) => seq > step && type === told[kind]);
      return (step = next?.seq ?? step);
    });
    return { text, claims, events, states, steps, isCut };
  }

  private keepState({ events, state }: LiveGame): void {
    while (this.states.length < events.length) this.states.push(state);
  }
}
