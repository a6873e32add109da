import { createActor } from "xstate";
import { getShortestPaths, getStateNodes } from "xstate/graph";

const arrowsOf = (node) => [...node.transitions.values()].flat();

/** `source event → target`, with its place among the arrows for that event. */
export function nameArrow(arrow) {
  const rank = arrow.source.transitions.get(arrow.eventType).indexOf(arrow);
  return `${arrow.source.id} ${arrow.eventType}[${rank}] → ${arrow.target?.[0].id ?? "itself"}`;
}

/** Every state and arrow that the machine defines. */
export function defined(machine) {
  const nodes = [machine.root, ...getStateNodes(machine)];
  return {
    states: new Set(nodes.map(({ id }) => id)),
    arrows: new Set(nodes.flatMap(arrowsOf).map(nameArrow)),
  };
}

/**
 * Runs a real actor along the shortest path to each state that the graph finds, then offers it each
 * event. Gives every such step, and the states and arrows that the actors went through.
 */
export function walk(machine, { events, inputs = [undefined], serializeState }) {
  const reached = { states: new Set(), arrows: new Set() };
  const steps = [];
  const inspect = ({ type, snapshot, _transitions }) => {
    for (const { id } of snapshot?._nodes ?? []) reached.states.add(id);
    if (type !== "@xstate.microstep") return;
    for (const arrow of _transitions) reached.arrows.add(nameArrow(arrow));
  };
  for (const input of inputs) {
    const options = { events, input, limit: 2000, ...(serializeState && { serializeState }) };
    for (const path of getShortestPaths(machine, options)) {
      const actor = createActor(machine, { input, inspect }).start();
      for (const { event } of path.steps.slice(1)) actor.send(event);
      const snapshot = actor.getPersistedSnapshot();
      if (snapshot.status !== "active") continue;
      for (const event of events) {
        const branch = createActor(machine, { input, inspect, snapshot }).start();
        const from = branch.getSnapshot();
        branch.send(event);
        steps.push({ from, event, to: branch.getSnapshot() });
      }
    }
  }
  return { reached, steps };
}
