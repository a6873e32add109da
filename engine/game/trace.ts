import { and } from "xstate";
import type { AnyEventObject, AnyStateMachine, AnyTransitionDefinition, StateValue } from "xstate";

/** A named check on a command, or a named guard of a machine, and how it came out. */
export interface Condition {
  readonly name: string;
  readonly passed: boolean;
  /** Set where a check found its fault, and passed only because the rule set allows it. */
  readonly allowed?: true;
}

/** What a machine did with one event, and why. */
export interface Transition {
  /** The machine's id: `game` or `menu`. */
  readonly machine: string;
  readonly event: AnyEventObject;
  /** False when the event was refused, by a check or by the machine. */
  readonly taken: boolean;
  readonly from: StateValue;
  readonly to: StateValue;
  readonly checks: readonly Condition[];
  readonly guards: readonly Condition[];
  /** The machine's own definitions of the arrows followed, in order. */
  readonly arrows: readonly AnyTransitionDefinition[];
  readonly contextBefore: object;
  readonly contextAfter: object;
}

export type Tracer = (transition: Transition) => void;

/** XState reports no guard checks, so each named guard is wrapped to tell its own. */
export function withGuardsRecorded<Machine extends AnyStateMachine>(
  machine: Machine,
  record: (condition: Condition) => void,
): Machine {
  const guards = Object.entries(machine.implementations.guards).map(([name, guard]) => {
    const recorded = (...args: unknown[]): boolean => {
      const passed = (guard as (...args: unknown[]) => boolean)(...args);
      record({ name, passed });
      return passed;
    };
    return [name, recorded] as const;
  });
  return machine.provide({ guards: Object.fromEntries(guards) }) as Machine;
}

/** The active leaves: `["turns.player0"]`, or one for each parallel region. */
export function statePaths(value: StateValue | undefined): string[] {
  if (typeof value !== "object") return value === undefined ? [] : [value];
  return Object.entries(value).flatMap(([key, child]) =>
    statePaths(child).map((path) => `${key}.${path}`),
  );
}

export function actionNames({ arrows }: Pick<Transition, "arrows">): string[] {
  return arrows.flatMap((arrow) => arrow.actions.filter((action) => typeof action === "string"));
}

/** What XState's `and()`, `or()` and `not()` return. Only `check` tells them apart. */
interface Combination {
  readonly check?: unknown;
  readonly guards?: readonly unknown[];
}

/** The named guards on an arrow, all of which must pass, in the order in which they run. */
export function guardNames(guard: unknown): string[] {
  if (guard === undefined) return [];
  if (typeof guard === "string") return [guard];
  const { check, guards } = guard as Combination;
  if (guards && check === (and([]) as Combination).check) return guards.flatMap(guardNames);
  throw new TypeError("the inspector shows only named guards, alone or in and([...])");
}
