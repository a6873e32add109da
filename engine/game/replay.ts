import type { GameEvent, View, ViewEvent } from "../../machines/events.ts";
import { explainMisplaced, findContradiction } from "./audit.ts";
import { Fold } from "./fold.ts";
import type { GameState } from "./state.ts";
import type { Tracer } from "./trace.ts";

/** Folds recorded events one at a time, trusting none of them, until the first fault. */
export class Replay<Event extends ViewEvent> {
  readonly events: Event[] = [];
  /** `states[n]` is the game after `events[n]`. */
  readonly states: GameState[] = [];
  private fold: Fold | null = null;

  constructor(private readonly tracer?: Tracer) {}

  /** Null if the event is sound; otherwise the cause, and the replay can go no further. */
  take(event: Event): string | null {
    const seq = this.events.length;
    if (event.seq !== seq) {
      const cause = event.seq > seq ? "a gap" : "a repeat";
      return `seq is ${event.seq} where ${seq} should come: ${cause} in the log`;
    }
    if (!this.fold) {
      if (event.type !== "game.created") return `a log begins with game.created, not ${event.type}`;
      this.fold = new Fold(event, this.tracer);
    } else {
      const before = this.fold.state;
      // The machine goes first: a shot out of turn is that, whatever it claims to have hit.
      if (!this.fold.append(event)) return explainMisplaced(this.fold, event);
      // A view has no seed, and lacks the fleets that its results could be checked against.
      const isLog = this.fold.created.seed !== undefined;
      const contradiction = isLog && findContradiction(before, event as GameEvent);
      if (contradiction) return contradiction;
    }
    this.events.push(event);
    this.states.push(this.fold.state);
    return null;
  }
}

/** As `replay`, telling the tracer of every transition. */
export function replayTraced(events: View, tracer?: Tracer): GameState[] {
  const replaying = new Replay(tracer);
  for (const [step, event] of events.entries()) {
    const cause = replaying.take(event);
    if (cause) throw new RangeError(`step ${step}: ${cause}`);
  }
  return replaying.states;
}

/**
 * The state at each step of a log or of a player's view: `replay(events)[n]` is the game after
 * event n. Throws a `RangeError` at an event that breaks the rules; `readLog` returns none such.
 */
export function replay(events: View): GameState[] {
  return replayTraced(events);
}
