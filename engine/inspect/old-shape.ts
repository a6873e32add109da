/** Our XState 5 machines and their transitions, in the shapes that XState 4's tools read. */

import type { AnyEventObject, AnyStateMachine, AnyStateNode, StateValue } from "xstate";
import {
  createMachine,
  State,
  toSCXMLEvent,
  type AnyState,
  type AnyStateNodeDefinition,
} from "xstate4";
import { actionNames, guardNames, type Transition } from "../game/trace.ts";

function oldConfig(state: AnyStateNode): object {
  const on = [...state.transitions].map(([event, arrows]) => [
    event.replace(/^xstate\.done\./, "done."),
    arrows.map((arrow) => ({
      target: arrow.target?.map(({ id }) => `#${id}`),
      cond: guardNames(arrow.guard).join(" && ") || undefined,
      actions: actionNames({ arrows: [arrow] }),
      internal: !arrow.target,
    })),
  ]);
  const states = Object.entries(state.states).map(([key, child]) => [key, oldConfig(child)]);
  return {
    id: state.id,
    type: state.type,
    initial: state.config.initial,
    on: Object.fromEntries(on),
    states: Object.fromEntries(states),
  };
}

/** Only ever drawn, never run: its guards and actions are names without bodies. */
export function oldMachine({ root }: AnyStateMachine): { definition: AnyStateNodeDefinition } {
  return createMachine({ ...oldConfig(root), predictableActionArguments: true });
}

function oldState(value: StateValue, context: object, event: AnyEventObject): AnyState {
  const state = State.from(value as AnyState["value"], context);
  return Object.assign(state, { event, _event: toSCXMLEvent(event) });
}

/** Where a machine stood before its first transition. */
export function oldInitialState({ from, contextBefore }: Transition): AnyState {
  return oldState(from, contextBefore, { type: "xstate.init" });
}

export function oldNextState(transition: Transition): AnyState {
  const { to, contextAfter, event, taken } = transition;
  const actions = actionNames(transition).map((type) => ({ type }));
  return Object.assign(oldState(to, contextAfter, event), { changed: taken, actions });
}
