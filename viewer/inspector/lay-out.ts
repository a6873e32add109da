import type { AnyStateMachine, AnyStateNode, AnyTransitionDefinition } from "xstate";
import { guardNames } from "../../engine/browser.ts";
import { arrowId, FONT_SIZE, labelLines, LINE_HEIGHT } from "./chart.ts";
import type { Box, Chart, ChartArrow, ChartState } from "./chart.ts";

/** Where things go. What they are, and all that they say, comes from the machine. */
export interface Places {
  readonly width: number;
  readonly height: number;
  /** By path: x, y, width and height. */
  readonly states: Readonly<Record<string, readonly [number, number, number, number]>>;
  /** By `source > target`: the SVG path of the line, then the x and y of its labels' middle. */
  readonly routes: Readonly<Record<string, readonly [string, number, number]>>;
}

const LABEL_PADDING = { x: 7, y: 2 } as const;
/** A state that has no place yet gets a row of this height, under the rest. */
const SPARE_ROW = 60;

const pathOf = (state: AnyStateNode): string => state.path.join(".");

function descendants(state: AnyStateNode): AnyStateNode[] {
  return Object.values(state.states).flatMap((child) => [child, ...descendants(child)]);
}

/** A generous guess, for any of the usual sans-serif fonts. */
function textWidth(text: string): number {
  const narrow = text.match(/[ fijlrt.[\]]/g)?.length ?? 0;
  return FONT_SIZE * (0.62 * text.length - 0.28 * narrow);
}

function describeArrow(arrow: AnyTransitionDefinition) {
  const [source, target] = [pathOf(arrow.source), arrow.target?.[0]];
  return {
    id: arrowId(arrow),
    source,
    target: target ? pathOf(target) : null,
    route: `${source} > ${target ? pathOf(target) : source}`,
    event: arrow.eventType,
    guards: guardNames(arrow.guard),
  };
}

/** For a route that has no place yet, so that a machine can be edited before its chart is. */
function straightRoute(from: Box, to: Box): Places["routes"][string] {
  const [x, y] = [from.x + from.width / 2, from.y + from.height];
  const [toX, toY] = [to.x + to.width / 2, to.y];
  return [`M${x} ${y}L${toX} ${toY}`, (x + toX) / 2, (y + toY) / 2];
}

/** Every state and arrow of the machine's own definition, each in its place. */
export function layOut(machine: AnyStateMachine, places: Places): Chart {
  let { height } = places;
  const nodes = descendants(machine.root);
  const states = nodes.map((state): ChartState => {
    const spare = () => [places.width / 2, (height += SPARE_ROW) - 30, 150, 22] as const;
    const [x, y, width, boxHeight] = places.states[pathOf(state)] ?? spare();
    return {
      machine: machine.id,
      path: pathOf(state),
      name: state.key,
      type: state.type,
      initial: state.parent?.config.initial === state.key,
      region: state.parent?.type === "parallel",
      ...{ x, y, width, height: boxHeight },
    };
  });
  const boxOf = (path: string) => states.find((state) => state.path === path) as Box;

  const described = nodes
    .flatMap((state) => [...state.transitions.values()].flat())
    .map(describeArrow);
  const arrows = described.map((arrow): ChartArrow => {
    const stack = described.filter(({ route }) => route === arrow.route);
    const texts = stack.map((other, at) =>
      labelLines(other).slice(stack[at - 1]?.event === other.event && other.guards[0] ? 1 : 0),
    );
    const heights = texts.map(({ length }) => length * LINE_HEIGHT + 2 * LABEL_PADDING.y);
    const heightOf = (count: number) => heights.slice(0, count).reduce((sum, one) => sum + one, 0);
    const width = Math.max(...texts.flat().map(textWidth)) + 2 * LABEL_PADDING.x;
    const [line, x, y] =
      places.routes[arrow.route] ??
      straightRoute(boxOf(arrow.source), boxOf(arrow.target ?? arrow.source));
    const at = stack.indexOf(arrow);
    const top = y - heightOf(stack.length) / 2 + heightOf(at);
    const label = { x: x - width / 2, y: top, width, height: heights[at] as number };
    return { ...arrow, line, label, lines: texts[at] as string[] };
  });
  return { machine: machine.id, width: places.width, height, states, arrows };
}
