import type { PlayerEvent, ViewEvent } from "../../machines/events.ts";
import { gameMachine } from "../../machines/game.ts";
import { runChecks } from "./checks.ts";
import type { Refusal } from "./decide.ts";
import { nameFlowRefusal } from "./flow-refusal.ts";
import { Flow } from "./flow.ts";
import { evolve, settingOf, type GameState } from "./state.ts";
import type { Tracer } from "./trace.ts";

/** The fold that live games and replays share: the machine takes an event, then the boards do. */
export class Fold {
  private readonly flow: Flow<typeof gameMachine>;
  private latest: GameState;

  constructor(
    readonly created: Extract<ViewEvent, { type: "game.created" }>,
    private readonly tracer?: Tracer,
  ) {
    this.flow = new Flow(gameMachine, tracer);
    this.flow.send(created);
    this.latest = evolve(settingOf(created), created, this.flow.snapshot);
  }

  get state(): GameState {
    return this.latest;
  }

  /** False, with nothing changed, if the machine refuses the event. */
  append(event: ViewEvent): boolean {
    if (!this.flow.send(event, this.tracer && runChecks(this.latest, event))) return false;
    this.latest = evolve(this.latest, event, this.flow.snapshot);
    return true;
  }

  /** Traces an event that failed a check, and so never reaches the machine. */
  withhold(event: ViewEvent): void {
    this.flow.withhold(event, runChecks(this.latest, event));
  }

  /** Why the machine does not take this event now. */
  refusalOf(event: PlayerEvent): Refusal {
    return nameFlowRefusal(this.latest, event, this.flow.blockingGuard(event));
  }
}
