import {
  actionNames,
  describeFields,
  formatSquare,
  Replay,
  statePaths,
  type GameState,
  type Transition,
  type View,
  type ViewEvent,
} from "../../engine/browser.ts";
import { arrowId } from "./chart.ts";

/** One event of the log, with what the machine and the boards made of it. */
export interface TracedStep {
  readonly event: ViewEvent;
  readonly transition: Transition;
  /** The game after the event, and before it. Step 0 has no before, so the two are the same. */
  readonly state: GameState;
  readonly before: GameState;
  /** The active leaves. */
  readonly from: readonly string[];
  readonly to: readonly string[];
  /** The ids of the arrows taken. */
  readonly arrows: readonly string[];
  /** The event's own fields: `player 0 (3,F) hit`. */
  readonly summary: string;
  /** The line of stdin that held the move. */
  readonly line: number | undefined;
  /** What a search looks through, in lower case. Verdicts are spelled as in `--trace`. */
  readonly text: string;
}

function traceStep(transition: Transition, state: GameState, before: GameState): TracedStep {
  const event = transition.event as ViewEvent;
  const [from, to] = [statePaths(transition.from), statePaths(transition.to)];
  const summary = describeFields(state.rules, event);
  const line = "line" in event ? event.line : undefined;
  const words = [
    `#${event.seq} ${event.type} ${summary}`,
    line === undefined ? "" : `stdin:${line}`,
    // As a script has it: 3F for (3,F).
    event.type === "shot.fired" ? formatSquare(state.rules, event.square).replace(/\W/g, "") : "",
    ...from,
    ...to,
    // Only failed checks, or "off-board" would find every shot that was on the board.
    ...transition.checks.filter(({ passed }) => !passed).map(({ name }) => `${name}=FAIL`),
    ...transition.guards.map(({ name, passed }) => `${name}=${passed}`),
    ...actionNames(transition),
  ];
  const text = words.join(" ").toLowerCase();
  const arrows = transition.arrows.map(arrowId);
  return { event, transition, state, before, from, to, arrows, summary, line, text };
}

/** Traces a log that may grow: only the events that it has not seen are replayed. */
export class StepTracer {
  private latest: Transition | undefined;
  private steps: TracedStep[] = [];
  private replay = this.startReplay();

  /** One for each event, up to the first that breaks the rules. */
  trace(events: View): readonly TracedStep[] {
    if (this.steps.some(({ event }, seq) => event !== events[seq])) {
      this.steps = [];
      this.replay = this.startReplay();
    }
    for (const event of events.slice(this.steps.length)) {
      const fault = this.replay.take(event);
      const state = this.replay.states.at(-1);
      if (fault || !state || !this.latest) {
        // A replay cannot go on past a fault, so the next call starts afresh.
        this.replay = this.startReplay();
        return this.steps.splice(0);
      }
      this.steps.push(traceStep(this.latest, state, this.steps.at(-1)?.state ?? state));
    }
    return [...this.steps];
  }

  private startReplay(): Replay<ViewEvent> {
    return new Replay((transition) => (this.latest = transition));
  }
}
