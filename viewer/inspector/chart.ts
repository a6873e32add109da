/** A statechart as it is drawn. `lay-out.ts` makes one from a machine, at build time. */

import type { AnyTransitionDefinition } from "xstate";

/** The labels' font size and line height; the layout leaves room for exactly these. */
export const FONT_SIZE = 11;
export const LINE_HEIGHT = 14;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface ChartState extends Box {
  /** From the root: `turns.player0`. */
  readonly path: string;
  readonly name: string;
  readonly type: "atomic" | "compound" | "parallel" | "final" | "history";
  /** Whether its parent starts in it. */
  readonly initial: boolean;
  /** Whether its parent is parallel. */
  readonly region: boolean;
}

export interface ChartArrow {
  readonly id: string;
  readonly source: string;
  /** Null for an arrow that stays in its state. */
  readonly target: string | null;
  readonly event: string;
  /** All must pass. */
  readonly guards: readonly string[];
  readonly actions: readonly string[];
  /** SVG path data. */
  readonly line: string;
  readonly label: Box;
}

export interface Chart {
  readonly width: number;
  readonly height: number;
  /** Parents before their children. */
  readonly states: readonly ChartState[];
  /** Each state's arrows in the order in which the machine tries them. */
  readonly arrows: readonly ChartArrow[];
}

/** The same for every copy of a machine, which the definitions themselves are not. */
export function arrowId(arrow: AnyTransitionDefinition): string {
  const { source, eventType } = arrow;
  return `${source.id} ${eventType} ${source.transitions.get(eventType)?.indexOf(arrow)}`;
}

/** Whether `path` is the state `ancestor` or lies inside it. */
export function isWithin(path: string, ancestor: string): boolean {
  return path === ancestor || path.startsWith(`${ancestor}.`);
}

/** XState's name for "every child has finished" is too long for a label. */
function eventLabel(event: string): string {
  return event.startsWith("xstate.done.state.") ? "onDone" : event;
}

/** The event, then the guards as a statechart writes them: `[a` `& b]`. */
export function labelLines({ event, guards }: Pick<ChartArrow, "event" | "guards">): string[] {
  const last = guards.length - 1;
  const lines = guards.map(
    (name, at) => `${at === 0 ? "[" : "& "}${name}${at === last ? "]" : ""}`,
  );
  return [eventLabel(event), ...lines];
}
