import { freeze } from "immer";
import type { GameCreated, GameEvent, View, ViewEvent } from "../../machines/events.ts";
import { findOddity } from "./audit.ts";
import { decide, type Command, type Refusal } from "./decide.ts";
import { Fold } from "./fold.ts";
import type { GameState } from "./state.ts";
import type { Tracer } from "./trace.ts";
import { viewEvent, type Viewer } from "./view.ts";

/** What came of a command. A bad move by the player to move has both: its refusal is an event. */
export interface Submission {
  /** The events that the command added to the log. */
  readonly events: readonly GameEvent[];
  readonly refusal: Refusal | null;
}

export interface Game {
  readonly state: GameState;
  /** The log so far, secrets included. */
  readonly events: readonly GameEvent[];
  /** The one way to change a game. */
  submit(command: Command): Submission;
  /** The log without what this player may not see; null gives a watcher's view. */
  viewFor(player: Viewer): View;
}

export class LiveGame implements Game {
  readonly events: GameEvent[];
  private readonly fold: Fold;
  private readonly views = new Map<Viewer, ViewEvent[]>();

  constructor(
    readonly created: GameCreated,
    tracer?: Tracer,
  ) {
    this.fold = new Fold(created, tracer);
    this.events = [freeze(created, true)];
  }

  /** Takes up a game from events that `readLog` has checked. Call `conclude` next. */
  static from(events: readonly GameEvent[], tracer?: Tracer): LiveGame {
    const [created, ...rest] = events;
    if (created?.type !== "game.created") throw new RangeError("a log begins with game.created");
    const game = new LiveGame(created, tracer);
    for (const event of rest) game.append(event);
    return game;
  }

  get state(): GameState {
    return this.fold.state;
  }

  submit(command: Command): Submission {
    const { event, refusal } = decide(this.state, command, this.created.seed, now());
    if (refusal?.reason === "illegal-fleet") {
      this.fold.withhold(event);
      return { events: [], refusal };
    }
    // Whoever gives up for a reason that the log shows to be false has simply resigned.
    if (event.type === "player.forfeited" && findOddity(this.state, this.events, event)) {
      return this.submit({ type: "forfeit", player: event.player });
    }
    if (this.append(event)) return { events: [event, ...this.conclude()], refusal };
    const blocked = this.fold.refusalOf(event);
    const { player } = command;
    if (blocked.reason === "too-many-refusals") {
      const cause = refusal?.message;
      const { events } = this.submit({ type: "forfeit", player, reason: blocked.reason, cause });
      return { events, refusal: blocked };
    }
    return { events: [], refusal: blocked };
  }

  /** Logs the ending if the machine has decided one. A log may have been cut just before it. */
  conclude(): GameEvent[] {
    const { phase, outcome, step } = this.state;
    if (phase !== "decided" || !outcome) return [];
    const ended = { seq: step + 1, type: "game.ended", at: now(), ...outcome } as const;
    this.append(ended);
    return [ended];
  }

  viewFor(viewer: Viewer): View {
    const view = this.views.get(viewer) ?? [];
    this.views.set(viewer, view);
    for (const event of this.events.slice(view.length)) {
      view.push(Object.freeze(viewEvent(event, viewer, this.created.rules)));
    }
    return [...view];
  }

  /** Adds an event that `readLog` has checked, or that `submit` has made. */
  append(event: GameEvent): boolean {
    const taken = this.fold.append(event);
    if (taken) this.events.push(freeze(event, true));
    return taken;
  }
}

export function now(): string {
  return new Date().toISOString();
}
