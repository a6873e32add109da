import { EventEmitter } from "node:events";
import { inspect } from "@xstate/inspect/lib/server.js";
import type { WebSocketServer } from "ws";
import { gameMachine } from "../../machines/game.ts";
import { menuMachine } from "../../machines/menu.ts";
import type { Tracer, Transition } from "../game/trace.ts";
import { oldInitialState, oldMachine, oldNextState } from "./old-shape.ts";

/** As much of an XState 4 service as @xstate/inspect uses. It shows a machine, and runs none. */
class Facade {
  readonly id: string;
  readonly sessionId: string;
  readonly machine: object;
  state: object;
  private readonly subscribers: ((state: object) => void)[] = [];

  constructor(first: Transition) {
    this.id = this.sessionId = first.machine;
    this.machine = oldMachine(first.machine === menuMachine.id ? menuMachine : gameMachine);
    this.state = oldInitialState(first);
  }

  /** @xstate/inspect wraps this to learn of each event. */
  send: (event: object) => void = () => undefined;
  onStop: (listener: () => void) => void = () => undefined;

  subscribe(subscriber: (state: object) => void): void {
    this.subscribers.push(subscriber);
  }

  show(transition: Transition): void {
    this.send(transition.event);
    this.state = oldNextState(transition);
    for (const subscriber of this.subscribers) subscriber(this.state);
  }
}

/**
 * A tracer that has @xstate/inspect's server turn each transition into its frames. Call it once:
 * that server keeps its services in a global.
 *
 * Its one client is ours, and receivers get copies of what that client is sent. Given their sockets
 * it would crash on a frame that is not JSON, pass their events to the machines, and tell a late
 * receiver only the current state.
 */
export function traceFrames(send: (frame: string) => void): Tracer {
  const client = Object.assign(new EventEmitter(), { OPEN: 1, readyState: 1, send });
  const server = Object.assign(new EventEmitter(), { clients: [client] });
  inspect({ server: server as unknown as WebSocketServer });
  server.emit("connection", client);
  // It says nothing until a client has said this.
  client.emit("message", JSON.stringify({ type: "xstate.inspecting" }));
  const devTools = Reflect.get(globalThis, "__xstate__") as { register(service: Facade): void };

  const facades = new Map<string, Facade>();
  return (transition) => {
    let facade = facades.get(transition.machine);
    if (!facade) {
      facade = new Facade(transition);
      facades.set(facade.id, facade);
      devTools.register(facade);
    }
    facade.show(transition);
  };
}
