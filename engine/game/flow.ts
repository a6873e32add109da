import {
  createActor,
  type AnyActorRef,
  type AnyEventObject,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type AnyTransitionDefinition,
  type EventFromLogic,
  type InputFrom,
  type InspectionEvent,
  type SnapshotFrom,
} from "xstate";
import { withGuardsRecorded, type Tracer, type Condition } from "./trace.ts";

/** A running machine that says whether it took each event, and tells a tracer why. */
export class Flow<Machine extends AnyStateMachine> {
  private readonly actor: AnyActorRef;
  private readonly guards: Condition[] = [];
  private readonly arrows: AnyTransitionDefinition[] = [];

  constructor(
    private readonly machine: Machine,
    private readonly tracer?: Tracer,
    input?: InputFrom<Machine>,
  ) {
    const inspect = (inspected: InspectionEvent): void => {
      if (inspected.type === "@xstate.microstep") this.arrows.push(...inspected._transitions);
    };
    const logic: AnyStateMachine = tracer
      ? withGuardsRecorded(machine, (condition) => this.guards.push(condition))
      : machine;
    this.actor = createActor(logic, { input, inspect: tracer && inspect }).start();
  }

  get snapshot(): SnapshotFrom<Machine> {
    return this.actor.getSnapshot() as SnapshotFrom<Machine>;
  }

  /** Whether the event changed the machine. `checks` led to it, and are only for the tracer. */
  send(event: EventFromLogic<Machine>, checks: Condition[] = []): boolean {
    const before = this.snapshot;
    this.actor.send(event);
    this.report(event, checks, before);
    return this.snapshot !== before;
  }

  /** For an event that was not taken, the guard that stopped the last arrow for it, if it has one. */
  blockingGuard(event: EventFromLogic<Machine>): string | undefined {
    let last: string | undefined;
    const logic = withGuardsRecorded<AnyStateMachine>(this.machine, ({ name }) => (last = name));
    const { value, context }: AnyMachineSnapshot = this.snapshot;
    logic.resolveState({ value, context }).can(event);
    return last;
  }

  /** Traces an event that a check stopped before it reached the machine. */
  withhold(event: EventFromLogic<Machine>, checks: Condition[]): void {
    this.report(event, checks, this.snapshot);
  }

  private report(event: AnyEventObject, checks: Condition[], before: AnyMachineSnapshot): void {
    if (!this.tracer) return;
    const after: AnyMachineSnapshot = this.snapshot;
    const [guards, arrows] = [this.guards.splice(0), this.arrows.splice(0)];
    this.tracer({
      machine: this.machine.id,
      event,
      taken: arrows.length > 0,
      from: before.value,
      to: after.value,
      checks,
      guards,
      arrows,
      contextBefore: before.context,
      contextAfter: after.context,
    });
  }
}
