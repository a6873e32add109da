/** A statechart as it is drawn. `lay-out.ts` makes one from a machine. */

import type { AnyTransitionDefinition } from "xstate";

/** The labels' font size and line height; the layout leaves room for exactly these. */
export const FONT_SIZE = 10.5;
export const LINE_HEIGHT = 12;

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface ChartState extends Box {
  readonly machine: string;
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
  /** SVG path data. Arrows between the same two states share it, and their labels are stacked. */
  readonly line: string;
  readonly label: Box;
  /** The label's text. It leaves out the event if the label above it has the same one. */
  readonly lines: readonly string[];
}

export interface Chart {
  readonly machine: string;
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

/** The event, then the guards as a statechart writes them: `[a & b]`. */
export function labelLines({ event, guards }: Pick<ChartArrow, "event" | "guards">): string[] {
  // XState's name for "every child has finished" is too long for a label.
  const name = event.startsWith("xstate.done.state.") ? "onDone" : event;
  return guards.length > 0 ? [name, `[${guards.join(" & ")}]`] : [name];
}
